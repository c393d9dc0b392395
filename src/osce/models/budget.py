"""Limits on calls and money, over all roles together and over the whole life of a run."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from itertools import accumulate

from osce.core.counting import counted
from osce.core.errors import LimitReached

DEFAULT_TOKEN_CAP = 4096
"""The cap that a reply starts with under a budget, when the model's settings give none."""


class Budget:
    """Reserves each call's worst case before it is sent, so that calls in flight cannot overspend."""

    def __init__(self, usd: float | None, max_calls: int | None, *, calls: int = 0, spent: float = 0.0) -> None:
        self.usd, self.max_calls = usd, max_calls
        self.calls, self.spent = calls, spent
        self._reserved = 0.0
        self.in_flight = 0
        self._settled = asyncio.Event()

    @property
    def limited(self) -> bool:
        return self.usd is not None or self.max_calls is not None

    async def reserve(self, worst: float) -> None:
        while self.usd is not None and self.spent + self._reserved + worst > self.usd:
            if not self.in_flight:
                raise self._out_of_money(worst)
            self._settled.clear()
            await self._settled.wait()
        if self.max_calls is not None and self.calls >= self.max_calls:
            raise self._out_of_calls()
        self.calls += 1
        self.in_flight += 1
        self._reserved += worst

    def release(self, worst: float) -> None:
        """Give back a reservation whose call was never sent."""
        self.calls -= 1
        self.settle(worst, 0.0)

    def settle(self, worst: float, cost: float | None) -> None:
        self.in_flight -= 1
        self._reserved = self._reserved - worst if self.in_flight else 0.0
        self.spent += worst if cost is None else cost
        self._settled.set()

    def how_many_fit(self, worst_costs: Sequence[float]) -> int:
        """How many of these calls, from the first, can be sent together. Raises `RunStopped` if not even one can."""
        for number, total in enumerate(accumulate(worst_costs)):
            over_budget = self.usd is not None and self.spent + self._reserved + total > self.usd
            if over_budget or (self.max_calls is not None and self.calls + number >= self.max_calls):
                if not number:
                    raise self._out_of_money(total) if over_budget else self._out_of_calls()
                return number
        return len(worst_costs)

    def _out_of_money(self, worst: float) -> LimitReached:
        why = (
            f"The budget of ${self.usd:g} is reached: up to ${self.spent:.4f} is spent, and the next call"
            f" could cost ${worst:.4f}."
        )
        return LimitReached(why, "--budget", "USD")

    def _out_of_calls(self) -> LimitReached:
        calls = counted(self.max_calls or 0, "call")
        return LimitReached(f"The limit of {calls} is reached.", "--max-calls", "N")
