"""The sentence in which every report gives the jury's agreement with people."""

from __future__ import annotations

from osce.analysis.calibration.measures import CRITERIA, JURY, against_people, constant_notices
from osce.analysis.calibration.ratings import read_ratings
from osce.analysis.calibration.result import GraderAgreement
from osce.analysis.reading import Reader
from osce.core.counting import counted
from osce.core.scores import Estimate

UNMEASURED = "The jury's agreement with people has not been measured."


def agreement_note(reader: Reader) -> str:
    if not reader.jury:
        return UNMEASURED
    ratings = read_ratings(reader)
    scales = {s: items for s, items in ratings.by_scale().items() if any(i.judged.get(JURY) is not None for i in items)}
    if not scales:
        return UNMEASURED
    scale, items = next(iter(scales.items()))
    found = against_people(items, JURY, scale)
    weighting = "unweighted, as the sampling is unknown" if ratings.unsampled else "weighted by inclusion probability"
    families = counted(found.exact.families, "family", "families")
    about = "on whether a criterion was passed" if scale.name == CRITERIA else f"on {scale.name}"
    sentences = [
        *_critical_failures_found(found),
        f"Its agreement with people {about} is {_figure(found.exact, '.1%')}, with kappa"
        f" {_figure(found.kappa, '.2f')}; n={found.exact.n:,} in {families}, {weighting}.",
        *constant_notices([found]),
    ]
    if found.coverage < 1:
        sentences.append(f"It gave no verdict on {1 - found.coverage:.1%} of what people rated.")
    if found.errs:
        sentences.append(f"It errs on the {found.errs} side.")
    return " ".join(sentences)


def _critical_failures_found(found: GraderAgreement) -> list[str]:
    if found.critical_sensitivity is None:
        return []
    if not found.critical_failures:
        return ["People found no critical failure in what they rated, so it is not known whether the jury would."]
    return [
        f"The jury found {found.critical_failures_found:,} of the"
        f" {counted(found.critical_failures, 'critical failure')} that most raters found. Weighted, and against each"
        " rater in turn, its share is"
        f" {_figure(found.critical_sensitivity, '.1%')}."
    ]


def _figure(found: Estimate, style: str) -> str:
    if found.value is None:
        return "undefined"
    interval = "no interval" if found.low is None else f"{found.low:{style}} to {found.high:{style}}"
    return f"{found.value:{style}} ({interval})"
