"""A stored run, for reading. Statistics and pages are imported on use, so that a run starts sooner."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from osce.analysis.reading import Reader
from osce.analysis.summary import Summary
from osce.core.errors import InputError
from osce.core.transcript import DEFAULT_ARM, Transcript, TrialKey
from osce.core.verdicts import View
from osce.runs.store import Store


def refresh_report(folder: str | PathLike[str]) -> None:
    """Rewrite report.html after verdicts have changed. They are stored already, so a failure here only warns."""
    try:
        Run(Path(folder)).report()
    except InputError as error:
        logging.getLogger("osce").warning("The report's page was not rewritten, and is out of date: %s", error)


class Run:
    """A run's folder. Reading needs no model, and works while the run is going on.

    `grader` reads only the verdicts of code, the jury or people. `revision` reads an earlier revision of a
    corrected suite. `options` replaces the track's scoring options, such as weights, without changing the run.
    """

    def __init__(
        self,
        folder: str | PathLike[str],
        *,
        grader: View | None = None,
        revision: int | None = None,
        options: dict[str, Any] | None = None,
    ) -> None:
        with Store(folder) as store:
            self.folder = store.folder
        self._grader, self._revision, self._options = grader, revision, options

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r})"

    def summary(self, by: Sequence[str] = ()) -> Summary:
        """What `osce report --json` prints, broken down by any of the cases' fields."""
        from osce.analysis.summarise import summarise

        with self.reader() as reader:
            return summarise(reader, [by] if isinstance(by, str) else by)

    def report(self, by: Sequence[str] = ()) -> Path:
        """Write report.html in the run's folder, and give its path."""
        from osce.analysis.summarise import summarise
        from osce.reports.html import write_report

        with self.reader() as reader:
            return write_report(reader, summarise(reader, [by] if isinstance(by, str) else by))

    def transcript(self, case_id: str, agent: str, arm: str = DEFAULT_ARM, repeat: int = 1) -> Transcript:
        with Store(self.folder) as store:
            if found := store.transcript(TrialKey(case_id, agent, arm, repeat)):
                return found
        raise InputError(f"{agent} has no trial of case {case_id!r} in arm {arm!r}", file=self.folder)

    @contextmanager
    def reader(self) -> Iterator[Reader]:
        """Every trial with its case, transcript and verdicts, as they stood at one moment."""
        with Store(self.folder) as store:
            store.database.execute("BEGIN")
            yield Reader(store, self._grader, revision=self._revision, options=self._options)
