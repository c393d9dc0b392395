"""Hands out a run's trials in the suite's order, and keeps count of how far the run is finished."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from osce.agents.specs import parse_spec
from osce.core.settings import Participant
from osce.core.transcript import TrialKey
from osce.runs.examiner import Examiner, Job
from osce.runs.recording import Progress, load_job
from osce.runs.setup import Setup
from osce.runs.store import Store

Rounds = Callable[[Store], Iterable[Collection[str]]]
"""Gives the ids of each round's cases. A round is finished before the next is asked for, so a generator can look at
the results so far, and end early."""


class Steering(Protocol):
    """Adds cases to a run as it goes, where `Rounds` only chooses among those that are stored."""

    trials: int
    """All that it will ask for."""
    models: Sequence[Participant]
    """Those that it calls itself, under the run's budget."""

    def rounds(self, examiner: Examiner) -> AsyncIterator[Collection[str]]: ...


@dataclass(frozen=True)
class Work:
    """Which of the unfinished work to do, and where."""

    conduct: Collection[str] | None = None
    """The agents whose missing trials are conducted; None for all. Stored trials are graded either way."""
    only: Collection[TrialKey] | None = None
    cases: Collection[str] | None = None
    """The cases that the command named. A smaller --limit never pays for the rest of an earlier plan."""
    recheck: bool = False
    probe: bool = False
    ray: str | None = None
    on_progress: Callable[[Progress], None] | None = None
    rounds: Rounds | None = None
    steering: Steering | None = None

    async def each_round(self, store: Store, examiner: Examiner) -> AsyncIterator[Collection[str] | None]:
        """The ids of its cases, or None for all."""
        if self.steering:
            async for chosen in self.steering.rounds(examiner):
                yield chosen
        else:
            for case_ids in self.rounds(store) if self.rounds else [None]:
                yield case_ids


class Jobs:
    def __init__(self, store: Store, setup: Setup, work: Work, progress: Progress) -> None:
        self._store, self._setup, self._work, self._progress = store, setup, work, progress
        self._conducted = {
            agent.label
            for agent in setup.agents
            if parse_spec(agent.spec).kind != "imported" and (work.conduct is None or agent.label in work.conduct)
        }
        self._in_order = False
        self._position = 0
        self._under_way: dict[TrialKey, int] = {}
        """For each trial that is handed out and not finished, its case's position in the suite. The oldest is first."""

    def of(self, case_ids: Collection[str] | None) -> Iterator[Job]:
        """The trials of these cases, or of all."""
        store, work = self._store, self._work
        untouched = store.is_untouched()  # which saves three queries for each trial
        self._in_order = case_ids is None
        for position, case in enumerate(store.cases() if case_ids is None else map(store.case, case_ids)):
            self._position = position
            for key in self._setup.keys(case.id):
                job = None
                if (work.only is None or key in work.only) and (work.cases is None or case.id in work.cases):
                    job = Job(key, case) if untouched else load_job(store, key, case, recheck=work.recheck)
                if job and (job.transcript is not None or key.agent in self._conducted):
                    self._under_way[key] = self._position
                    yield job
                else:
                    self._progress.total -= 1

    def finished(self, job: Job) -> None:
        self._progress.done += 1
        self._under_way.pop(job.key, None)
        self._progress.all_begun = self._progress.done + len(self._under_way) >= self._progress.total
        if self._in_order:
            self._progress.finished_cases = next(iter(self._under_way.values()), self._position)
