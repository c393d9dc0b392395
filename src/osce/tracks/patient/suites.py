"""Where patient suites come from: the generator, a file of scenarios, or another tool's files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from osce.core.cases import MODEL_WRITTEN, Provenance, Suite
from osce.core.content import Cell, Column, Section, Table
from osce.core.counting import counted
from osce.core.errors import InputError
from osce.core.hashing import rng
from osce.core.search_space import SEARCH_SOURCE
from osce.files import peek
from osce.tracks.patient import bundled, scenario_files
from osce.tracks.patient.content.library import Library, bundled_library
from osce.tracks.patient.drawing import ordering, population
from osce.tracks.patient.drawing.distribution import OTHER, PERSONAL, Distribution, load_distribution
from osce.tracks.patient.drawing.unit import Recipe, UnitBuilder
from osce.tracks.patient.importing import fhir, pab
from osce.tracks.patient.options import PatientOptions
from osce.tracks.patient.recognising import HARD, holds_pab_cases, holds_scenarios, is_fhir_bundle, scenario_files_in
from osce.tracks.patient.recognising import recognises as recognises
from osce.tracks.patient.scenario import Scenario
from osce.tracks.patient.vocabulary import FROM_VIGNETTES

DEFAULT_COUNT = 200
SOURCE = "source"
"""A tag that says what a scenario was drawn from, so that provenance travels with its file."""
FOUND_BY = "found_by"
"""A tag of the scenarios that a search kept."""
_SHOWN = ("category", "severity", "danger", "age_group", "sex", "personality", "health_literacy", "complexity")
_OWN_CONTENT = Provenance(written_by="model-written, with the user's own content", reviewed_by_clinicians=False)


class Drawer:
    def __init__(self, options: PatientOptions, seed: int, charts: Sequence[Path] = (), *, hard: bool = False) -> None:
        self._options, self._seed = options, seed
        own = [Path(path) for path in options.content]
        for file in (file for file in own if file.is_file() and holds_scenarios(peek(file))):
            fix = f"Give it as the suite: osce run {file} --agent NAME"
            raise InputError("it holds whole scenarios, not content to draw them from", file=file, fix=fix)
        library = Library(own, hard=hard, only_own=options.only_content) if own else bundled_library(hard=hard)
        self.distribution = (
            load_distribution(Path(options.distribution), library) if options.distribution else Distribution()
        )
        vary = "language" if options.language else options.vary
        self.recipe = Recipe(library, self.distribution, options.locale, seed, vary, hard, options.language or "")
        self.warnings = list(self.distribution.warnings)
        self._charts = fhir.load_charts([*map(Path, options.charts), *charts], library, self.warnings)
        if self._charts and options.vary in ("sex", "age_group"):
            raise InputError(f"a given chart's {options.vary} cannot be varied", fix="Leave out --vary, or the charts.")
        self._source = "own" if options.content or self._charts else "bundled"

    def units(self) -> Iterator[list[Scenario]]:
        options = self._options
        cells = population.weigh(self.recipe.library, self.distribution, options.tasks, options.vary)
        if self._charts:
            builders = self._over_charts(cells)
        else:
            builders = (
                UnitBuilder(self.recipe, cell, i) for i, cell in enumerate(population.stream(cells, self._seed))
            )
        tagged = (
            [s.model_copy(update={"tags": s.tags | {SOURCE: self._source}}) for s in b.scenarios()] for b in builders
        )
        return ordering.arrange(tagged, len)

    def _over_charts(self, cells: Sequence[tuple[population.Cell, float]]) -> Iterator[UnitBuilder]:
        streams = []
        for file, given in self._charts.items():
            fitting = [(cell, weight) for cell, weight in cells if fhir.fits(given, cell, self.recipe.library)]
            if not fitting:
                raise InputError("no presentation fits this chart", file=file, fix="Allow more tasks, or leave it out.")
            streams.append(
                (given, population.stream(fitting, rng(self._seed, given.chart.patient.name).getrandbits(32)))
            )
        for index in count():
            given, stream = streams[index % len(streams)]
            yield UnitBuilder(self.recipe, next(stream), index, given)


def load(source: str | Path, options: PatientOptions, seed: int, limit: int | None) -> Suite[Scenario]:
    if options.vignettes and isinstance(source, str):
        from osce.tracks.patient.vignettes.scenarios import scenarios_as_written

        cases, warnings = scenarios_as_written(options, seed)[:limit], list[str]()
        source = Path(options.vignettes)
    elif isinstance(source, str) or (source.is_dir() and not scenario_files_in(source)) or is_fhir_bundle(source):
        drawer = Drawer(options, seed, [] if isinstance(source, str) else [source], hard=source == HARD)
        cases, warnings = ordering.first(drawer.units(), limit or DEFAULT_COUNT), drawer.warnings
    else:
        cases, warnings = _read(source, options, seed)
        cases = [case for case in cases if not options.tasks or case.tags.get("task") in options.tasks]
        cases = ordering.spread(cases, limit) if limit and limit < len(cases) else cases
    if limit and len(cases) > limit:
        warnings.append(f"{len(cases)} cases are taken rather than {limit}, to keep twins and matched sets together.")
    suite = Suite(source if isinstance(source, str) else source.stem, "patient", cases, warnings=warnings)
    sources = {case.tags.get(SOURCE) for case in cases}
    if sources == {FROM_VIGNETTES}:
        credit = cases[0].tags.get("credit", "")
        return replace(suite, provenance=Provenance(written_by=f"vignettes and triage from {credit}", source=credit))
    if sources <= {"bundled", "own"}:
        suite = replace(suite, provenance=_OWN_CONTENT if "own" in sources else MODEL_WRITTEN)
    if any(case.tags.get(FOUND_BY) == "search" for case in cases):
        suite = replace(suite, provenance=suite.provenance.model_copy(update={"source": SEARCH_SOURCE}))
    return suite


def _read(path: Path, options: PatientOptions, seed: int) -> tuple[list[Scenario], list[str]]:
    for name in ("distribution", "content", "charts", "vary", "language", "vignettes"):
        if getattr(options, name):
            fix = "Give it to `osce generate patient`, or run the bundled suite `patient`."
            raise InputError(f"--{name} shapes a draw, and these scenarios are already drawn", file=path, fix=fix)
    if path.is_file() and holds_pab_cases(peek(path)):
        return pab.read_cases(path, options.locale, seed)
    cases = scenario_files.read(path, options.locale)
    country = bundled.data("locales")[options.locale]["numbers"]["country"]
    if options.locale != "US" and any(case.locale.country != country for case in cases):
        fix = f"Draw them again with `osce generate patient --locale {options.locale}`."
        raise InputError(f"these scenarios are not set in {country}", file=path, fix=fix)
    return cases, []


def shares(cases: Sequence[Scenario], distribution: Distribution) -> Section:
    """Drawn against requested shares."""
    rows: list[list[Cell]] = []
    for attribute in dict.fromkeys([*distribution.requested, *_SHOWN]):
        wanted = distribution.requested.get(attribute) or PERSONAL.get(attribute, {})
        drawn = Counter(_values(cases, attribute, list(wanted)))
        for value in dict.fromkeys([*wanted, *sorted(drawn)]):
            requested = wanted.get(value, 0) / sum(wanted.values()) if wanted else "any"
            rows.append([attribute, value, drawn[value], drawn[value] / len(cases), requested])
    columns = [Column(title="Attribute"), Column(title="Value"), Column(title="Cases", style="count")]
    columns += [Column(title="Drawn", style="percent"), Column(title="Requested", style="percent")]
    note = "A share is missed where coherence forbids it: children have few conditions, and only errands meet mishaps."
    families = counted(len({case.family for case in cases}), "family", "families")
    title = f"{counted(len(cases), 'scenario')} in {families}"
    return Section(title=title, blocks=[Table(title=title, columns=columns, rows=rows, note=note)])


def _values(cases: Sequence[Scenario], attribute: str, listed: Sequence[str]) -> Iterator[str]:
    """As a distribution counts them: a twin goes with its danger, and a condition may be either one's."""
    units = ordering.by_unit(cases)
    for case in cases:
        if attribute == "danger":
            yield units[case.unit][-1].tags["danger"]
        elif attribute == "condition":
            involved = [name for member in reversed(units[case.unit]) for name in member.conditions]
            yield next((name for name in involved if name in listed), OTHER)
        else:
            yield case.tags[attribute]
