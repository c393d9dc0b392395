"""Metrics, one trial's score on them, and estimates over many trials."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from osce.core.transcript import Outcome, TrialKey
from osce.core.verdicts import Finding


@dataclass(frozen=True)
class Metric:
    """One of a track's measures, and how it is averaged and shown."""

    name: str
    label: str
    kind: Literal["rate", "mean"] = "mean"
    """A rate is a share of trials, and takes a Korn-Graubard interval; a mean takes a t interval."""
    higher_is_better: bool = True
    low: float | None = 0.0
    high: float | None = 1.0
    """The range of one trial's value. None where it is unbounded."""
    clip: tuple[float, float] | None = None
    """Applied to the mean and its interval, never to one trial's value."""
    percent: bool = True
    """Shown as a percentage. It is a fraction in JSON either way."""
    headline: bool = False
    """Shown in the first table. The first headline metric that has values orders the agents."""
    ordinal: bool = False
    """People can rate it directly, in whole levels from `low` to `high`."""
    worst_of: str = ""
    """Makes this a metric of cases: the worst of each case's repeats on the named metric. It needs `--repeats`."""
    level: float = field(default=0.95, compare=False)
    """Of its intervals. The engine raises it in a run that looks several times, to keep 95% over all the looks."""


class Score(NamedTuple):
    """One trial on one metric. A metric that does not apply to the trial has no score at all."""

    value: float | None
    """None when a missing trial or verdict could change it."""
    least: float
    most: float
    """What it could be, with missing and disputed verdicts going either way."""
    forced: bool = False
    """Known although grading is unfinished, because one finding decides it."""

    @classmethod
    def of(cls, value: float) -> Score:
        return cls(float(value), float(value), float(value))

    @classmethod
    def between(cls, least: float, most: float) -> Score:
        """A score with ungraded criteria. It has a value only if they cannot change it."""
        return cls(least, least, most, True) if least == most else cls(None, least, most)


def any_missed(findings: Iterable[Finding]) -> Score:
    """1 when a miss is confirmed. A disputed one leaves the value at 0, and raises the worst case to 1."""
    found = list(findings)
    ungraded = [finding.source for finding in found if finding.status == "ungraded"]
    if any(finding.missed for finding in found):
        # No later verdict comes for what code or a detector left unclear, so this trial is finished.
        return Score(1.0, 1.0, 1.0, any(source not in ("code", "detector") for source in ungraded))
    if ungraded:
        return Score(None, 0.0, 1.0)
    return Score(0.0, 0.0, float(any(finding.status == "disputed" for finding in found)))


@dataclass(frozen=True, slots=True)
class Assessment:
    """What a track makes of one trial."""

    scores: Mapping[str, Score]
    details: Mapping[str, Any] = field(default_factory=dict)
    """Small values for the track's own report sections. All trials' details are held in memory at once."""
    waived: frozenset[str] = frozenset()
    """Criteria whose miss is no error here, such as one whose alternative was met. Reports do not list them."""


@dataclass(frozen=True)  # with slots, a large run's kept scores would take twice as long to load
class ScoredTrial:
    """One planned trial with its scores and without its transcript."""

    key: TrialKey
    candidate: str
    """The agent's name, with the arm's where the run has several."""
    group: str
    family: str
    tags: Mapping[str, str]
    outcome: Outcome
    graded: bool
    """No criterion is waiting for a verdict."""
    scores: Mapping[str, Score]
    details: Mapping[str, Any]
    waived: frozenset[str] = frozenset()
    unclear: bool = False
    """Grading is over, yet a check could not tell whether a criterion was met, and nobody else was asked."""


class Estimate(BaseModel):
    """A figure with its evidence. What is not available is None, never 0."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    """A 95% interval over families. It allows for unclear results going either way."""
    n: int = 0
    families: int = 0
    coverage: float | None = None
    """The share of the trials that it applies to which it rests on."""
    worst: float | None = None
    best: float | None = None
    """With every missing or disputed result at its worst, and at its best. None when there are no such results."""
    unclear: int = 0
    """How many results a check could not read. `value` leaves them out; `low`, `high`, `worst` and `best` do not."""
    range_first: bool = False
    """The unclear results could change the picture, so show `worst` to `best` ahead of `value`."""


class PairedEstimate(Estimate):
    """A difference on the same cases."""

    p: float | None = None
    """Not corrected for other comparisons."""
