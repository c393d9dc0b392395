"""Makes a run's summary and page. Their libraries are imported on use, so that a run's first call goes out sooner."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from osce.analysis.summary import Summary
from osce.api import Run
from osce.cli import collector
from osce.core.errors import InputError
from osce.core.importing import wanted_later

log = logging.getLogger("osce")

_FOR_THE_REPORT = ("osce.analysis.kept.summary", "osce.reports.html")
wanted_later.update([*_FOR_THE_REPORT, "osce.reports.brief", "osce.analysis.gate.gating"])


@cache
def prepare() -> None:
    """Its libraries are loaded while the last calls are awaited, when that delays nothing."""
    with collector.paused():
        for module in _FOR_THE_REPORT:
            import_module(module)


class Written(NamedTuple):
    summary: Summary
    page: Path | None
    complete: bool
    track_notices: Sequence[str]


def write_page(run: Run, by: Sequence[str] = ()) -> Written:
    """Summarise a run and write report.html. This comes before any printing, which can fail."""
    from osce.analysis.kept.summary import kept_summary
    from osce.reports.html import write_report

    with collector.paused(), run.reader() as reader:
        summary, page = kept_summary(reader, by), None
        try:
            page = write_report(reader, summary)
        except InputError as error:
            log.warning("The report's page was not written: %s", error)
        return Written(summary, page, summary.complete and not reader.store.unread(), reader.track.notices())
