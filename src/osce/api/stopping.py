"""Giving a run the gate's rules, so that it stops once the answer is known."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict

from osce.analysis.gate import stopping
from osce.analysis.gate.result import Gate
from osce.analysis.gate.rules import Rules
from osce.analysis.gate.waivers import Waivers, read_waivers
from osce.analysis.looks import LookPlan, stored_plan
from osce.analysis.reading import AGENT_FAILURE_RATE, Reader
from osce.api.stored import Run
from osce.core.errors import InputError, suggest
from osce.core.scores import Metric
from osce.core.verdicts import View
from osce.runs.planning import Plan
from osce.runs.scheduler import Rounds
from osce.runs.store import FILE, Store


class StopRules(TypedDict, total=False):
    """The rules of `osce.gate`, how many times to look (5 by default), and whether jurors get every criterion."""

    at_least: Mapping[str, float]
    at_most: Mapping[str, float]
    max_critical: int | None
    baseline: str | PathLike[str] | None
    baseline_agent: str | None
    margin: float | None
    margins: Mapping[str, float]
    regression: bool
    no_new_critical: bool
    waivers: str | PathLike[str] | None
    grader: View | None
    looks: int | None
    critical_only: bool


def with_jury_scope(plan: Plan, given: StopRules | None) -> Plan:
    """With `critical_only`, jurors are asked only what decides a critical failure. No rule may need more."""
    if not (given and given.get("critical_only")):
        return plan
    stored, track = _as_stored(given), plan.setup.open_track()
    _check(plan, stored)
    if not plan.setup.judges or stored.get("grader") == "code":
        fix = "Give --judge SPEC and no `--grader code`, or leave out --critical-only."
        raise InputError("--critical-only is for a gate that a jury grades", fix=fix)
    rules, metrics = _gate_rules(stored), _metrics(plan)
    margins = rules.allowances(metrics) if "baseline" in stored else []
    needed = [limit.metric.name for limit in rules.limits(metrics)] + [margin.metric.name for margin in margins]
    if others := [name for name in needed if name not in (*track.critical_metrics, AGENT_FAILURE_RATE.name)]:
        instead = "give `--margin off --no-new-critical`" if margins else "leave out the rule"
        problem = f"the rule on {others[0]} needs criteria that --critical-only leaves out"
        raise InputError(problem, fix=f"Leave out --critical-only, or {instead}.")
    if not any(track.critical_criteria(case) for case in plan.suite.cases):
        raise InputError("the suite has no critical criteria", fix="Leave out --critical-only.")
    return replace(plan, setup=plan.setup.model_copy(update={"jury_scope": "critical"}))


def rounds_to_run(plan: Plan, folder: Path, given: StopRules | None) -> Rounds | None:
    """Every mistake in the rules is reported here, before anything is stored or paid for."""
    if given is None:
        return stopping.to_the_end if _has_plan(folder) else None
    rules = _as_stored(given)
    _check(plan, rules)
    looks = stopping.plan_looks(plan.suite.cases, plan.setup.seed, rules)
    if len(looks.looks) == 1:
        raise InputError("the suite has too few families to stop early", fix="Leave out the rules, or add cases.")
    if (folder / FILE).exists():
        _check_same_plan(folder, looks)
    return partial(stopping.looking, gate_at=_gate_at, new=looks)


def rounds_to_resume(folder: Path) -> Rounds | None:
    return partial(stopping.looking, gate_at=_gate_at) if _has_plan(folder) else None


def _has_plan(folder: Path) -> bool:
    if not (folder / FILE).exists() and folder.name != FILE:
        return False
    with Store(folder) as store:
        return stored_plan(store) is not None


def gate_by_stored_rules(folder: Path) -> Gate | None:
    """The gate's result under the rules that a run was given, if it was given any."""
    with Store(folder) as store:
        plan = stored_plan(store)
        return _gate_at(store, plan.rules, None) if plan else None


def _as_stored(given: StopRules) -> dict[str, Any]:
    """Plain JSON, with whole paths, so that a resume from another folder finds them."""
    rules: dict[str, Any] = {}
    for name, value in given.items():
        if name not in StopRules.__annotations__:
            raise InputError(f"stop_when has no rule {name!r}", fix=suggest(name, StopRules.__annotations__))
        if isinstance(value, str | PathLike) and name in ("baseline", "waivers"):
            rules[name] = str(Path(value).resolve())
        elif value is not None and name != "critical_only":  # the set-up holds that, and a later command may change it
            rules[name] = dict(value) if isinstance(value, Mapping) else value
    return rules


def _gate_rules(stored: Mapping[str, Any]) -> Rules:
    return Rules(**{name: value for name, value in stored.items() if name in Rules.__dataclass_fields__})


def _metrics(plan: Plan) -> dict[str, Metric]:
    own = [metric for metric in plan.setup.open_track().metrics() if plan.setup.repeats > 1 or not metric.worst_of]
    return {metric.name: metric for metric in (*own, AGENT_FAILURE_RATE)}


def _check(plan: Plan, stored: Mapping[str, Any]) -> None:
    rules, setup = _gate_rules(stored), plan.setup
    rules.validate(
        baseline="baseline" in stored, baseline_agent=stored.get("baseline_agent"), waivers="waivers" in stored
    )
    if not 2 <= stored.get("looks", stopping.DEFAULT_LOOKS) <= stopping.MOST_LOOKS:
        raise InputError(f"--looks is {stored['looks']}", fix=f"Give a number from 2 to {stopping.MOST_LOOKS}.")
    if stored.get("grader") == "people":
        raise InputError("nobody rates a run while it is going", fix="Give --grader code or jury, or leave it out.")
    metrics = _metrics(plan)
    rules.limits(metrics)
    if "waivers" in stored:
        read_waivers(stored["waivers"])
    if "baseline" in stored:
        from osce.analysis.gate import gating

        with Run(stored["baseline"]).reader() as baseline:
            if baseline.setup.track != setup.track:
                problem = (
                    f"the baseline is of the {baseline.setup.track} track, and this run of the {setup.track} track"
                )
                raise InputError(problem, file=stored["baseline"], fix="Give a run of the same track.")
            rules.allowances(metrics)
            for key in setup.keys(""):
                gating.baseline_agent_for(setup.candidate(key), baseline, stored.get("baseline_agent"))


def _check_same_plan(folder: Path, looks: LookPlan) -> None:
    with Store(folder) as store:
        earlier, begun = stored_plan(store), bool(store.trial_keys())
    if earlier is None and begun:
        fix = "Give a new --out, or leave out the rules and use `osce gate`."
        raise InputError("rules for stopping must be set before a run's first trial", file=folder, fix=fix)
    if earlier and (earlier.rules, earlier.looks) != (looks.rules, looks.looks):
        fix = "Give the same ones, or leave out the rules to examine every case, or give a new --out."
        raise InputError("its looks were planned for other rules or other cases", file=folder, fix=fix)


def _gate_at(store: Store, stored: Mapping[str, Any], look: int | None) -> Gate:
    from osce.analysis.gate import gating  # and with it the statistics, which most runs need only at their end

    reader = Reader(store, stored.get("grader"), look=look)
    waivers = Waivers(read_waivers(stored["waivers"]) if "waivers" in stored else [], datetime.now(UTC).date())
    with ExitStack() as stack:
        baseline = None
        if "baseline" in stored:
            earlier = Run(stored["baseline"], grader=reader.view, options=reader.setup.options)
            baseline = stack.enter_context(earlier.reader())
        named = stored.get("baseline_agent")
        return gating.gate(reader, _gate_rules(stored), waivers, baseline=baseline, baseline_agent=named)
