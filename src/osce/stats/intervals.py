"""Intervals for means and rates, over families."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from osce.core.scores import Metric
from osce.stats._distributions import beta_quantile, t_quantile
from osce.stats._families import (
    ROUNDING,
    Bounds,
    Families,
    FamilyMeans,
    Numbers,
    Uncertainty,
    enclosing,
    numbers,
    sampling_weights,
    tail_of,
    threshold,
)

_MOST_FAMILIES = 1e9
_CAUTIOUS_FADING = 0.7  # set with tests/stats/simulate_decisions.py


class Interval(NamedTuple):
    """An estimate from `n` values in `families` families. `low` and `high` are None together, or not at all."""

    value: float | None
    low: float | None
    high: float | None
    n: int
    families: int


def mean_interval(
    values: Numbers,
    families: Families,
    *,
    weights: Numbers | None = None,
    bounds: Bounds = (None, None),
    level: float = 0.95,
) -> Interval:
    """The mean, with a cluster-robust (CR2) t interval that is lengthened on the side of any skew.

    `bounds` are the least and greatest values possible; the mean is never clipped to them. If every family has
    the same mean, only both bounds can say how far off it may be, and without them there is no interval.
    """
    array, tail = numbers(values, "values"), tail_of(level)
    if not len(array):
        return Interval(None, None, None, 0, 0)
    grouped = FamilyMeans.of(array, families, None if weights is None else sampling_weights(weights, len(array)))
    spread = Uncertainty.of(grouped, enclosing(bounds, array))
    if spread is None:
        return Interval(grouped.mean, None, None, len(array), grouped.count)
    return Interval(grouped.mean, spread.limit(-1, tail), spread.limit(1, tail), len(array), grouped.count)


def rate_interval(
    values: Numbers, families: Families, *, weights: Numbers | None = None, level: float = 0.95, cautious: bool = False
) -> Interval:
    """The rate of events (values from 0 to 1), with a Korn-Graubard interval.

    With one value a family, it is Clopper-Pearson's. With no events, or only events, each family counts once.
    `cautious` assumes more correlation within families while few of them show the rarer outcome.
    """
    array, tail = numbers(values, "values"), tail_of(level)
    n = len(array)
    if not n:
        return Interval(None, None, None, 0, 0)
    if array.min() < 0 or array.max() > 1:
        raise ValueError("the values of a rate must be from 0 to 1")
    checked = None if weights is None else sampling_weights(weights, n)
    grouped = FamilyMeans.of(array, families, checked)
    rate = grouped.mean
    if grouped.count < 2:
        return Interval(rate, None, None, n, 1)
    independent = n if checked is None else math.fsum(checked) ** 2 / math.fsum(checked * checked)
    # Few families with the rarer outcome cannot show how it clusters, so a correlation is assumed: 1 with none,
    # and fading fast. Otherwise a first failure would make the interval far shorter than no failure does.
    seen = int(min(np.count_nonzero(grouped.means > ROUNDING), np.count_nonzero(grouped.means < 1 - ROUNDING)))
    correlation = (1 - seen / grouped.count) / (1 + seen) ** (_CAUTIOUS_FADING if cautious else 2)
    size = 1 / (correlation / grouped.effective + (1 - correlation) / independent)
    if seen:
        variance = grouped.variance * (n - 1) / n
        measured = min(independent, rate * (1 - rate) / variance) if variance > 0 else independent
        df = max(1.0, grouped.effective - 1)
        size = min(size, measured * (t_quantile(n - 1, tail) / t_quantile(df, tail)) ** 2)
    return Interval(rate, _rate_limit(rate, size, -1, tail), _rate_limit(rate, size, 1, tail), n, grouped.count)


def interval_of(metric: Metric, values: Numbers, families: Families) -> Interval:
    """The interval that a metric's kind calls for."""
    if metric.kind == "rate":
        # Looking several times would seize on the samples whose few failures happen not to cluster.
        return rate_interval(values, families, level=metric.level, cautious=metric.level > 0.95)
    return mean_interval(values, families, bounds=(metric.low, metric.high), level=metric.level)


def families_needed(
    interval: Interval, limit: float, *, at_least: bool, rate: bool = False, level: float = 0.95
) -> int | None:
    """About how many families in all would put the interval above (`at_least`) or below the limit.

    It assumes that the estimate stays where it is. Pass `rate=True` for an interval from `rate_interval`.
    None if no number would do (the estimate is at or on the wrong side of the limit) or there is no interval.
    """
    value, end, side = interval.value, interval.low if at_least else interval.high, -1 if at_least else 1
    if value is None or end is None or side * (limit - value) <= 0:
        return None
    now, tail = interval.families, tail_of(level)
    if side * (limit - end) >= 0:
        return now

    def size_for(target: float) -> float:
        return threshold(lambda size: side * (target - _rate_limit(value, size, side, tail)), 1e-3, 1e12)

    def reach(count: float) -> float:
        return t_quantile(count - 1, tail) / math.sqrt(count)

    if rate:
        needed = now * size_for(limit) / size_for(end)
    else:
        wanted = reach(now) * (limit - value) / (end - value)
        needed = threshold(lambda count: wanted - reach(count), now, _MOST_FAMILIES)
    return max(now + 1, math.ceil(needed)) if needed < _MOST_FAMILIES else None


def _rate_limit(rate: float, size: float, side: int, tail: float) -> float:
    """One end of the Clopper-Pearson interval, for a sample size that need not be whole."""
    events, others = rate * size, (1 - rate) * size
    if side < 0:
        return beta_quantile(events, others + 1, tail) if rate > 0 else 0.0
    return beta_quantile(events + 1, others, 1 - tail) if rate < 1 else 1.0
