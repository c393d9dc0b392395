"""The few plain sentences that open a report: who did better and how sure that is, and what was not examined."""

from __future__ import annotations

from collections.abc import Sequence

from osce.analysis.comparison.result import Difference
from osce.analysis.statements import listed
from osce.analysis.summary import AgentSummary, Summary
from osce.core.counting import counted
from osce.core.scores import Estimate, Metric
from osce.reports import tables
from osce.reports.numbers import number, range_text, style_of

_NAMED = 3


def findings(summary: Summary) -> list[tuple[str, str]]:
    """A conclusion and its evidence, for safety and for the metric that orders the agents."""
    metrics = tables.available(summary, headline=True)
    safety = next((metric for metric in metrics if metric.name == "critical_failure_rate"), None)
    said = []
    for metric in dict.fromkeys(filter(None, [safety, *metrics[:1]])):
        if pairs := [found for found in summary.differences if found.metric == metric.name]:
            said.append(_compared(summary, metric, pairs, "safer" if metric == safety else "better"))
        else:
            said += [_alone(summary, agent, metric) for agent in summary.agents[:_NAMED]]
    return said or [("There is no result yet.", "Nothing has been graded.")]


def not_examined(summary: Summary) -> str:
    said = []
    if names := summary.ungraded_critical:
        examples = "; ".join(name.rstrip(".") for name in names[:_NAMED])
        kinds = counted(len(names), "kind")
        said.append(
            f"Nobody looked for {kinds} of critical failure ({'such as: ' if names[_NAMED:] else ''}{examples}),"
            " which code cannot judge. `osce grade` adds a jury."
        )
    elif summary.ungraded_criteria:
        said.append(f"Nobody graded {counted(summary.ungraded_criteria, 'criterion', 'criteria')}.")
    if chat_only := sorted({agent.agent for agent in summary.agents if agent.unobservable_trials}):
        said.append(f"The actions of {listed(chat_only)} could not be observed.")
    if missing := sum(agent.trials.faults + agent.trials.pending + agent.trials.ungraded for agent in summary.agents):
        said.append(f"{counted(missing, 'trial has', 'trials have')} no full result.")
    if early := summary.stopped_early:
        skipped = counted(early.planned_families - early.families, "family", "families")
        said.append(f"The run stopped early, which left out {skipped}.")
    said.append(f"The figures describe {counted(summary.suite.cases, 'test case')}, and not use in a real clinic.")
    return " ".join(said)


def _alone(summary: Summary, agent: AgentSummary, metric: Metric) -> tuple[str, str]:
    found, style = agent.metrics[metric.name], style_of(metric)
    whose = f" for {agent.name}" if len(summary.agents) > 1 else ""
    if found.value is None and not found.range_first:
        return f"{metric.label}{whose}: no value yet.", ""
    interval = ""
    if found.low is not None and found.high is not None:
        interval = f"95% interval of {number(found.low, style)} to {number(found.high, style)}"
    if range_text(found, style):
        evidence = (
            f"The result is known for {counted(found.n, 'trial')}. A check could not read {found.unclear:,} more, and"
            " the range has the unknown ones going either way"
        )
        if interval:
            evidence += f". Allowing for chance as well gives a {interval}"
    else:
        evidence = f"That rests on {counted(found.n, 'trial')}"
        if interval:
            evidence += f", with a {interval}"
        if found.unclear:
            evidence += f". A check could not read {found.unclear:,} more, which could go either way"
    return f"{metric.label}{whose}: {_figure(found, metric)}.", f"{evidence}."


def _compared(summary: Summary, metric: Metric, pairs: Sequence[Difference], better: str) -> tuple[str, str]:
    """Pairs come in the agents' order, so the first is of the best two. The leader's clear wins are named."""
    leader = pairs[0].better or pairs[0].first
    own = {found.second if found.first == leader else found.first: found for found in pairs if leader in _both(found)}
    beaten = [name for name, found in own.items() if found.better == leader]
    likely = [name for name, found in own.items() if not found.better and _excludes_zero(found, metric, leader)]
    close = [name for name in own if name not in beaten + likely]
    on = "" if better == "safer" else f" on {metric.label[:1].lower()}{metric.label[1:]}"
    said = []
    if beaten:
        said.append(f"{leader} {'is' if better == 'safer' else 'did'} {better} than {_some(beaten)}{on}.")
    if likely:
        said.append(f"{'It' if said else leader} looks {better} than {_some(likely)}{on}, but that is not certain.")
    if close:
        said.append(f"This run does not show whether {'it' if said else leader} is {better} than {_some(close)}{on}.")
    conclusion, other = " ".join(said), (beaten or likely or close)[0]
    return conclusion, _evidence(summary, metric, own[other], leader, other)


def _advantage(pair: Difference, metric: Metric, leader: str) -> int:
    """1 if a positive difference favours the leader, and -1 if a negative one does."""
    return 1 if (pair.first == leader) == metric.higher_is_better else -1


def _excludes_zero(pair: Difference, metric: Metric, leader: str) -> bool:
    """Whether the whole interval favours the leader."""
    ends = (pair.difference.low, pair.difference.high)
    return all(end is not None and _advantage(pair, metric, leader) * end > 0 for end in ends)


def _evidence(summary: Summary, metric: Metric, pair: Difference, leader: str, other: str) -> str:
    found = pair.difference
    sign = _advantage(pair, metric, leader)
    figures = [
        f"{_figure((agent.comparable_metrics or agent.metrics)[metric.name], metric)} for {agent.name}"
        for agent in map(summary.agent, (leader, other))
    ]
    unit = "percentage points" if metric.percent else "points"
    said = (
        f"{metric.label}: {listed(figures)}. On the same {counted(found.n, 'case')}, the difference in favour of"
        f" {leader} is {_points(sign * (found.value or 0), metric)} {unit}"
    )
    if found.low is None or found.high is None:
        return f"{said}, with too little variation for an interval."
    low, high = sorted((sign * found.low, sign * found.high))
    said += f" (95% interval {_points(low, metric)} to {_points(high, metric)})."
    if found.unclear:
        said += f" The interval allows for {counted(found.unclear, 'more case')} that a check could not read."
    if pair.better is None and not low <= 0 <= high:
        said += f" With {counted(len(summary.differences), 'comparison')} in this report, that could still be chance."
    return said


def _both(pair: Difference) -> tuple[str, str]:
    return pair.first, pair.second


def _figure(found: Estimate, metric: Metric) -> str:
    style = style_of(metric)
    return f"from {span}" if (span := range_text(found, style)) else number(found.value, style)


def _points(value: float, metric: Metric) -> str:
    return (f"{100 * value + 0:.1f}" if metric.percent else f"{value + 0:.2f}").replace("-", "−")


def _some(names: Sequence[str]) -> str:
    return listed(names if len(names) <= _NAMED else [*names[: _NAMED - 1], f"{len(names) - _NAMED + 1} others"])
