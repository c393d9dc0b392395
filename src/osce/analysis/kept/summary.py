"""A large run's last summary, which spares the next report its statistics while the run's file is untouched."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from osce.analysis.kept import code
from osce.analysis.kept.blocks import FOLDER, keep, worth_keeping
from osce.analysis.reading import Reader
from osce.analysis.summarise import summarise
from osce.analysis.summary import Summary
from osce.core.hashing import digest
from osce.runs.store import FILE


def kept_summary(reader: Reader, by: Sequence[str] = ()) -> Summary:
    """The same as `summarise`."""
    state = _state_of(reader.store.folder) if worth_keeping(reader) else None
    if state is None:
        return summarise(reader, by)
    setup, file = reader.setup, reader.store.folder / FOLDER / "summary"
    # The summary names the folder in the commands that it suggests.
    view = [str(reader.store.folder), reader.view, reader.revision, setup.options, list(by)]
    key = digest([state, code.version_for(setup.track), view])
    with suppress(OSError, ValueError), file.open(encoding="utf-8") as kept:
        if kept.readline().strip() == key:
            return Summary.model_validate_json(kept.read())
    summary = summarise(reader, by)
    with suppress(ValueError):  # a value has no form in JSON
        text = summary.model_dump_json()
        if Summary.model_validate_json(text) == summary:
            keep(file, f"{key}\n{text}".encode())
    return summary


def _state_of(folder: Path) -> list[int] | None:
    """What changes whenever the run does. None if its newest rows may be in a log beside the file."""
    try:
        logs = [folder / f"{FILE}{suffix}" for suffix in ("-wal", "-journal")]
        if any(log.exists() and log.stat().st_size for log in logs):
            return None
        found = (folder / FILE).stat()
    except OSError:
        return None
    return [found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns]
