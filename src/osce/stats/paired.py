"""Comparing agents on the same cases."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from osce.stats._distributions import beta_quantile, t_quantile
from osce.stats._families import (
    Bounds,
    Families,
    FamilyMeans,
    Numbers,
    Uncertainty,
    enclosing,
    numbers,
    tail_of,
    threshold,
)
from osce.stats.intervals import Interval

Name = TypeVar("Name", bound=Hashable)

_LEAST_TAIL = 5e-17


class Difference(NamedTuple):
    """First minus second. `p` is below 1 - level exactly when the interval leaves out zero."""

    interval: Interval
    p: float | None


def paired_difference(
    first: Numbers, second: Numbers, families: Families, *, bounds: Bounds = (None, None), level: float = 0.95
) -> Difference:
    """The mean of first minus second. `bounds` are those of the scores: (0, 1) for pass or fail.

    Give both bounds where they are known. They keep a handful of flips from looking significant, and
    without them two agents that never differ get no interval.
    """
    tail = tail_of(level)
    grouped, spread = _differences(first, second, families, bounds)
    if grouped is None:
        return Difference(Interval(None, None, None, 0, 0), None)
    if spread is None:
        return Difference(Interval(grouped.mean, None, None, len(first), grouped.count), None)
    interval = Interval(grouped.mean, spread.limit(-1, tail), spread.limit(1, tail), len(first), grouped.count)
    side = -1 if grouped.mean > 0 else 1
    return Difference(interval, 2 * threshold(lambda t: -side * spread.limit(side, t), _LEAST_TAIL, 0.5))


def smallest_detectable(
    first: Numbers,
    second: Numbers,
    families: Families,
    *,
    bounds: Bounds = (None, None),
    level: float = 0.95,
    power: float = 0.8,
) -> float | None:
    """About the smallest true difference that these families would show, or None if they could show none."""
    if not 0.5 <= power < 1:
        raise ValueError(f"power must be at least 0.5 and below 1, not {power}")
    tail = tail_of(level)
    _, spread = _differences(first, second, families, bounds)
    if spread is None:
        return None
    shift = spread.error * (t_quantile(spread.df, tail) + t_quantile(spread.df, 1 - power))
    span = spread.bounds[1]
    if span is None:
        return shift
    # Agents that seldom differ show little spread, yet a sign test would still need this many families to flip.
    flips = math.ceil(-math.log2(tail))
    share = beta_quantile(flips, spread.families - flips + 1, power) if spread.families >= flips else 1.0
    smallest = math.hypot(shift, spread.tied**3 * share * span)
    return smallest if smallest < span else None


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's adjusted p-values, in the order given. A missing one stays missing and is not counted as a test."""
    tests = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    if not all(0 <= p <= 1 for p, _ in tests):
        raise ValueError("p-values must be from 0 to 1")
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, index) in enumerate(tests):
        highest = max(highest, min(1.0, float(p) * (len(tests) - rank)))
        adjusted[index] = highest
    return adjusted


def p_text(p: float | None) -> str:
    return "n/a" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def rank_ranges(names: Iterable[Name], wins: Iterable[tuple[Name, Name]]) -> dict[Name, tuple[int, int]]:
    """The best and worst rank of each name, from the (better, worse) pairs that differ significantly."""
    best = dict.fromkeys(names, 1)
    worst = dict.fromkeys(best, len(best))
    for better, worse in set(wins):
        best[worse] += 1
        worst[better] -= 1
    return {name: (best[name], worst[name]) for name in best}


def _differences(
    first: Numbers, second: Numbers, families: Families, bounds: Bounds
) -> tuple[FamilyMeans | None, Uncertainty | None]:
    a = numbers(first, "first scores")
    b = numbers(second, "second scores", len(a))
    if not len(a):
        return None, None
    least, most = enclosing(enclosing(bounds, a), b)
    grouped = FamilyMeans.of(a - b, families)
    possible = (None, None) if least is None or most is None else (least - most, most - least)
    return grouped, Uncertainty.of(grouped, possible)
