"""Users' own charts, from FHIR R4 bundles, and which presentations they can carry."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path

from osce.core.errors import InputError
from osce.tracks.patient.chart import Chart
from osce.tracks.patient.content.library import Library
from osce.tracks.patient.drawing.clinical import Compatibility
from osce.tracks.patient.drawing.given import GivenChart
from osce.tracks.patient.drawing.population import Cell
from osce.tracks.patient.importing.fhir_bundle import Bundle
from osce.tracks.patient.importing.fhir_chart import read_chart, why_unusable
from osce.tracks.patient.recognising import is_fhir_bundle
from osce.tracks.patient.sandbox.world import names


def load_charts(paths: Sequence[Path], library: Library, warnings: list[str] | None = None) -> dict[Path, GivenChart]:
    """Whatever is left out of a chart is added to `warnings`."""
    warnings = [] if warnings is None else warnings
    charts: dict[Path, GivenChart] = {}
    unusable: dict[Path, str] = {}
    for file in (file for path in paths for file in _files(path)):
        bundle = Bundle(file)
        with bundle.placing_errors():
            if reason := why_unusable(bundle):
                unusable[file] = reason
                warnings.append(f"{file.name} is left out: {reason}.")
                continue
            charts[file] = _with_library_names(*read_chart(bundle), library)
        warnings += bundle.warnings()
    if unusable and not charts:
        file, reason = next(iter(unusable.items()))
        raise InputError(reason, file=file, fix="Give the current chart of a living patient.")
    return charts


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # A folder of Synthea's output also holds bundles of hospitals and practitioners.
    files = [f for f in sorted(path.glob("*.json")) if not re.match("(hospital|practitioner)Information", f.name)]
    if not files:
        raise InputError("it holds no .json files", file=path, fix="Put a FHIR R4 bundle for each patient in it.")
    return files


def fits(given: GivenChart, cell: Cell, library: Library) -> bool:
    """Whether a presentation suits the patient, with nothing on their chart that would change its right answer."""
    who, span = given.chart.patient, cell.age_ranges[cell.age_group]
    ages = [who.age(given.as_of + timedelta(days)) for days in (0, 190)]  # the simulated day lies between these
    if cell.sex != who.sex or not all(age is not None and span[0] <= age <= span[1] for age in ages):
        return False
    situations = [cell.presentation, *filter(None, [cell.danger])]
    fit = Compatibility(library, [name for s in situations for name in (*s.chart.without, *s.unsafe_drugs)])
    drugs = [drug for s in situations for listed in s.chart.conditions.values() for drug in listed or ()]
    drugs += filter(None, [cell.presentation.errand.drug])
    conditions = [name for s in situations for name in (s.condition, *s.chart.conditions)]
    for condition in conditions:
        fit.add(condition, drugs)
    clash = any(not fit.allows(c) for c in given.conditions if c not in conditions)
    clash |= any(not fit.allows(None, [drug]) for drug in given.drugs if drug not in drugs)
    return not clash and not any(library.drugs[drug].name in given.allergic_to for drug in drugs)


def _with_library_names(chart: Chart, latest: date, library: Library) -> GivenChart:
    allergens = " ".join(allergy.substance for allergy in chart.allergies or ())
    classes = {c for drug in library.drugs.values() for c in drug.classes if names(allergens, c)}
    classes |= {name for d in library.drugs.values() if names(allergens, d.name) for name in (d.id, *d.classes[:1])}
    conditions = [
        c.id
        for c in library.conditions.values()
        if any(names(p.name, c.name) or names(p.name, c.id) or p.icd10 == c.icd10 for p in chart.problems)
    ]
    drugs = [
        d.id for d in library.drugs.values() if any(names(m.name, n) for m in chart.active for n in (d.name, *d.also))
    ]
    return GivenChart(chart, latest + timedelta(1), conditions, drugs, library.names_of(classes))


# Names in release 0.1.
is_bundle = is_fhir_bundle
