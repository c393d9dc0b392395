"""Time-outs that leave out the time for which osce itself was too busy to take a reply."""

from __future__ import annotations

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import Any

_TICK = 0.05
"""Seconds between looks at the deadlines, and at how late the event loop is running."""


def deadline(seconds: float) -> AbstractAsyncContextManager[None]:
    """Like `asyncio.timeout`, but the count pauses while the event loop is held up, as by a slow check."""
    return _Deadline(seconds)


class _Clock:
    """One event loop's time, less how late its timers have fired. It runs while any deadline is open."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.ends: dict[asyncio.Timeout, float] = {}
        self._loop, self._stalled = loop, 0.0
        self.timer = loop.call_later(_TICK, self._tick)

    def now(self) -> float:
        return min(self._loop.time(), self.timer.when()) - self._stalled

    def _tick(self) -> None:
        now = self.now()
        self._stalled = self._loop.time() - now
        self.timer = self._loop.call_later(_TICK, self._tick)
        for timeout, end in self.ends.items():
            if end <= now and timeout.when() is None:
                timeout.reschedule(self._loop.time())


_clocks: dict[asyncio.AbstractEventLoop, _Clock] = {}


class _Deadline:
    def __init__(self, seconds: float) -> None:
        self._seconds, self._timeout = seconds, asyncio.timeout(None)

    async def __aenter__(self) -> None:
        await self._timeout.__aenter__()
        self._loop = asyncio.get_running_loop()
        if (clock := _clocks.get(self._loop)) is None:
            clock = _clocks[self._loop] = _Clock(self._loop)
        clock.ends[self._timeout] = clock.now() + self._seconds

    async def __aexit__(self, *raised: Any) -> None:
        ends = _clocks[self._loop].ends
        del ends[self._timeout]
        if not ends:
            _clocks.pop(self._loop).timer.cancel()
        await self._timeout.__aexit__(*raised)
