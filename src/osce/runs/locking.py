"""One process at a time may add to a run."""

from __future__ import annotations

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from osce.core.errors import InputError
from osce.core.importing import working_folder
from osce.runs.database import choose_journal, is_on_network, unwritable
from osce.runs.schema import PAGE_SIZE
from osce.runs.store import FILE, Store

_LOCK = ".lock"
_SECONDS_TO_WAIT = 0.5
"""`is_running` holds the lock for a moment, which must not turn a run away."""


@contextmanager
def exclusive(folder: Path, *, create: bool = False, page_size: int = PAGE_SIZE) -> Iterator[Store]:
    """The run, for the one process that may add trials to it."""
    if folder.name == FILE:
        folder = folder.parent
    if working_folder() != Path.cwd():  # importing a callable changed directory
        folder = working_folder() / folder
    if not create:
        Store(folder).close()
    lock = FileLock(folder.absolute() / _LOCK, timeout=_SECONDS_TO_WAIT, thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InputError(
            "another process is working on this run", file=folder, fix="Wait for it, or stop it."
        ) from None
    except OSError as error:
        fix = "Give another --out." if create else "Work on a copy of it."
        raise InputError(f"it cannot be written ({error.strerror})", file=folder, fix=fix) from error
    try:
        with Store(folder, create=create, page_size=page_size) as store:
            try:
                choose_journal(store.database, folder)
            except sqlite3.OperationalError as error:
                raise unwritable(folder / FILE, error) from error
            if is_on_network(folder):
                logging.getLogger("osce").info(
                    "%s is on a network disk, so it is written in a slower, safer way.", folder
                )
            yield store
    finally:
        lock.release()


def is_running(folder: Path) -> bool:
    """Whether a live process is filling this run. False where that cannot be known, as in a read-only folder."""
    if not (folder / _LOCK).exists():
        return False
    try:
        with FileLock(folder / _LOCK, blocking=False):
            return False
    except Timeout:
        return True
    except OSError:
        return False
