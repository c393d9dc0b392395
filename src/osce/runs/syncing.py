"""Moves a run's write-ahead log into its file in a thread, so that calls do not wait for the disk."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from osce.core.errors import OsceError
from osce.runs.store import Store

_SECONDS_BETWEEN = 0.2


@contextmanager
def syncing(folder: Path) -> Iterator[None]:
    """The run's own commits still do this when the log is full, and then find little left to do."""
    ended = threading.Event()

    def sync() -> None:
        # A fault of the disk is left for the run's own next write to meet and report.
        with suppress(OsceError, sqlite3.Error), Store(folder) as store:
            while not ended.wait(_SECONDS_BETWEEN):
                store.database.execute("PRAGMA wal_checkpoint(PASSIVE)")

    thread = threading.Thread(target=sync, name="osce-sync", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
