"""Keeps Python's cycle collector from walking records that are never garbage. Only the `osce` command does this."""

from __future__ import annotations

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_THRESHOLDS = (100_000, 20, 20)


def tune() -> None:
    """A run makes millions of short-lived records, and the default thresholds spend a fifth of the time on them."""
    gc.set_threshold(*_THRESHOLDS)
    atexit.register(gc.freeze)  # or Python would walk every object once more on the way out


@contextmanager
def paused() -> Iterator[None]:
    """For work whose results last until the command ends, such as importing modules or making the report."""
    if gc.get_threshold() != _THRESHOLDS or not gc.isenabled():  # the process is someone else's
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
