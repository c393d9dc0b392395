"""Reducing values to one mean and one share for each family, and the uncertainty that follows from those."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from osce.stats._distributions import normal_quantile, t_quantile

Array: TypeAlias = NDArray[np.float64]
Numbers: TypeAlias = Sequence[float] | NDArray[Any]
Families: TypeAlias = Sequence[Hashable] | NDArray[Any]
Bounds: TypeAlias = tuple[float | None, float | None]

# Relative differences below this are rounding, not variation.
ROUNDING = 1e-12


def numbers(values: Numbers, name: str, length: int | None = None) -> Array:
    """A flat array of finite numbers. A missing value is the caller's to leave out and count."""
    array = np.asarray(values, dtype=float)
    if array.ndim != 1 or not np.isfinite(array).all():
        raise ValueError(f"{name} must be a flat sequence of finite numbers")
    if length is not None and len(array) != length:
        raise ValueError(f"expected {length} {name}, got {len(array)}")
    return array


def sampling_weights(weights: Numbers | None, length: int) -> Array:
    """Checked weights, or ones."""
    if weights is None:
        return np.ones(length)
    array = numbers(weights, "weights", length)
    if (array <= 0).any():
        raise ValueError("weights must be above zero")
    return array


def family_codes(families: Families, length: int) -> NDArray[np.intp]:
    """Number the families from 0, in order of appearance."""
    if len(families) != length:
        raise ValueError(f"expected {length} families, one for each value, got {len(families)}")
    if isinstance(families, np.ndarray) and families.dtype.kind == "i" and (np.diff(families) >= 0).all():
        return np.cumsum(np.diff(families, prepend=families[:1]) > 0, dtype=np.intp)
    names = families.tolist() if isinstance(families, np.ndarray) else families
    if len(distinct := dict.fromkeys(names)) == length:  # as with questions that each stand alone
        return np.arange(length)
    codes = dict(zip(distinct, range(length), strict=False))
    return np.fromiter(map(codes.__getitem__, names), np.intp, length)


def tail_of(level: float) -> float:
    """The probability left beyond each end of an interval."""
    if not 0 < level < 1:
        raise ValueError(f"level must be between 0 and 1, not {level}")
    return (1 - level) / 2


def unseen_share(families: float, tail: float) -> float:
    """The largest share of families that a sample of this many could have missed altogether."""
    return -math.expm1(math.log(tail) / families)


def threshold(excess: Callable[[float], float], low: float, high: float) -> float:
    """The least positive number in a range at which a rising function is above zero, or else the top of the range."""
    below = above = math.nan
    moved = 0
    for step in range(100):
        if high - low <= 1e-13 * high:
            break
        # Halving is safe, and once both ends are known, false position (the Illinois kind) needs far fewer steps.
        share = below / (below - above) if 4 <= step < 30 and below < 0 < above < math.inf else 0.5
        middle = min(max(low * (high / low) ** share, low * (1 + 4e-14)), high * (1 - 4e-14))
        if (found := excess(middle)) > 0:
            high, above, below, moved = middle, found, below / 2 if moved > 0 else below, 1
        else:
            low, below, above, moved = middle, found or -1e-300, above / 2 if moved < 0 else above, -1
    return high


@dataclass(frozen=True)
class FamilyMeans:
    """Each family's mean and share of the total weight, in an order that does not depend on the input's."""

    means: Array
    shares: Array
    mean: float

    @classmethod
    def of(cls, values: Array, families: Families, weights: Array | None = None) -> FamilyMeans:
        # Sums are taken in sorted order, so that shuffling the input cannot change even the last digit.
        order = np.argsort(values) if weights is None else np.lexsort((weights, values))
        codes, values = family_codes(families, len(values))[order], values[order]
        weights = np.ones(len(values)) if weights is None else weights[order]
        sizes, totals = np.bincount(codes, weights), np.bincount(codes, weights * values)
        order = np.lexsort((totals, sizes))
        sizes, totals = sizes[order], totals[order]
        mean = min(max(totals.sum() / sizes.sum(), values[0]), values[-1])
        return cls(totals / sizes, sizes / sizes.sum(), float(mean))

    @property
    def count(self) -> int:
        return len(self.means)

    @property
    def effective(self) -> float:
        """Kish's effective number of families: fewer than their count when sizes differ."""
        return 1 / float(np.square(self.shares).sum())

    @property
    def residuals(self) -> Array:
        """Each family's part in the mean's error, with the CR2 correction for its leverage."""
        return self.shares * (self.means - self.mean) / np.sqrt(np.maximum(1 - self.shares, ROUNDING))

    @property
    def variance(self) -> float:
        return float(np.square(self.residuals).sum())

    @property
    def df(self) -> float:
        """Satterthwaite's degrees of freedom for the CR2 variance, if each family were a single observation."""
        a = np.square(self.shares) / np.maximum(1 - self.shares, ROUNDING)
        u = 0.5 / self.effective - self.shares
        # The residuals' covariance is I + u1' + 1u', so both traces need only sums over families.
        trace = (a * (1 + 2 * u)).sum()
        squares = (a * a * (1 + 4 * u)).sum() + 2 * a.sum() * (a * u * u).sum() + 2 * (a * u).sum() ** 2
        return float(min(max(trace**2 / squares, 1), self.count - 1)) if squares > 0 else 1.0

    @property
    def tied(self) -> float:
        """The share of the other families whose mean equals the commonest one: 0 if all differ, 1 if none does."""
        ordered = np.sort(self.means)
        steps = np.flatnonzero(np.diff(ordered) > ROUNDING * max(1.0, -ordered[0], ordered[-1]))
        longest = np.diff(np.concatenate(([-1], steps, [self.count - 1]))).max()
        return float(longest - 1) / (self.count - 1)


@dataclass(frozen=True)
class Uncertainty:
    """All that a mean's interval depends on, so that it can be had at any level."""

    mean: float
    error: float
    df: float
    families: float
    tied: float
    skews: tuple[float, ...]
    bounds: Bounds

    @classmethod
    def of(cls, grouped: FamilyMeans, bounds: Bounds) -> Uncertainty | None:
        """None when the data cannot support an interval: one family, or no variation and no known range."""
        if grouped.count < 2:
            return None
        (least, most), tied = bounds, grouped.tied
        if tied == 1 and (least is None or most is None or least >= most):
            return None
        parts = np.zeros(1) if tied == 1 else grouped.residuals
        return cls.from_parts(grouped.mean, parts, grouped.df, grouped.effective, tied, bounds)

    @classmethod
    def from_parts(
        cls, mean: float, parts: Array, df: float, families: float, tied: float, bounds: Bounds
    ) -> Uncertainty:
        """From each family's part in the error of the mean."""
        error = math.sqrt(np.square(parts).sum())
        seen = float((np.square(parts) * parts).sum()) / error**3 if error**3 > 0 else 0.0
        # A sample that missed the long tail looks symmetric, but its nearness to a bound gives the skew away.
        nearness = sum(error / (mean - bound) for bound in bounds if bound is not None and bound != mean)
        return cls(mean, error, df, families, tied, (seen, max(-1.5, min(1.5, 3 * nearness))), bounds)

    def limit(self, side: int, tail: float) -> float:
        """The lower (side -1) or upper (side 1) end of the interval."""
        t = t_quantile(self.df, tail)
        z = normal_quantile(tail)
        # The first Cornish-Fisher term of the t statistic. It is too noisy to be allowed to shorten a side.
        skew = max([0.0, *(side * skew for skew in self.skews)])
        reach = self.error * (t + skew * (2 * z * z + 1) / 6)
        bound = self.bounds[side > 0]
        if bound is None:
            return self.mean + side * reach
        # When most families agree exactly, their spread says little of a rare kind that was not drawn.
        unseen = self.tied**3 * unseen_share(self.families, tail) * abs(bound - self.mean)
        end = self.mean + side * math.hypot(reach, unseen)
        return min(end, bound) if side > 0 else max(end, bound)


def enclosing(bounds: Bounds, values: Array) -> Bounds:
    """The bounds, moved out to any value that lies beyond them."""
    least, most = bounds
    return (
        None if least is None else float(min(least, values.min())),
        None if most is None else float(max(most, values.max())),
    )
