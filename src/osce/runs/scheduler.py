"""Works through a run's unfinished trials, a bounded number at a time."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

from osce.agents.specs import parse_spec
from osce.core.errors import InputError, OsceError, RunStopped
from osce.models.budget import Budget
from osce.models.dispatcher import LocalDispatcher
from osce.runs.batches.passes import Batches
from osce.runs.calls import CallLog
from osce.runs.examiner import Examiner, Job
from osce.runs.jobs import Jobs, Rounds, Work
from osce.runs.probe import must_wait_for_probes, probe, probe_beside_the_run
from osce.runs.recording import Progress, StoreRecorder, load_job
from osce.runs.setup import DEFAULT_CONCURRENCY, Setup, concurrency_of
from osce.runs.store import Store
from osce.runs.syncing import syncing
from osce.runs.write_queue import WriteQueue

__all__ = [
    "DEFAULT_CONCURRENCY",
    "Progress",
    "Rounds",
    "StoreRecorder",
    "Work",
    "concurrency_of",
    "execute",
    "load_job",
]

_SECONDS_BETWEEN_STARTS = 0.001
"""With the time that sending takes, this is about as fast as replies can be handled."""


async def execute(store: Store, setup: Setup, work: Work) -> None:
    """`setup` is the stored one with its keys put back. Raises `RunStopped` once calls in flight have settled."""
    # A Ray worker's results are stored as they come, so that none is left half handled if the worker then dies.
    queue = None if work.ray else WriteQueue(store)
    calls = CallLog(store, queue)
    (made, spent), earlier_tokens = calls.spent(), calls.tokens()
    concurrency = concurrency_of(setup)
    budget = Budget(setup.limits.budget, setup.limits.max_calls, calls=made, spent=spent)
    called = [participant for _, participant in setup.roles()] + list(work.steering.models if work.steering else ())
    dispatcher = LocalDispatcher(called, calls, budget, concurrency)
    total = work.steering.trials if work.steering else store.case_count() * setup.trials_per_case
    progress = Progress(total, folder=store.folder.absolute())
    progress.interactive = any(parse_spec(agent.spec).kind == "relay" for agent in setup.agents)
    if work.on_progress:
        work.on_progress(progress)
    recorder = StoreRecorder(store, setup, progress, queue)
    planned = Jobs(store, setup, work, progress)
    batches = Batches(store, setup, budget, on_cluster=bool(work.ray))
    errors: list[Exception] = []

    async def worker(examine: Callable[[Job], Awaitable[None]], jobs: Iterator[Job]) -> None:
        try:
            while not dispatcher.stopped and (job := next(jobs, None)):
                if await batches.examine(examine, job):
                    planned.finished(job)
                progress.calls, progress.tokens = budget.calls, earlier_tokens + dispatcher.tokens + batches.tokens
                if work.on_progress:
                    work.on_progress(progress)
                await asyncio.sleep(0)  # a baseline never awaits, and would starve the calls in flight
        except Exception as error:
            errors.append(error)
            dispatcher.stop(error if isinstance(error, RunStopped) else RunStopped(str(error)))

    async with AsyncExitStack() as stack:
        if queue:
            stack.callback(queue.flush)
        await stack.enter_async_context(batches)
        await batches.collect_earlier()
        if not batches.queue:  # batches wait for the disk themselves, which a second checkpoint would cut short
            stack.enter_context(syncing(store.folder))
        examiner = Examiner(setup, dispatcher, recorder, batches.queue)
        stack.push_async_callback(examiner.close)
        if work.probe and (batches.queue or must_wait_for_probes(examiner)):
            await probe(examiner, work.conduct)
        elif work.probe:
            await stack.enter_async_context(probe_beside_the_run(examiner, dispatcher))
        examine: Callable[[Job], Awaitable[None]] = examiner.examine
        if work.ray:
            from osce.runs.cluster import connect

            examine = await stack.enter_async_context(connect(work.ray, store, setup, dispatcher, recorder))
        async for case_ids in work.each_round(store, examiner):
            jobs: Iterator[Job] | None = planned.of(case_ids)
            while jobs:
                await _side_by_side(partial(worker, examine, jobs), min(concurrency, progress.total))
                jobs = None if dispatcher.stopped else await batches.next_pass()
            if dispatcher.stopped:
                break
    _raise_the_cause(errors, dispatcher.stopped)
    batches.finish()


async def _side_by_side(worker: Callable[[], Coroutine[Any, Any, None]], count: int) -> None:
    """Many workers start a moment apart.

    Calls that are sent together come back together, and each then waits for all the others to be checked and stored
    before its next call goes out. That repeats for as long as the run lasts.
    """
    async with asyncio.TaskGroup() as group:
        for started in range(1, count + 1):
            latest = group.create_task(worker())
            if started >= DEFAULT_CONCURRENCY:
                await asyncio.sleep(_SECONDS_BETWEEN_STARTS)
                if latest.done():  # nothing is left to begin
                    break


def _raise_the_cause(errors: Iterable[Exception], stopped: RunStopped | None) -> None:
    for error in errors:
        if isinstance(error, InputError) or not isinstance(error, OsceError):
            raise error
    if stopped:
        raise stopped


# Names in release 0.1.
StoreClerk = StoreRecorder
