"""Starting, extending, resuming and regrading a run. One process at a time may do any of these."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from osce.core.errors import InputError
from osce.core.transcript import Transcript, TrialKey
from osce.runs import planning, rereading
from osce.runs.amending import add_imported, corrected_suite, extended_setup, note_jury_change
from osce.runs.choosing import Choice
from osce.runs.config import RunConfig
from osce.runs.estimate import forecast
from osce.runs.locking import exclusive as exclusive
from osce.runs.probe import LONG_RUN
from osce.runs.readiness import prepare
from osce.runs.scheduler import Progress, Rounds, Work, execute
from osce.runs.schema import PAGE_SIZE, SMALL_PAGE_SIZE
from osce.runs.setup import Setup, refuse_change
from osce.runs.store import FILE, Store
from osce.tracks import open_track, options_type, track_type

log = logging.getLogger("osce")

OnProgress = Callable[[Progress], None] | None
Stored = Mapping[TrialKey, Transcript]


async def start(
    plan: planning.Plan,
    folder: Path,
    *,
    imported: Stored | None = None,
    ray: str | None = None,
    rounds: Rounds | None = None,
    on_progress: OnProgress = None,
) -> None:
    """Make a run, or add to the one that is in the folder. `imported` are trials that took place elsewhere."""
    named = {agent.label for agent in plan.setup.agents}
    # A new run is checked before its folder is made, so that a mistake leaves nothing behind.
    checked = None if (folder / FILE).exists() else prepare(plan.setup, RunConfig(), agents=named, reads=True)
    page_size = PAGE_SIZE if track_type(plan.setup.track).has_patient else SMALL_PAGE_SIZE
    with exclusive(folder, create=True, page_size=page_size) as store:
        fresh = store.is_new
        if fresh and checked:
            setup = checked
        else:
            setup = prepare(plan.setup if fresh else extended_setup(store, plan), RunConfig(), agents=named, reads=True)
        with store.transaction():
            store.save_setup(setup, plan.suite.cases, plan.suite.case_hashes)
            for key, transcript in (imported or {}).items():
                add_imported(store, setup, key, transcript)
        long = fresh and _is_long(plan)
        cases = {case.id for case in plan.suite.cases}
        work = Work(named, cases=cases, recheck=not fresh, probe=long, ray=ray, on_progress=on_progress, rounds=rounds)
        del plan, imported  # the cases are stored now, and a large suite would otherwise stay in memory throughout
        await execute(store, setup, work)


def _is_long(plan: planning.Plan) -> bool:
    most_calls = len(plan.suite.cases) * plan.setup.trials_per_case * 100
    return most_calls >= LONG_RUN and sum(line.calls or 0 for line in forecast(plan, sample=30)) >= LONG_RUN


async def resume(
    folder: Path, config: RunConfig, *, rounds: Rounds | None = None, on_progress: OnProgress = None
) -> None:
    with exclusive(folder) as store:
        stored = store.setup()
        _refuse_new_limits(stored, config)
        agents = [agent.label for agent in stored.agents]
        for given in map(config.participant, config.agents if config.was_given("agents") else ()):
            if given.label not in agents:
                log.warning(
                    "The agent %s has no effect: resume finishes only the run's own agents. To add one, use osce.run"
                    " with the same `out`.",
                    given.label,
                )
        setup = prepare(stored.with_limits(planning.limits_of(config)), config, agents=agents, reads=True)
        store.save_setup(setup)
        await execute(store, setup, Work(ray=config.ray, on_progress=on_progress, rounds=rounds))


async def grade(
    folder: Path,
    config: RunConfig,
    *,
    suite: str | Path | None = None,
    only: Collection[TrialKey] | None = None,
    choice: Choice | None = None,
    rounds: Rounds | None = None,
    on_progress: OnProgress = None,
) -> None:
    """Read and check stored trials again, and have the jury grade what lacks a verdict. No conversation is repeated."""
    with exclusive(folder) as store:
        stored = store.setup()
        with_reader = rereading.asked_for(stored, config)
        if stored.approval and (suite or with_reader or config.judges or config.options or config.criteria_per_call):
            raise InputError("an approved run's suite and jury are frozen", file=folder, fix="Grade a copy of it.")
        _refuse_new_limits(stored, config)
        setup = (with_reader or stored).with_jury(planning.jury(config)).with_limits(planning.limits_of(config))
        note_jury_change(stored, setup)
        per_call = stored.criteria_per_call
        if config.criteria_per_call and config.criteria_per_call != per_call:
            graded = {judge.label for judge in (*stored.judges, *stored.former_judges)}
            if not graded.isdisjoint(judge.label for judge in setup.judges):
                fix = "Give the juror a new name with a [models.NAME] table, so that it grades afresh."
                refuse_change("--criteria-per-call", per_call, config.criteria_per_call, fix)
            per_call = config.criteria_per_call
        changes = {"criteria_per_call": per_call, "full_jury": stored.full_jury or bool(config.full_jury)}
        setup = with_scoring(setup.with_every_criterion().model_copy(update=changes), config.options)
        warn_of_unused_options(stored, {k: v for k, v in config.options.items() if config.was_given(f"options.{k}")})
        cases: Sequence[Any] = ()
        if suite is not None:
            setup, cases = corrected_suite(store, setup, suite)
        chosen = chosen_ids(store, choice or Choice(), config.limit if config.was_given("limit") else None)
        setup = prepare(setup, config, agents=(), reads=bool(with_reader or store.unread()))
        with store.transaction():
            store.save_setup(setup, cases)
            if with_reader:
                rereading.begin(store, stored, setup)
        work = Work((), only, chosen, recheck=True, ray=config.ray, on_progress=on_progress, rounds=rounds)
        await execute(store, setup, work)


def chosen_ids(store: Store, choice: Choice, limit: int | None) -> set[str] | None:
    """The stored cases to grade. None stands for all."""
    if not choice:
        return set(list(store.case_hashes())[:limit]) if limit else None
    return {case.id for case in choice.apply(store.setup().open_track(), list(store.cases()))[:limit]}


def with_scoring(setup: Setup, options: dict[str, Any]) -> Setup:
    """The set-up with new values for the options that change only scores. Other options are left as they are."""
    kind = options_type(setup.track)
    scoring = {k: v for k, v in options.items() if k not in kind.model_fields or kind.stage(k) == "scoring"}
    if not scoring:
        return setup
    track = open_track(setup.track, setup.options | scoring)
    return setup.model_copy(update={"options": track.options.model_dump(mode="json")})


def warn_of_unused_options(stored: Setup, options: Mapping[str, Any]) -> None:
    kind = options_type(stored.track)
    for name, value in options.items():
        if name in kind.model_fields and kind.stage(name) != "scoring" and value != stored.options.get(name):
            log.warning("The option %s has no effect on trials that are already stored. Give it to a new run.", name)


def _refuse_new_limits(stored: Setup, config: RunConfig) -> None:
    if stored.approval:
        frozen = {"budget", "max_calls", "allow_hosts"}
        old, new = (
            s.limits.model_dump(include=frozen) for s in (stored, stored.with_limits(planning.limits_of(config)))
        )
        refuse_change("the limit on an approved run", old, new, "A new limit needs a new approval.")
