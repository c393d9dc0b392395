"""Between the store and the examiner: what a trial already has goes out as a job, and its results come back."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from osce.core.errors import Fault
from osce.core.secrets import redact
from osce.core.transcript import Transcript, TrialKey
from osce.core.verdicts import Grading
from osce.runs.calls import CallLog
from osce.runs.examiner import Job
from osce.runs.setup import Setup
from osce.runs.store import Store
from osce.runs.write_queue import WriteQueue

log = logging.getLogger("osce")


@dataclass
class Progress:
    """How far a command has got, in trials. `on_progress` is given this after each one."""

    total: int
    done: int = 0
    faults: int = 0
    calls: int = 0
    tokens: int = 0
    """Like `calls`, over the run's whole life."""
    interactive: bool = False
    """A person is using the terminal to relay turns."""
    ungraded: int = 0
    """Criteria on which a juror was asked and gave no verdict."""
    folder: Path | None = None
    finished_cases: int = 0
    """How many of the run's first cases this command will not touch again."""
    all_begun: bool = False
    """Whether every trial is finished or under way."""


class StoreRecorder:
    def __init__(self, store: Store, setup: Setup, progress: Progress, queue: WriteQueue | None = None) -> None:
        self._store, self._calls, self._setup, self._progress = store, CallLog(store), setup, progress
        self._queue = queue
        self._reported: set[tuple[str, str]] = set()

    async def trial_ended(self, key: TrialKey, transcript: Transcript, gradings: Sequence[Grading]) -> None:
        await self._write(partial(self._store.save_trial, key, transcript, gradings))

    async def trial_read(self, key: TrialKey, transcript: Transcript, gradings: Sequence[Grading]) -> None:
        await self._write(partial(self._store.save_reading, key, transcript, gradings))

    async def trial_voided(self, key: TrialKey, fault: Fault) -> None:
        with self._store.transaction():
            self._store.save_fault(key, fault)
            if fault.kind in ("simulator", "filtered"):
                self._forget_unusable_replies(key, fault.role)
        self._progress.faults += 1
        if fault.kind != "not_collected" and (fault.role, fault.kind) not in self._reported:
            self._reported.add((fault.role, fault.kind))
            log.warning("Case %s has no result for %s: %s", key.case_id, key.agent, redact(str(fault)))

    async def graded(self, key: TrialKey, gradings: Sequence[Grading]) -> None:
        await self._write(partial(self._save_gradings, key, gradings))
        self._progress.ungraded += sum(_ungraded(grading) for grading in gradings if grading.kind == "juror")

    async def _write(self, write: Callable[[], None]) -> None:
        if self._queue:
            await self._queue.add(write)
        else:
            write()

    def _save_gradings(self, key: TrialKey, gradings: Sequence[Grading]) -> None:
        with self._store.transaction():
            self._store.save_gradings(key, gradings)
            for grading in gradings:
                if grading.kind == "juror" and _ungraded(grading):  # its replies show what went wrong
                    self._calls.retire(key.id, "judge", grading.grader)
                elif grading.kind == "juror":
                    self._calls.forget_juror_replies(key.id, grading.grader)

    def _forget_unusable_replies(self, key: TrialKey, role: str) -> None:
        """Replaying them would give the same fault again."""
        setup = self._setup
        if setup.reader and role == "reader":
            self._calls.retire(key.id, "reader", setup.reader.label)
        if setup.patient and (role == "patient" or (role == "reader" and setup.patient_reads)):
            self._calls.retire(key.id, "patient", setup.patient.label)


def _ungraded(grading: Grading) -> int:
    return [given.status for given in grading.verdicts].count("ungraded")


def load_job(store: Store, key: TrialKey, case: object, *, recheck: bool = False) -> Job:
    transcript = store.transcript(key)
    gradings = store.gradings(key) if transcript else []
    unread = bool(transcript and store.get("unread", key.id))
    replies = CallLog(store).replies(key.id)
    return Job(key, case, transcript, gradings, replies, len(store.faults(key)), recheck, unread)
