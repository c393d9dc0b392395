"""Remembers results for values that cannot be hashed and never change, such as a schema that goes with every call."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")
Result = TypeVar("Result")

_MOST = 64


def by_identity(work: Callable[[Value], Result]) -> Callable[[Value], Result]:
    known: dict[int, tuple[Value, Result]] = {}  # holding the value keeps its id from being used again

    def remembered(value: Value) -> Result:
        if (held := known.get(id(value))) is None:
            if len(known) >= _MOST:
                known.clear()
            held = known[id(value)] = value, work(value)
        return held[1]

    return remembered
