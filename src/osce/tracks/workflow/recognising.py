"""Whether a suite is this track's. Most suites are put to it, so it imports nothing of the track."""

from __future__ import annotations

from pathlib import Path

from osce.files import peek

BUNDLED = ("workflow",)


def recognises(path: Path) -> bool:
    names = peek(path) if path.is_file() else frozenset()
    return "records" in names and bool(names & {"policy", "route", "key"})
