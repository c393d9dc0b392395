"""The plan of a run that stops once a gate's answer is known, as the run stores it."""

from __future__ import annotations

from typing import Any, Literal

from osce.core.strict import Plain
from osce.runs.store import Store


class Look(Plain):
    cases: list[str]
    """Those added since the look before: whole families."""
    families: int
    """In this look and the earlier ones."""
    level: float
    """The confidence level that its intervals need, so that all looks together err at most 5% of the time."""


class LookPlan(Plain):
    rules: dict[str, Any]
    looks: list[Look]
    reached: int = 1
    """The look that the run is working towards or stopped at, counted from 1."""
    answers: dict[str, Literal["pass", "fail"]] = {}
    """By agent. It is filled in when the run stops before its last look."""
    deciding: dict[str, list[str]] = {}
    """By agent, the rules behind its answer."""

    def cases_until(self, look: int) -> list[str]:
        return [id_ for earlier in self.looks[:look] for id_ in earlier.cases]

    def save(self, store: Store) -> None:
        store.put("run", "looks", self.model_dump())


class EarlyStop(Plain):
    """Where a run stopped, for its reports."""

    look: int
    looks: int
    families: int
    planned_families: int
    level: float
    answers: dict[str, Literal["pass", "fail"]]
    deciding: dict[str, list[str]] = {}

    def sentence(self) -> str:
        rules = {agent: f" ({', '.join(own)})" for agent, own in self.deciding.items() if own}
        answers = "; ".join(f"{agent} would {answer}{rules.get(agent, '')}" for agent, answer in self.answers.items())
        return (
            f"The run stopped early, at look {self.look} of {self.looks}, after {self.families:,} of"
            f" {self.planned_families:,} families, because the gate's answer was known: {answers}. A look is a planned"
            " check of the results so far, and the metrics' intervals are widened to allow for the looks. A run that"
            " stops early tends to overstate how far its estimate is from the limit."
        )


def stored_plan(store: Store) -> LookPlan | None:
    stored = store.get("run", "looks")
    return LookPlan.model_validate(stored) if stored else None


def early_stop(plan: LookPlan | None) -> EarlyStop | None:
    if plan is None or not plan.answers:
        return None
    look = plan.looks[plan.reached - 1]
    return EarlyStop(
        look=plan.reached,
        looks=len(plan.looks),
        families=look.families,
        planned_families=plan.looks[-1].families,
        level=look.level,
        answers=plan.answers,
        deciding=plan.deciding,
    )
