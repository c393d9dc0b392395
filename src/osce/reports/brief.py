"""The short result that a command prints when it has filled a run. `osce report` prints the rest."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from osce.analysis.summary import AgentSummary, Summary
from osce.core.counting import counted
from osce.reports import opening, tables
from osce.reports.numbers import cell_text, number, style_of
from osce.reports.terminal import say

_LINES = 19
"""For agents and remarks. With the title and the way to the report, the whole takes about 25."""
_FEWEST_LINES_FOR_AGENTS = 8
_LONGEST_TEXT = 100


def print_brief(summary: Summary, *, leave_out: Collection[str] = ()) -> None:
    """`leave_out` are notices that only the full report needs."""
    suite = summary.suite
    size = f"{counted(suite.cases, 'case')} in {counted(suite.families, 'family', 'families')}"
    say(f"{suite.name}: {size}, {summary.track} track. Figures have 95% intervals over families.\n", "bold")
    for alert in summary.alerts:
        say(f"{alert}\n", "bold yellow")
    remarks = [opening.findings(summary)[0][0]] if summary.differences else []
    if (usage := summary.usage).calls:
        remarks.append(f"{counted(usage.calls, 'call')} to models. Cost: {number(usage.cost_usd, 'usd')}.")
    notices = (summary.grading.statement, *summary.notices)
    remarks += [notice for notice in notices if notice not in leave_out and notice not in summary.alerts]
    print_agents(summary, summary.agents, max(_FEWEST_LINES_FOR_AGENTS, _LINES - len(remarks)))
    say("")
    for remark in remarks:
        say(f"- {remark}")


def print_agents(summary: Summary, agents: Sequence[AgentSummary], lines: int) -> None:
    """The more agents there are, the fewer metrics each is shown on. Critical failures are never left out."""
    room = lines // len(agents) - 1
    metrics = tables.available(summary, headline=True)
    metrics.sort(key=lambda metric: metric.name != "critical_failure_rate")
    for agent in agents:
        findings = _findings(summary, agent)[: 2 if room > 6 else 1 if room > 2 else 0]
        shown = metrics[: max(1, room - len(findings))]
        estimates = agent.comparable_metrics or agent.metrics
        width = max((len(metric.label) for metric in shown), default=0)
        say(f"{agent.name}: {_trials(agent)}", "bold")
        for metric in shown:
            say(f"  {metric.label:{width}}  {cell_text(estimates[metric.name], style_of(metric))}")
        for line in findings:
            say(f"  {line}")


def _trials(agent: AgentSummary) -> str:
    trials, critical = agent.trials, agent.critical_failures
    said = [f"{trials.graded:,} of {counted(trials.planned, 'trial')} graded"]
    for count, what in (
        (trials.agent_failures, "failed by its own fault"),
        (trials.faults, "lost to other faults"),
        (critical.confirmed + critical.detected, "with a critical failure"),
        (critical.disputed, "with a disputed one"),
    ):
        if count:
            said.append(f"{count:,} {what}")
    if agent.comparable_metrics:
        said.append("scored on what is observable for every agent")
    return ", ".join(said)


def _findings(summary: Summary, agent: AgentSummary) -> list[str]:
    """Its commonest critical failure, and one case that shows it."""
    own = [count for count in summary.failure_counts if count.candidate == agent.name and count.standing != "disputed"]
    if not own:
        return []
    commonest = max(own, key=lambda count: count.trials)
    listed = [f for f in summary.critical_failures if f.key in commonest.examples and f.name == commonest.name]
    example = max(listed, key=lambda failure: bool(failure.quote), default=None)
    evidence = example and (f'"{example.quote}"' if example.quote else example.note)
    case_id = (example.key if example else commonest.examples[0]).case_id
    return [
        f"Commonest critical failure: {_shortened(commonest.name)}",
        f"For example, in case {case_id}" + (f": {_shortened(evidence)}" if evidence else ""),
    ]


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_TEXT else line[: _LONGEST_TEXT - 3] + "..."
