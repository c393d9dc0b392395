"""Deciding on intervals: a limit on a metric, and a margin on its change since a baseline."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any

from osce.analysis.bounds import bounds_of
from osce.analysis.comparison.matching import by_case
from osce.analysis.gate.result import Decision, Outcome
from osce.analysis.gate.rules import Limit, Margin
from osce.analysis.results import clipped, scores_of
from osce.core.counting import counted
from osce.core.scores import Estimate, Metric, Score, ScoredTrial
from osce.stats.intervals import Interval, families_needed, interval_of
from osce.stats.paired import paired_difference

CRITICAL = "critical_failure_rate"
_OPEN = "missing, unclear, disputed or unobservable"
_MOST_COPIED = 20_000


def coverage(agent: str, limit: Limit, trials: Sequence[ScoredTrial], unsettled: int = 0) -> Decision:
    """A count of this run, and so exact. `unsettled` trials lack a verdict that no grader of the run will give."""
    whole = sum(trial.graded for trial in trials) - unsettled

    def holds(count: int) -> bool:
        return count / len(trials) >= limit.value if limit.at_least else count / len(trials) <= limit.value

    reason = f"{whole:,} of {counted(len(trials), 'planned trial')} ended with all their verdicts."
    if unsettled:
        reason += f" In {unsettled:,} more, some criterion was unclear or had no grader."
    outcome: Outcome = "pass" if holds(whole) else "not_enough_evidence" if holds(whole + unsettled) else "fail"
    return Decision(agent=agent, rule=str(limit), outcome=outcome, reason=reason, count=whole)


def within_limit(agent: str, limit: Limit, trials: Sequence[ScoredTrial]) -> Decision:
    metric, scored = limit.metric, scores_of(trials, limit.metric)
    families = [trial.family for trial, _ in scored]

    def interval(values: Sequence[float], copies: int) -> Interval:
        return interval_of(metric, [*values] * copies, _copied(families, copies))

    found = _decide([score for _, score in scored], interval, metric, limit.value, limit.at_least, paired=False)
    ungraded = not any(trial.graded for trial, _ in scored) and any(score.value is None for _, score in scored)
    if ungraded and found["outcome"] == "pass":
        # Cases with no critical criterion have a value before anyone grades. They alone must not pass a gate.
        found = {"outcome": "not_enough_evidence", "reason": "No trial has all its verdicts. Grade the run."}
    lowest, highest = metric.clip or (metric.low, metric.high)
    edge = highest if limit.at_least else lowest
    if found["outcome"] == "not_enough_evidence" and limit.value == edge and found.get("estimate"):
        rule = " To forbid critical failures, use the count rule --max-critical 0." if metric.name == CRITICAL else ""
        what = "zero" if edge == 0 else "a perfect score"
        found["reason"] = (
            f"No interval proves {what}, however many cases there are.{rule or ' Set a limit short of it.'}"
        )
    return Decision(agent=agent, rule=str(limit), percent=metric.percent, **found)


def no_regression(
    agent: str, margin: Margin, trials: Sequence[ScoredTrial], earlier: Sequence[ScoredTrial]
) -> Decision | None:
    metric, family = margin.metric, {trial.key.case_id: trial.family for trial in trials}
    now, before = by_case(trials, metric), by_case(earlier, metric)
    if trials and not (now or before or margin.named):
        return None
    pairs = {id_: (score, before[id_]) for id_, score in now.items() if id_ in before}
    changes = [
        Score(None if a.value is None or b.value is None else a.value - b.value, a.least - b.most, a.most - b.least)
        for a, b in pairs.values()
    ]
    low, high = bounds_of(metric, [end for pair in pairs.values() for s in pair for end in (s.least, s.most)])

    def interval(values: Sequence[float], copies: int) -> Interval:
        # Only the difference matters, so each is written as a pair of scores at the bottom of the scale.
        first, second = [low + max(v, 0) for v in values], [low + max(-v, 0) for v in values]
        families = _copied([family[id_] for id_ in pairs], copies)
        return paired_difference(
            first * copies, second * copies, families, bounds=(low, high), level=metric.level
        ).interval

    allowed = -margin.value if metric.higher_is_better else margin.value
    found = _decide(changes, interval, metric, allowed, metric.higher_is_better, paired=True)
    if not trials:
        found["reason"] = "The run has no unchanged case in common with the baseline."
    sign = 1 if metric.higher_is_better else -1
    worse = sorted((sign * (c.value or 0), id_) for id_, c in zip(pairs, changes, strict=True))
    details = [f"case {id_} is worse by {-change:.3g}" for change, id_ in worse if change < -1e-9]
    return Decision(agent=agent, rule=str(margin), percent=metric.percent, details=details, **found)


def _copied(families: Sequence[str], copies: int) -> list[str]:
    return [f"{copy} {family}" for copy in range(copies) for family in families]


def _decide(
    scores: Sequence[Score],
    interval: Callable[[Sequence[float], int], Interval],
    metric: Metric,
    limit: float,
    at_least: bool,
    *,
    paired: bool,
) -> dict[str, Any]:
    """A pass must hold with open results at their worst, and a fail with them at their best."""
    unsure: dict[str, Any] = {"outcome": "not_enough_evidence"}
    if not scores:
        return unsure | {"reason": "The metric is unavailable: it applies to no trial here."}
    if all(score.value is None and score.least != score.most for score in scores):
        return unsure | {"reason": "The metric has no value: every result is missing, ungraded or unobservable."}
    ends = [score.least for score in scores], [score.most for score in scores]
    if not all(math.isfinite(value) for values in ends for value in values):
        return unsure | {"reason": "Some results are missing, and the metric has no worst value to give them."}
    at_worst, at_their_best = ends if at_least else reversed(ends)
    worst, best = interval(at_worst, 1), interval(at_their_best, 1)
    estimate, at_best = (Estimate(**found._asdict()) for found in (worst, best))
    if not paired:
        estimate, at_best = clipped(estimate, metric), clipped(at_best, metric)
    open_ = sum(score.least != score.most for score in scores)
    allowance = f" It counts {counted(open_, f'{_OPEN} result')} at worst." if open_ else ""
    what, bar = ("The interval of the change", "margin") if paired else ("The interval", "limit")
    unsure["estimate"] = estimate

    def clears(value: float | None) -> bool:
        return value is not None and (value >= limit if at_least else value <= limit)

    def wholly_clears(found: Interval | Estimate) -> bool:
        return clears(found.low) and clears(found.high)

    if wholly_clears(estimate):
        return unsure | {"outcome": "pass", "reason": f"{what} is wholly within the {bar}.{allowance}"}
    if at_best.low is not None and not clears(at_best.low) and not clears(at_best.high):
        even = f", even with {counted(open_, f'{_OPEN} result')} at best" if open_ else ""
        return unsure | {"outcome": "fail", "reason": f"{what} is wholly beyond the {bar}{even}."}
    if estimate.low is None:
        return unsure | {"reason": "There is no interval: it needs at least two families."}
    rate = metric.kind == "rate" and not paired
    needed = families_needed(worst, limit, at_least=at_least, rate=rate, level=metric.level)
    if needed and not rate:
        # The allowance for ties shrinks faster than that estimate assumes, so try copies of these families too.
        counts = range(2, min(needed // worst.families, _MOST_COPIED // len(scores)) + 1)
        at = bisect_left(counts, True, key=lambda copies: wholly_clears(interval(at_worst, copies)))
        needed = counts[at] * worst.families if at < len(counts) else needed
    if open_ and wholly_clears(at_best):
        advice = "With them at best it would pass, so settle them: resume, grade or review the run."
    elif needed is None:
        advice = f"The estimate is at or beyond the {bar}, so more families like these would not make it pass."
    else:
        advice = f"It needs about {needed:,} families like these, and has {worst.families:,}."
    return unsure | {"reason": f"{what} is not wholly within the {bar}.{allowance} {advice}", "families_needed": needed}
