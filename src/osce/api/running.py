"""Running, resuming and grading."""

from __future__ import annotations

import asyncio
import re
import threading
from collections.abc import Coroutine
from dataclasses import dataclass
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from osce.analysis.searched import is_searched
from osce.api.blocking import blocking, in_background
from osce.api.settings import (
    GradeSettings,
    ImportSettings,
    ReportSettings,
    ResumeSettings,
    RunSettings,
    choice_of,
    configure,
    takes,
)
from osce.api.stopping import StopRules, rounds_to_resume, rounds_to_run, with_jury_scope
from osce.api.stored import Run, refresh_report
from osce.core.errors import InputError, LimitReached, RunStopped
from osce.core.importing import keeping_working_folder
from osce.reports import PAGE
from osce.runs import lifecycle, planning
from osce.runs.estimate import Forecast, forecast
from osce.runs.importing import plan_import
from osce.runs.lifecycle import OnProgress
from osce.runs.store import FILE, Store

RunPath = str | PathLike[str]

_named: set[Path] = set()
"""Folders given to runs of this process. Two that start together must not share one that is not yet made."""
_naming = threading.Lock()


@takes(RunSettings)
def run(
    suite: RunPath,
    *,
    out: str | Path | None = None,
    stop_when: StopRules | None = None,
    on_progress: OnProgress = None,
    **settings: Unpack[RunSettings],
) -> Run:
    """Examine agents on a suite, or on the cases of an earlier run. An agent is a SPEC or a function.

    Running again into the same `out` pays only for what is new. Raises `RunStopped` when a limit or a wrong key
    stops the run, which can then be resumed. `stop_when` holds arguments of `osce.gate`, such as
    `{"at_least": {"score": 0.7}}`, and ends the run as soon as that gate's answer is known.
    """
    return Command.to_run(suite, out, stop_when, on_progress, settings).wait()


@takes(RunSettings)
async def run_async(
    suite: RunPath,
    *,
    out: str | Path | None = None,
    stop_when: StopRules | None = None,
    on_progress: OnProgress = None,
    **settings: Unpack[RunSettings],
) -> Run:
    """`run`, to be awaited. Async agents run on the caller's event loop, and the rest in a thread."""
    command = await asyncio.to_thread(Command.to_run, suite, out, stop_when, on_progress, settings)
    return await in_background(command.carry_out())


@takes(RunSettings)
def dry_run(suite: RunPath, *, stop_when: StopRules | None = None, **settings: Unpack[RunSettings]) -> list[Forecast]:
    """The calls, tokens, cost and destination of each role, without a call. It counts every case."""
    plan = with_jury_scope(planning.plan(as_suite(suite), configure(settings), choice_of(settings)), stop_when)
    planning.check_limits((participant for _, participant in plan.setup.roles()), plan.setup.limits)
    return forecast(plan)


@takes(ResumeSettings)
def resume(run: RunPath, *, on_progress: OnProgress = None, **settings: Unpack[ResumeSettings]) -> Run:
    """Finish a run. `budget` and `max_calls` are totals over its whole life.

    `agents` adds none. It hands back what a run cannot store: a function, or a SPEC that holds a key.
    """
    return Command.to_resume(run, on_progress, settings).wait()


@takes(ResumeSettings)
async def resume_async(run: RunPath, *, on_progress: OnProgress = None, **settings: Unpack[ResumeSettings]) -> Run:
    """`resume`, to be awaited."""
    return await in_background(Command.to_resume(run, on_progress, settings).carry_out())


@takes(GradeSettings)
def grade(
    run: RunPath, *, suite: str | Path | None = None, on_progress: OnProgress = None, **settings: Unpack[GradeSettings]
) -> Run:
    """Grade stored trials. `judges` become the jury, and `suite` is a corrected version of the run's own.

    `cases`, `families`, `failed_in` and `limit` grade only some of the cases.
    """
    return Command.to_grade(run, suite, on_progress, settings).wait()


@takes(GradeSettings)
async def grade_async(
    run: RunPath, *, suite: str | Path | None = None, on_progress: OnProgress = None, **settings: Unpack[GradeSettings]
) -> Run:
    """`grade`, to be awaited."""
    return await in_background(Command.to_grade(run, suite, on_progress, settings).carry_out())


@takes(ImportSettings)
def import_logs(
    file: str | Path,
    *,
    out: str | Path | None = None,
    name: str | None = None,
    on_progress: OnProgress = None,
    **settings: Unpack[ImportSettings],
) -> Run:
    """Make a run of chat logs in chat-completions format, and have `judges` grade it. `name` is the agent's."""
    config = configure(settings)
    plan, transcripts = plan_import(Path(file), name or Path(file).stem, config)
    folder = Path(out) if out else new_folder(plan.suite.name)
    _refuse_a_search(folder, "Give a new --out.")
    work = lifecycle.start(plan, folder, imported=transcripts, ray=config.ray, on_progress=on_progress)
    return Command(folder, settings, work).wait()


@dataclass(frozen=True)
class Command:
    """Work on one run's folder, which the blocking and the async functions share."""

    folder: Path
    settings: ReportSettings
    work: Coroutine[Any, Any, None]

    @classmethod
    def to_run(
        cls,
        suite: RunPath,
        out: str | Path | None,
        stop_when: StopRules | None,
        on_progress: OnProgress,
        settings: RunSettings,
    ) -> Command:
        config = configure(settings)
        with keeping_working_folder():
            plan = with_jury_scope(planning.plan(as_suite(suite), config, choice_of(settings)), stop_when)
        folder = Path(out) if out else new_folder(plan.suite.name)
        _refuse_a_search(folder, "Give a new --out.")
        rounds = rounds_to_run(plan, folder, stop_when)
        return cls(
            folder, settings, lifecycle.start(plan, folder, ray=config.ray, rounds=rounds, on_progress=on_progress)
        )

    @classmethod
    def to_resume(cls, run: RunPath, on_progress: OnProgress, settings: ResumeSettings) -> Command:
        with Store(run) as store:
            if store.setup().approval:
                raise InputError("it is an approved run", file=run, fix="Go on with `osce evidence run STUDY`.")
            if is_searched(store):
                from osce.searching import running

                work = running.resume(Path(run), configure(settings), on_progress=on_progress)
                return cls(Path(run), {}, work)
        config, rounds = configure(settings), rounds_to_resume(Path(run))
        return cls(Path(run), settings, lifecycle.resume(Path(run), config, rounds=rounds, on_progress=on_progress))

    @classmethod
    def to_grade(
        cls, run: RunPath, suite: str | Path | None, on_progress: OnProgress, settings: GradeSettings
    ) -> Command:
        _refuse_a_search(Path(run), "Search again with this jury or reader, or give them to a run of the kept suite.")
        config, choice = configure(settings), choice_of(settings)
        return cls(
            Path(run), settings, lifecycle.grade(Path(run), config, suite=suite, choice=choice, on_progress=on_progress)
        )

    @property
    def how_to_go_on(self) -> str:
        return f"Nothing is lost. Go on with: osce resume {self.folder}"

    async def carry_out(self) -> Run:
        try:
            with keeping_working_folder():
                await self.work
        except RunStopped as stopped:
            self._update_report()
            limit = f" {stopped.flag} {stopped.placeholder}" if isinstance(stopped, LimitReached) else ""
            raise RunStopped(f"{stopped}\n{self.how_to_go_on}{limit}") from stopped
        if self.settings.get("update_report") is not False:
            self._update_report()
        return Run(self.folder)

    def _update_report(self) -> None:
        if (self.folder.parent if self.folder.name == FILE else self.folder).joinpath(PAGE).exists():
            refresh_report(self.folder)

    def wait(self) -> Run:
        try:
            return blocking(self.carry_out())
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(self.how_to_go_on)
            raise


def _refuse_a_search(folder: Path, fix: str) -> None:
    if (folder / FILE).exists():
        with Store(folder) as store:
            if is_searched(store):
                raise InputError("it holds a search, and not a run", file=folder, fix=fix)


def as_suite(suite: RunPath) -> str | Path:
    """Only a `str` can be a bundled name."""
    return suite if isinstance(suite, str) else Path(suite)


def new_folder(suite: str) -> Path:
    stem = re.sub(r"\W+", "-", suite).strip("-") + datetime.now().strftime("-%Y%m%d-%H%M%S")
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, 1000))
    free = (Path("runs", name) for name in names if not Path("runs", name).exists())
    with _naming:
        folder = next(folder for folder in free if folder.absolute() not in _named)
        _named.add(folder.absolute())
    return folder
