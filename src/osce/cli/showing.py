"""What the commands that fill a run show: progress on standard error, then the report."""

from __future__ import annotations

import json
import logging
import shlex
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import timedelta

from osce.analysis.kept.following import Follower
from osce.analysis.searched import is_searched
from osce.api import Run
from osce.cli import summarising
from osce.core.counting import counted
from osce.core.errors import RunStopped
from osce.runs.estimate import Forecast
from osce.runs.scheduler import Progress
from osce.runs.store import Store

log = logging.getLogger("osce")

_SECONDS_BETWEEN_LINES = 15


class Watcher:
    """A command's `on_progress`. It shows the progress, and starts on the summary."""

    def __init__(self, display: Callable[[Progress], None], follower: Follower) -> None:
        self._display, self._follower = display, follower
        self.latest = Progress(0)

    def __call__(self, state: Progress) -> None:
        self.latest = state
        self._display(state)
        self._follower.catch_up(state)
        if state.all_begun:
            summarising.prepare()


@contextmanager
def progress(*, closing_line: bool = True) -> Iterator[Watcher]:
    with _display(closing_line) as display, closing(Follower()) as follower:
        yield Watcher(display, follower)


@contextmanager
def _display(closing_line: bool) -> Iterator[Callable[[Progress], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    started = shown = time.monotonic()

    def describe(state: Progress) -> str:
        left = timedelta(seconds=round((time.monotonic() - started) / state.done * (state.total - state.done)))
        faults = f", {counted(state.faults, 'fault')}" if state.faults else ""
        spent = f"{counted(state.calls, 'call')}, {state.tokens:,} tokens"
        return f"{state.done:,}/{state.total:,} trials{faults}, {spent}, {left} left"

    def log_line(state: Progress) -> None:
        nonlocal shown
        last = closing_line and state.done == state.total
        if state.done and (last or time.monotonic() - shown > _SECONDS_BETWEEN_LINES):
            shown = time.monotonic()
            print(describe(state), file=sys.stderr)

    if not sys.stderr.isatty():
        yield log_line
        return

    from rich.console import Console
    from rich.progress import BarColumn, SpinnerColumn, TextColumn
    from rich.progress import Progress as Bar

    columns = SpinnerColumn(), BarColumn(20), TextColumn("{task.description}")
    bar = Bar(*columns, console=Console(stderr=True), transient=True)
    task = bar.add_task("starting", total=None)

    def update(state: Progress) -> None:
        if state.interactive:
            return  # a redrawn bar would overwrite what the person is pasting
        bar.start()
        bar.update(task, total=state.total, completed=state.done, description=describe(state) if state.done else "")

    try:
        yield update
    finally:
        bar.stop()


def show(run: Run, *, as_json: bool = False, by: tuple[str, ...] = (), brief: bool = False) -> bool:
    """Write a run's page, print its report, and say whether it is complete."""
    with Store(run.folder) as store:
        if is_searched(store):
            from osce.cli import search

            return search.show(run.folder, as_json=as_json)
    summary, page, complete, track_notices = summarising.write_page(run, by)
    if as_json:
        print(summary.model_dump_json(indent=1))
    elif brief:
        from osce.reports.brief import print_brief  # JSON needs none of the terminal's libraries

        print_brief(summary, leave_out=track_notices)
    else:
        from osce.reports.terminal import print_summary

        print_summary(summary)
    if page:
        print(f"\nReport: {page}", file=sys.stderr if as_json else sys.stdout)
    if brief and not as_json:
        folder = shlex.quote(str(run.folder))
        print(f"Next: `osce report {folder}` prints every table, and `osce view {folder}` shows each trial.")
    return complete


def finish(run: Run, *, as_json: bool = False, rest_may_wait: bool = False) -> None:
    """`rest_may_wait` says that the command did all that it was asked to, though that was only part of the run."""
    if show(run, as_json=as_json, brief=True):
        return
    if not rest_may_wait:
        raise RunStopped(f"The run is incomplete. Try what is missing again with: osce resume {run.folder}")
    log.info("The chosen cases are graded. Finish the others with: osce resume %s", run.folder)


def forecast(lines: Sequence[Forecast], *, as_json: bool) -> None:
    """What `--dry-run` prints."""
    if as_json:
        print(json.dumps([line.model_dump() for line in lines], indent=1))
    else:
        from osce.reports import tables
        from osce.reports.terminal import print_table

        print_table(tables.forecast(lines))
