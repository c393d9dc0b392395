"""What `osce gate` decides. `--json` prints it."""

from __future__ import annotations

from typing import Literal

from osce.core.scores import Estimate
from osce.core.strict import Plain

Outcome = Literal["pass", "fail", "not_enough_evidence"]


class Decision(Plain):
    """One rule, for one agent."""

    agent: str
    rule: str
    outcome: Outcome
    reason: str
    estimate: Estimate | None = None
    """What was decided on: missing, disputed and unobservable results are at their worst for the rule."""
    percent: bool = True
    count: int | None = None
    """For a count rule."""
    families_needed: int | None = None
    """In all, if further results resemble these."""
    details: list[str] = []


class Gate(Plain):
    """What `gate` decided on each rule. It is true only if every rule passed."""

    format: Literal[1] = 1
    run: str
    baseline: str | None
    track: str
    outcome: Outcome
    decisions: list[Decision]
    notices: list[str]

    @property
    def passed(self) -> bool:
        return self.outcome == "pass"

    def __bool__(self) -> bool:
        """So that `assert gate(...)` can fail."""
        return self.passed


def in_words(outcome: Outcome) -> str:
    return outcome.replace("_", " ")


def headline(gate: Gate) -> str:
    passed = sum(decision.outcome == "pass" for decision in gate.decisions)
    return f"Gate: {in_words(gate.outcome)} ({passed} of {len(gate.decisions)} passed)"


def first_details(decision: Decision, most: int = 10) -> list[str]:
    """Enough to start on a rule that did not pass."""
    more = len(decision.details) - most
    if decision.outcome == "pass":
        return []
    return [*decision.details[:most], f"and {more:,} more"] if more > 0 else decision.details
