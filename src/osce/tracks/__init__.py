"""The kinds of examination, and how a suite is matched to one."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from osce.core.errors import InputError, suggest
from osce.core.plugins import Registry
from osce.core.track import Options, Track
from osce.files import check_readable, validate

log = logging.getLogger("osce")

AnyTrack = Track[Any, Any]

TRACKS: Registry[type[AnyTrack]] = Registry(
    "osce.tracks",
    "track",
    {
        "patient": "osce.tracks.patient.track:PatientTrack",
        "workflow": "osce.tracks.workflow.track:WorkflowTrack",
        "rubric": "osce.tracks.rubric.track:RubricTrack",
        "qa": "osce.tracks.qa.track:QaTrack",
    },
)

NAMES = tuple(TRACKS.bundled)
"""The bundled tracks, in the order in which they are asked to recognise a file. `qa` reads the loosest tables."""


def track_type(name: str) -> type[AnyTrack]:
    found = TRACKS.get(name)
    if not (isinstance(found, type) and issubclass(found, Track)):
        raise InputError(f"{name} is not a track", fix="Name a subclass of osce.Track.")
    if found.__abstractmethods__ or not hasattr(found, "name"):
        lacking = ", ".join(sorted(found.__abstractmethods__)) or "name"
        raise InputError(f"the track {name} lacks {lacking}", fix="A track defines name, load, conduct and criteria.")
    return found


def usable_tracks(*, warn: bool = False) -> Iterator[str]:
    """Installed plug-ins come first, because their files are the more particular. A broken one stops no other."""
    for name in TRACKS.installed():
        try:
            track_type(name)
        except InputError as error:
            log.log(logging.WARNING if warn else logging.DEBUG, "%s", error)
        else:
            yield name
    yield from NAMES


def options_type(name: str) -> type[Options]:
    """A track's options. Every command needs the bundled tracks' flags, so those are imported without the track."""
    if name not in NAMES:
        return track_type(name).options_type
    found: type[Options] = getattr(import_module(f"osce.tracks.{name}.options"), f"{name.title()}Options")
    return found


def open_track(name: str, options: Mapping[str, Any] | None = None, *, origin: str | Path | None = None) -> AnyTrack:
    kind = track_type(name)
    for key in options or ():
        if key not in kind.options_type.model_fields:
            raise InputError(
                f"the {kind.name} track has no option {key!r}",
                file=origin,
                fix=suggest(key, kind.options_type.model_fields),
            )
    track = kind(validate(kind.options_type, dict(options or {}), file=origin or "options"))
    track.reference = name
    return track


class _Recogniser(NamedTuple):
    bundled: Sequence[str]
    recognises: Callable[[Path], bool]


def _recogniser(name: str) -> _Recogniser:
    """The two largest tracks are asked first, so they can say that a suite is not theirs without being imported."""
    if name in NAMES[:2]:
        module = import_module(f"osce.tracks.{name}.recognising")
        return _Recogniser(module.BUNDLED, module.recognises)
    return _Recogniser(track_type(name).bundled, track_type(name).recognises)


def identify(suite: str | Path, track: str | None = None) -> tuple[str, str | Path]:
    """The track of a suite, and the suite as `Track.load` takes it: a bundled name, or a path."""
    path, names = Path(suite), [track] if track else list(usable_tracks(warn=True))
    if isinstance(suite, str) and not path.is_file():
        for name in names:
            if suite in _recogniser(name).bundled:
                return name, suite
    if not path.exists():
        bundled = [suite for name in names for suite in _recogniser(name).bundled]
        raise InputError("there is no such file or bundled suite", file=suite, fix=suggest(str(suite), bundled))
    for name in names:
        if track or _recogniser(name).recognises(path):
            return name, path
    hint = check_readable(path) if path.is_file() else ""
    raise InputError(
        "it is not a suite of any track",
        file=suite,
        fix=f"Name the track with --track ({', '.join(names)}) to see what that track misses in it. {hint}".strip(),
    )
