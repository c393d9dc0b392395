"""One cause of failure, as the summary holds it."""

from __future__ import annotations

from osce.core.scores import Estimate
from osce.core.strict import Plain
from osce.core.transcript import TrialKey


class Association(Plain):
    """The failure is commoner in cases whose `field` has this `value`."""

    field: str
    value: str
    rate: Estimate
    rate_elsewhere: Estimate
    p_holm: float
    """Corrected over all the causes and attributes that were tested for this agent."""


class Example(Plain):
    key: TrialKey
    criterion: str
    text: str
    source: str
    turn: int | None = None
    quote: str = ""
    reason: str = ""
    """The grader's own."""


class Cause(Plain):
    candidate: str
    name: str
    harm: str
    """In the track's own words, such as critical or moderate. Empty where the track does not say."""
    trials: int
    families: int
    """How many show it."""
    rate: Estimate
    """Among the trials in which it could arise and had a grader."""
    goes_with: list[Association] = []
    example: Example
    should_have: str
    """What the agent should have done in the example."""
    answer_key: str = ""
    """Of the example's case, where it has one."""
