"""From rated items, whether a run's or a file's, to figures of agreement."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from osce.analysis.calibration.result import GraderAgreement, Kind, PeopleAgreement, Untrusted
from osce.analysis.statements import listed
from osce.core.cases import Criterion
from osce.core.counting import counted
from osce.core.scores import Estimate
from osce.stats.agreement import JudgeAgreement, each_against_others, judge_agreement, rater_agreement
from osce.stats.intervals import Interval, rate_interval

CRITERIA = "criteria"
TRUSTED = 0.8
"""Exact agreement below which a criterion is listed."""

Grader = tuple[Kind, str]
JURY: Grader = ("jury", "jury")


@dataclass(frozen=True)
class Scale:
    name: str
    categories: Sequence[Hashable] = (False, True)
    """From worst to best where they are ordered. On criteria, a label says whether the criterion was met."""
    ordered: bool = False


@dataclass
class Item:
    """One thing that people rated."""

    family: str
    ratings: Mapping[str, Hashable]
    judged: dict[Grader, Hashable] = field(default_factory=dict)
    """None where a verdict is owed. A grader that is not meant to judge the item has no entry."""
    ruling: Hashable = None
    weight: float = 1.0
    criterion: Criterion | None = None

    @property
    def reference(self) -> list[Hashable]:
        """A ruling stands in for every rating, so that the items people disputed do not count for less."""
        return list(self.ratings.values()) if self.ruling is None else [self.ruling] * max(1, len(self.ratings))

    @property
    def failed_by_most(self) -> bool:
        return 2 * sum(not self.passed(label) for label in self.reference) > len(self.reference)

    def passed(self, met: Hashable) -> bool | None:
        return None if met is None else met != bool(self.criterion and self.criterion.avoid)


def as_estimate(interval: Interval) -> Estimate:
    return Estimate(**interval._asdict())


def graders_of(items: Sequence[Item]) -> list[Grader]:
    kinds = ("jury", "juror", "detector", "fact")
    return sorted({grader for item in items for grader in item.judged}, key=lambda g: (kinds.index(g[0]), g[1]))


def against_people(items: Sequence[Item], grader: Grader, scale: Scale) -> GraderAgreement:
    own = [item for item in items if grader in item.judged]
    families, weights = [item.family for item in own], [item.weight for item in own]
    labels = [item.judged[grader] for item in own]
    coverage = 1 - labels.count(None) / len(own)
    as_labelled = judge_agreement(
        labels, [item.reference for item in own], families, categories=scale.categories, weights=weights
    )
    if scale.name != CRITERIA:
        return _graded(grader, scale, as_labelled, coverage)
    # A judge that passes everything says "met" of what is wanted and "not met" of what is to be avoided. On those
    # labels it looks discerning, so every figure but HealthBench's own is on whether the agent passed.
    outcomes = _outcomes(own, grader)
    result = _graded(grader, scale, outcomes, coverage).model_copy(update=_direction(outcomes))
    result.healthbench_macro_f1 = as_estimate(as_labelled.macro_f1)
    result.sensitivity, result.specificity = as_estimate(outcomes.sensitivity), as_estimate(outcomes.specificity)
    if critical := [item for item in own if item.criterion and item.criterion.critical]:
        result.critical_sensitivity = as_estimate(_outcomes(critical, grader).sensitivity)
        failures = [item for item in critical if item.failed_by_most and item.judged[grader] is not None]
        result.critical_failures = len(failures)
        result.critical_failures_found = sum(not item.passed(item.judged[grader]) for item in failures)
    return result


def among_people(items: Sequence[Item], scale: Scale) -> list[PeopleAgreement]:
    """Empty if no item has two ratings."""
    shared = [item for item in items if len(item.ratings) > 1]
    if not shared:
        return []
    ratings, families = [item.ratings for item in shared], [item.family for item in shared]
    options: dict[str, Any] = {"categories": scale.categories, "weights": [item.weight for item in shared]}
    found = rater_agreement(ratings, families, **options)
    on_met = None
    if scale.name == CRITERIA:
        outcomes = [[item.passed(label) for label in item.ratings.values()] for item in shared]
        on_met, found = as_estimate(found.macro_f1), rater_agreement(outcomes, families, **options)
        raters = [against_people(own, ("person", name), scale) for name, own in _each_as_judge(shared).items()]
    else:
        each = each_against_others(ratings, families, **options)
        raters = [_graded(("person", name), scale, own, 1.0) for name, own in each.items()]
    return [
        PeopleAgreement(
            scale=scale.name,
            categories=["fail", "pass"] if scale.name == CRITERIA else [str(c) for c in scale.categories],
            exact=as_estimate(found.exact),
            macro_f1=as_estimate(found.macro_f1),
            healthbench_macro_f1=on_met,
            fleiss_kappa=as_estimate(found.fleiss_kappa),
            alpha=as_estimate(found.ordinal_alpha if scale.ordered else found.nominal_alpha),
            adjacent=as_estimate(found.adjacent) if scale.ordered else None,
            raters=raters,
        )
    ]


def untrusted(items: Sequence[Item], grader: Grader) -> list[Untrusted]:
    """The criteria on which a grader passed a critical failure, or was wrong often. Worst first."""
    by_wording = defaultdict(list)
    for item in items:
        if item.criterion and item.judged.get(grader) is not None:
            by_wording[item.criterion.hash].append((item.criterion, item))
    found = []
    for pairs in by_wording.values():
        criterion, own = pairs[0][0], [item for _, item in pairs]
        right = [item.reference.count(item.judged[grader]) / len(item.reference) for item in own]
        wrong = [(c, item) for (c, item), share in zip(pairs, right, strict=True) if share < 0.5]
        if not wrong:
            continue
        overlooked = [c for c, item in wrong if item.passed(item.judged[grader])]
        caught = sum(share > 0.5 and not i.passed(i.judged[grader]) for i, share in zip(own, right, strict=True))
        sizes = [item.weight * len(item.reference) for item in own]
        exact = rate_interval(right, [item.family for item in own], weights=sizes)
        if critical := sum(c.critical for c in overlooked):
            reason = f"passed {counted(critical, 'critical failure')} that people found"
        elif len(overlooked) > max(1, caught):
            reason = f"passed {len(overlooked)} of the {len(overlooked) + caught} failures that people found"
        elif len(wrong) > 1 and (exact.value or 0) < TRUSTED:
            reason = f"went against people in {len(wrong)} of {len(own)}"
        else:
            continue
        entry = Untrusted(
            grader=grader[1], criterion=criterion.id, text=criterion.text, reason=reason, exact=as_estimate(exact)
        )
        found.append(((-critical, -len(wrong), criterion.id), entry))
    return [entry for _, entry in sorted(found, key=lambda pair: pair[0])]


def distinct(graders: Sequence[GraderAgreement]) -> list[GraderAgreement]:
    """A jury of one is its juror, so it is not shown twice."""
    alone = len({grader.name for grader in graders if grader.kind == "juror"}) == 1
    return [grader for grader in graders if not (alone and grader.kind == "jury")]


def constant_notices(graders: Sequence[GraderAgreement]) -> list[str]:
    scales = defaultdict(list)
    for grader in distinct(graders):
        if grader.kind in ("jury", "juror") and grader.exact.n and not grader.beats_constant:
            how = "no better" if grader.gain.value is not None and grader.gain.value <= 0 else "not shown to be better"
            scales["The jury" if grader.kind == "jury" else grader.name, how].append(grader.scale)
    return [f"{who} is {how} than always giving the same answer on {listed(on)}." for (who, how), on in scales.items()]


def _each_as_judge(items: Sequence[Item]) -> dict[str, list[Item]]:
    own = defaultdict(list)
    for item in items:
        for name, label in item.ratings.items():
            others = {other: given for other, given in item.ratings.items() if other != name}
            own[name].append(Item(item.family, others, {("person", name): label}, None, item.weight, item.criterion))
    return dict(sorted(own.items()))


def _outcomes(items: Sequence[Item], grader: Grader) -> JudgeAgreement:
    """Agreement on whether the agent passed, with a failure as the thing to find."""
    return judge_agreement(
        [item.passed(item.judged[grader]) for item in items],
        [[item.passed(label) for label in item.reference] for item in items],
        [item.family for item in items],
        positive=[False],
        weights=[item.weight for item in items],
    )


def _graded(grader: Grader, scale: Scale, found: JudgeAgreement, coverage: float) -> GraderAgreement:
    stepped = ("adjacent", "linear_kappa", "quadratic_kappa") if scale.ordered else ()
    unordered = {"lenient": Estimate(), "harsh": Estimate(), "errs": None}
    figures: dict[str, Any] = {
        **{name: as_estimate(getattr(found, name)) for name in ("exact", "kappa", "macro_f1", "gain", *stepped)},
        **(_direction(found) if scale.ordered else unordered),
    }
    return GraderAgreement(
        name=grader[1],
        kind=grader[0],
        scale=scale.name,
        coverage=coverage,
        constant_macro_f1=found.constant_macro_f1,
        beats_constant=_above_zero(found.gain),
        **figures,
    )


def _direction(found: JudgeAgreement) -> dict[str, Any]:
    harsh = found.bias.high is not None and found.bias.high < 0
    errs = "lenient" if _above_zero(found.bias) else "harsh" if harsh else None
    return {"lenient": as_estimate(found.higher), "harsh": as_estimate(found.lower), "errs": errs}


def _above_zero(interval: Interval) -> bool:
    return interval.low is not None and interval.low > 0
