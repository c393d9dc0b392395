"""Tells whether kept results came from the code that is running now."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from pydantic import VERSION as PYDANTIC_VERSION

from osce.core.version import LOADED_AT
from osce.tracks import NAMES


def version_for(track: str) -> str | None:
    """None if it cannot be known: a plug-in's code could change unseen, and ours may be newer than what is loaded."""
    if track not in NAMES or _changed_at() > LOADED_AT:
        return None
    return f"{_changed_at()} {PYDANTIC_VERSION}"


@cache
def _changed_at() -> int:
    latest = 0
    for folder, subfolders, names in os.walk(Path(__file__).parents[2]):
        subfolders[:] = [name for name in subfolders if name != "__pycache__"]
        latest = max([latest, *(Path(folder, name).stat().st_ctime_ns for name in names)])
    return latest
