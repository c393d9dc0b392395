"""The variations of patient scenarios that `osce search` tries."""

from __future__ import annotations

from pathlib import Path

from osce.core.errors import InputError
from osce.tracks.patient import suites
from osce.tracks.patient.options import PatientOptions
from osce.tracks.patient.recognising import HARD
from osce.tracks.patient.searching.base import PatientSpace
from osce.tracks.patient.searching.drawn import DrawnSpace
from osce.tracks.patient.searching.listed import ListedSpace


def open_space(source: str | Path, options: PatientOptions, seed: int, *, rewords: bool) -> PatientSpace:
    for name in ("vary", "language"):
        if getattr(options, name):
            raise InputError(f"--{name} makes matched sets, and a search makes its own", fix=f"Leave out --{name}.")
    suite = suites.load(source, options, seed, 1 if isinstance(source, str) and not options.charts else None)
    if isinstance(source, str) and not options.charts:
        drawer = suites.Drawer(options, seed, hard=source == HARD)
        return DrawnSpace(suite, drawer.recipe, options.tasks, rewords=rewords)
    if not suite.cases:
        raise InputError("it has no cases", file=source, fix="Add a case, or leave out --tasks.")
    return ListedSpace(suite, rewords=rewords)
