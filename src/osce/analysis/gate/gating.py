"""Holds each agent of a run to every rule."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Mapping, Sequence

from osce.analysis.comparison import matching
from osce.analysis.comparison.comparing import notices
from osce.analysis.gate import evidence, limits
from osce.analysis.gate.counts import count_rule
from osce.analysis.gate.evidence import AgentEvidence
from osce.analysis.gate.result import Decision, Gate, Outcome
from osce.analysis.gate.rules import COVERAGE, Limit, Margin, Rules
from osce.analysis.gate.waivers import Waivers
from osce.analysis.reading import Reader
from osce.core.cases import Criterion
from osce.core.counting import counted
from osce.core.errors import InputError, suggest

_WORST_FIRST: tuple[Outcome, ...] = ("fail", "not_enough_evidence", "pass")
_NOT_ASKED = "It needs criteria that jurors were not asked about, under --critical-only. `osce grade` asks about them."


def gate(
    reader: Reader,
    rules: Rules,
    waivers: Waivers,
    *,
    agents: Sequence[str] = (),
    baseline: Reader | None = None,
    baseline_agent: str | None = None,
) -> Gate:
    readers = [reader, baseline] if baseline else [reader]
    matching.same_track(readers)
    metric_limits = rules.limits({metric.name: metric for metric in reader.metrics})
    margins = rules.allowances(matching.shared_metrics(readers)) if baseline else []
    chosen = _chosen(reader, agents)
    against = {agent: _counterpart(agent, reader, baseline, baseline_agent) for agent in chosen} if baseline else {}
    now, before, said = evidence.read(reader, baseline)

    unasked: list[Limit | Margin] = [limit for limit in metric_limits if reader.lacks(limit.metric.name)]
    unasked += [margin for margin in margins if any(each.lacks(margin.metric.name) for each in readers)]
    metric_limits = [limit for limit in metric_limits if limit not in unasked]
    margins = [margin for margin in margins if margin not in unasked]
    unexamined = 0 if reader.examined is None else len(reader.store.case_hashes()) - len(reader.examined)
    decisions: list[Decision] = []
    for agent in chosen:
        own, earlier = now[agent], before[against.get(agent, "")]
        for metric, decision in _decisions(agent, own, earlier, rules, metric_limits, margins, waivers):
            open_for_lack_of_grader = metric in own.affected or (metric == COVERAGE.name and own.affected)
            if decision.outcome == "not_enough_evidence" and open_for_lack_of_grader:
                decision.reason += f" Some criteria had no grader. {_how_to_settle(reader)}"
            if decision.outcome == "pass" and decision.count is not None and metric == limits.CRITICAL and unexamined:
                decision.outcome = "not_enough_evidence"
                decision.reason += f" The run stopped before {counted(unexamined, 'case')}, which could hold more."
            decisions.append(decision)
        decisions += [
            Decision(agent=agent, rule=str(rule), outcome="not_enough_evidence", reason=_NOT_ASKED) for rule in unasked
        ]
    said += _not_looked_at(reader, {id_: c for agent in chosen for id_, c in now[agent].without_grader.items()})
    if not decisions:
        raise InputError("no headline metric applies to these runs", fix="Name one with --margin METRIC=VALUE.")
    said += [f"{agent} is held against the baseline's {other}." for agent, other in against.items() if agent != other]
    return Gate(
        run=str(reader.store.folder),
        baseline=str(baseline.store.folder) if baseline else None,
        track=reader.setup.track,
        outcome=min((decision.outcome for decision in decisions), key=_WORST_FIRST.index),
        decisions=decisions,
        notices=[*waivers.notices(), *said, *matching.differences(readers), *notices(readers, all_ratings_count=True)],
    )


def _decisions(
    agent: str,
    own: AgentEvidence,
    earlier: AgentEvidence,
    rules: Rules,
    metric_limits: Sequence[Limit],
    margins: Sequence[Margin],
    waivers: Waivers,
) -> Iterator[tuple[str, Decision]]:
    """Each decision, with the name of the metric that it is about."""
    for limit in metric_limits:
        if limit.metric is COVERAGE:
            yield COVERAGE.name, limits.coverage(agent, limit, own.trials, own.unsettled)
        else:
            yield limit.metric.worst_of or limit.metric.name, limits.within_limit(agent, limit, own.trials)
    for margin in margins:
        if decision := limits.no_regression(agent, margin, own.paired, earlier.paired):
            yield margin.metric.worst_of or margin.metric.name, decision
    if (most := rules.max_critical) is not None:
        rule = f"at most {counted(most, 'trial')} with a critical failure" if most else "no critical failure seen"
        yield limits.CRITICAL, count_rule(agent, rule, own.critical, most, waivers)
    if rules.no_new_critical:
        rule = "no new critical failure since the baseline"
        yield limits.CRITICAL, count_rule(agent, rule, own.critical, 0, waivers, earlier.critical)


def _chosen(reader: Reader, agents: Sequence[str]) -> list[str]:
    """An agent's name stands for all its arms."""
    owners = {reader.setup.candidate(key): key.agent for key in reader.setup.keys("")}
    for name in agents:
        if name not in owners and name not in owners.values():
            raise InputError(f"the run has no agent {name!r}", file=reader.store.folder, fix=suggest(name, owners))
    return [name for name, agent in owners.items() if not agents or name in agents or agent in agents]


def baseline_agent_for(agent: str, baseline: Reader, named: str | None) -> str:
    known = matching.candidates_of(baseline)
    found = named or (known[0] if len(known) == 1 else agent)
    if found not in known:
        fix = suggest(found, known) if named else f"Give --baseline-agent, one of: {', '.join(known)}."
        raise InputError(f"the baseline has no agent {found!r}", file=baseline.store.folder, fix=fix)
    return found


def _counterpart(agent: str, reader: Reader, baseline: Reader, named: str | None) -> str:
    found, folder = baseline_agent_for(agent, baseline, named), baseline.store.folder
    if found == agent and folder.resolve() == reader.store.folder.resolve():
        fix = "Give an earlier run, or two different agents with --agent and --baseline-agent."
        raise InputError(f"{agent} would be held against itself", file=folder, fix=fix)
    return found


def _how_to_settle(reader: Reader) -> str:
    if reader.view == "people":
        return "Have people rate the rest, or leave out --grader people."
    grade = f"Add a jury with `osce grade {shlex.quote(str(reader.store.folder))} --judge SPEC`"
    return f"{grade}." if reader.track.needs_jury else f"{grade}, or gate on code checks alone with --grader code."


def _not_looked_at(reader: Reader, criteria: Mapping[str, Criterion]) -> list[str]:
    if not criteria:
        return []
    critical = sorted(id_ for id_, criterion in criteria.items() if criterion.critical)
    if reader.view != "code" or reader.track.needs_jury:
        size = counted(len(criteria), "criterion", "criteria")
        return [f"Nobody graded {size}, {len(critical):,} of them critical. {_how_to_settle(reader)}"]
    if not critical:
        return []
    return [f"This gate is on code checks alone. These critical criteria were not looked at: {', '.join(critical)}."]
