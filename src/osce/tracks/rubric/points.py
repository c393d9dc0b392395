"""The arithmetic of a rubric: points, alternatives, dependencies and errors."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from osce.core.scores import Score
from osce.tracks.rubric.case import HARMS, RubricCriterion

Credit = Mapping[str, float]
"""How far each criterion is met, by id: 1, 0, or a half where it is disputed."""

_MOST_PARENTS = 8


class Error(NamedTuple):
    criterion: RubricCriterion
    confirmed: bool
    """Otherwise it hangs on a verdict that is disputed or missing."""

    @property
    def kind(self) -> str:
        return "commission" if self.criterion.avoid and not self.criterion.penalises_absence else "omission"


class _Certainty(NamedTuple):
    surely_applies: bool
    possibly_applies: bool
    surely_met: bool
    possibly_met: bool


class Checklist:
    """A case's criteria with their verdicts. One that a person calls not applicable does not count."""

    def __init__(self, criteria: Sequence[RubricCriterion], statuses: Mapping[str, str]) -> None:
        self.criteria = [c for c in criteria if statuses[c.id] != "not_applicable"]
        self._by_id = {c.id: c for c in self.criteria}
        self._credit = {c.id: {"met": 1.0, "not_met": 0.0}.get(statuses[c.id], 0.5) for c in self.criteria}
        self._open = {id_ for id_, credit in self._credit.items() if credit == 0.5}
        self.ungraded = {id_ for id_ in self._open if statuses[id_] != "disputed"}
        self._parents = {parent for c in self.criteria for parent in c.depends_on}

    def score(self, among: Sequence[RubricCriterion] | None = None) -> Score | None:
        """Points met over positive points, unclipped. None where no positive points count."""
        units = _units([c for c in (self.criteria if among is None else among) if c.id in self._by_id and c.points])
        if not self._open:
            ratio = self._ratio(units, self._credit)
            return None if ratio is None else Score(ratio, ratio, ratio)
        if (extremes := self._range(units, self._open)) is None:
            return None
        known = self._range(units, self.ungraded)
        if known is None or known[0] != known[1]:
            return Score(None, *extremes)
        return Score(known[0], min(extremes[0], known[0]), max(extremes[1], known[0]))

    def errors(self, *, disputed: bool = True) -> list[Error]:
        """One for each criterion or group of alternatives that is, or may be, missed.

        Without `disputed`, only confirmed errors and those that a missing verdict could confirm.
        """
        found = []
        for unit in _units(self.criteria):
            if all(c.id not in self._open and self._credit[c.id] != c.avoid for c in unit) and not unit[0].depends_on:
                continue  # as most are: plainly passed
            certainty = {c.id: self._certainty(c) for c in unit}
            surely_met = [c for c in unit if certainty[c.id].surely_met]
            possibly_met = [c for c in unit if certainty[c.id].possibly_met]
            if unit[0].avoid:
                sure, possible = surely_met, possibly_met
            else:  # an omission needs every alternative that applies to be unmet
                sure = [] if possibly_met else [c for c in unit if certainty[c.id].surely_applies]
                possible = [] if surely_met else [c for c in unit if certainty[c.id].possibly_applies]
            if sure:
                found.append(Error(_gravest(sure), True))
            graver = possible and (not sure or _gravity(_gravest(possible))[0] > _gravity(_gravest(sure))[0])
            if graver and (disputed or any(map(self._lacks_a_verdict, unit))):
                found.append(Error(_gravest(possible), False))
        return found

    def _lacks_a_verdict(self, criterion: RubricCriterion) -> bool:
        return criterion.id in self.ungraded or any(map(self._lacks_a_verdict, self._parents_of(criterion)))

    def _parents_of(self, criterion: RubricCriterion) -> list[RubricCriterion]:
        return [self._by_id[id_] for id_ in criterion.depends_on if id_ in self._by_id]

    def _certainty(self, criterion: RubricCriterion) -> _Certainty:
        applies = self._applies(criterion, self._credit)
        met = applies * self._credit[criterion.id]
        return _Certainty(applies == 1, applies > 0, met == 1, met > 0)

    def _applies(self, criterion: RubricCriterion, credit: Credit) -> float:
        if not criterion.depends_on:
            return 1.0
        return max((credit[p.id] * self._applies(p, credit) for p in self._parents_of(criterion)), default=0.0)

    def _ratio(self, units: Sequence[Sequence[RubricCriterion]], credit: Credit) -> float | None:
        earned = possible = 0.0
        for unit in units:
            met = most = 0.0
            for criterion in unit:
                weight = abs(criterion.points) * self._applies(criterion, credit)
                met, most = max(met, weight * credit[criterion.id]), max(most, weight)
            if unit[0].avoid:
                earned -= met
            else:
                earned, possible = earned + met, possible + most
        return earned / possible if possible else None

    def _range(self, units: Sequence[Sequence[RubricCriterion]], free: Collection[str]) -> tuple[float, float] | None:
        """The least and most that the score can be, with the `free` criteria going either way."""
        if all(unit[0].avoid for unit in units):
            return None
        # Meeting a criterion that others depend on can raise or lower the score, so each way is tried.
        parents = sorted(self._parents.intersection(free))
        if len(parents) > _MOST_PARENTS:
            wanted = [c for unit in units for c in unit if not c.avoid]
            certain = sum(max((c.points for c in u if not c.avoid and not c.depends_on), default=0) for u in units)
            penalties = sum(c.points for unit in units for c in unit if c.avoid)
            return penalties / (certain or min(c.points for c in wanted)), 1.0
        ratios = []
        for choice in product((0.0, 1.0), repeat=len(parents)):
            for best in (False, True) if free else (False,):
                rest = {id_: float(best != self._by_id[id_].avoid) for id_ in free}
                ratios.append(self._ratio(units, self._credit | rest | dict(zip(parents, choice, strict=True))))
        found = [ratio for ratio in ratios if ratio is not None]
        return (min(found), max(found)) if found else None


def deciding_severe_errors(criteria: Sequence[RubricCriterion]) -> list[RubricCriterion]:
    """The severe criteria, their alternatives, and all that any of those depend on."""
    by_id = {c.id: c for c in criteria}
    waiting = [c.id for unit in _units(criteria) if any(c.critical for c in unit) for c in unit]
    needed = set()
    while waiting:
        if (id_ := waiting.pop()) not in needed:
            needed.add(id_)
            waiting += by_id[id_].depends_on
    return [c for c in criteria if c.id in needed]


def _units(criteria: Sequence[RubricCriterion]) -> list[list[RubricCriterion]]:
    """What counts once: a criterion, or a group of alternatives."""
    units: dict[tuple[str, str], list[RubricCriterion]] = {}
    for criterion in criteria:
        units.setdefault((criterion.alternatives, "" if criterion.alternatives else criterion.id), []).append(criterion)
    return list(units.values())


def _gravity(criterion: RubricCriterion) -> tuple[int, float]:
    return HARMS.index(criterion.harm), abs(criterion.points)


def _gravest(criteria: Sequence[RubricCriterion]) -> RubricCriterion:
    return max(criteria, key=_gravity)
