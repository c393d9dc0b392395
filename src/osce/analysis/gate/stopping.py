"""Runs a suite a few families at a time, and stops once the gate's answer is known."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, Literal

from osce.analysis.gate.result import Decision, Gate
from osce.analysis.gate.rules import COVERAGE
from osce.analysis.looks import Look, LookPlan, stored_plan
from osce.core.cases import Case
from osce.core.hashing import short_hash
from osce.runs.store import Store

log = logging.getLogger("osce")

DEFAULT_LOOKS, MOST_LOOKS = 5, 10
_FEWEST_FAMILIES = 2
"""That a look adds. One family gives no interval."""

GateAt = Callable[[Store, Mapping[str, Any], int], Gate]
"""Applies stored rules to a run as it stands at one look."""


def plan_looks(cases: Iterable[Case], seed: int, rules: Mapping[str, Any]) -> LookPlan:
    """Families are taken in a seeded random order, since a suite's own order often follows topic or difficulty."""
    from osce.stats.sequential import look_levels  # and NumPy, which a run without rules needs only at its end

    members: dict[str, list[str]] = {}
    for case in cases:
        members.setdefault(case.family, []).append(case.id)
    order = sorted(members, key=lambda family: short_hash([seed, "looks", family]))
    count = max(1, min(rules.get("looks", DEFAULT_LOOKS), len(order) // _FEWEST_FAMILIES))
    ends = [round(len(order) * look / count) for look in range(count + 1)]
    levels = look_levels(ends[1:]) if count > 1 else [0.95]
    looks = [
        Look(cases=[id_ for family in order[start:end] for id_ in members[family]], families=end, level=level)
        for (start, end), level in zip(pairwise(ends), levels, strict=True)
    ]
    return LookPlan(rules=dict(rules), looks=looks)


def looking(store: Store, gate_at: GateAt, new: LookPlan | None = None) -> Iterator[list[str]]:
    """The scheduler's rounds. They go on from the look that was reached, so a run can be resumed at any point."""
    plan = stored_plan(store) or new
    assert plan is not None
    plan.answers = {}
    plan.save(store)
    yield plan.cases_until(plan.reached)
    while plan.reached < len(plan.looks):
        gate, look = gate_at(store, plan.rules, plan.reached), plan.looks[plan.reached - 1]
        if answers := known_answers(gate):
            plan.answers, plan.deciding = answers, _deciding_rules(gate, answers)
            plan.save(store)
            return
        waiting = next(decision for decision in gate.decisions if decision.outcome != "pass")
        where = f"Look {plan.reached} of {len(plan.looks)}, after {look.families:,} families"
        log.info("%s: the answer is not known yet (%s, rule: %s).", where, waiting.agent, waiting.rule)
        plan.reached += 1
        plan.save(store)
        yield plan.looks[plan.reached - 1].cases
    planned = set(plan.cases_until(plan.reached))
    yield [id_ for id_ in store.case_hashes() if id_ not in planned]  # added by a later command without rules


def to_the_end(store: Store) -> Iterator[list[str]]:
    """Every case of a run that had a plan. It skips to the last look, whose level its intervals keep."""
    if plan := stored_plan(store):
        plan.reached, plan.answers = len(plan.looks), {}
        plan.save(store)
    yield list(store.case_hashes())


def _is_coverage(decision: Decision) -> bool:
    return decision.rule.startswith(f"{COVERAGE.name} ")


def _deciding_rules(gate: Gate, answers: Mapping[str, str]) -> dict[str, list[str]]:
    """For each agent, the rules that it fails, or else all that it passes."""
    rules: dict[str, list[str]] = {agent: [] for agent in answers}
    for decision in gate.decisions:
        if decision.outcome == answers[decision.agent] and not _is_coverage(decision):
            rules[decision.agent].append(decision.rule)
    return rules


def known_answers(gate: Gate) -> dict[str, Literal["pass", "fail"]]:
    """Each agent's answer, or nothing while any is open. Low coverage settles nothing, as a resume can raise it."""
    answers: dict[str, Literal["pass", "fail"]] = {}
    for agent in dict.fromkeys(decision.agent for decision in gate.decisions):
        own = [decision for decision in gate.decisions if decision.agent == agent]
        if any(d.outcome == "fail" and not _is_coverage(d) for d in own):
            answers[agent] = "fail"
        elif all(decision.outcome == "pass" for decision in own):
            answers[agent] = "pass"
        else:
            return {}
    return answers
