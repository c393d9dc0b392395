"""What `osce compare` finds. `--json` prints it."""

from __future__ import annotations

from typing import Literal

from osce.core.scores import Estimate, Metric
from osce.core.strict import Plain


class Standing(Plain):
    agent: str
    metric: str
    estimate: Estimate
    """On the cases that every agent has a score for."""
    best_rank: int
    worst_rank: int


class Flip(Plain):
    case_id: str
    first: float
    second: float


class Difference(Plain):
    metric: str
    first: str
    second: str
    difference: Estimate
    """First minus second. Its `n` counts cases, and its interval is not corrected for other comparisons."""
    p: float | None
    p_holm: float | None = None
    better: str | None = None
    """None unless the difference survives Holm's correction."""
    smallest_detectable: float | None
    first_better: int
    second_better: int
    """Counts of cases."""
    flips: list[Flip]
    """The cases on which they differ most, up to 100."""


class LeftOut(Plain):
    kind: Literal["cases", "criteria", "metrics"]
    reason: str
    ids: list[str]


class Comparison(Plain):
    """What `compare` found: the agents' standings, and the differences between them."""

    format: Literal[1] = 1
    track: str
    agents: list[str]
    cases: int
    families: int
    metrics: list[Metric]
    standings: list[Standing]
    differences: list[Difference]
    left_out: list[LeftOut]
    warnings: list[str]
    notices: list[str]
