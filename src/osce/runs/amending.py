"""Changes to a stored run: more cases or agents, imported trials, a corrected suite. Results are never mixed."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from osce.agents import answers
from osce.agents.specs import parse_spec
from osce.core.cases import Suite
from osce.core.counting import counted
from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.core.settings import Participant
from osce.core.transcript import Transcript, TrialKey
from osce.runs import planning
from osce.runs.config import RunConfig
from osce.runs.setup import Setup, reader_identity, refuse_change
from osce.runs.store import Store

log = logging.getLogger("osce")


def extended_setup(store: Store, plan: planning.Plan) -> Setup:
    stored = store.setup()
    if stored.approval or plan.setup.approval:
        raise InputError("an approved run cannot be added to", file=store.folder, fix="Go on with `osce evidence run`.")
    ended = store.trial_keys()
    # A run that stopped on a mistake in a deployed agent's settings goes on with the corrected ones.
    untried = {a.label: a for a in plan.setup.agents if parse_spec(a.spec).is_external}
    untried = {label: agent for label, agent in untried.items() if all(key.agent != label for key in ended)}
    stored = stored.model_copy(update={"agents": [untried.get(agent.label, agent) for agent in stored.agents]})
    keeps_reader = not plan.names_reader and reader_identity(stored) != reader_identity(plan.setup)
    setup = stored.extended(plan.setup.model_copy(update={"reader": stored.reader}) if keeps_reader else plan.setup)
    note_jury_change(stored, setup)
    held = store.case_hashes()
    for case in plan.suite.cases:
        if held.setdefault(case.id, hash_ := case.content_hash()) != hash_:
            old, new = (c.model_dump(mode="json") for c in (store.case(case.id), case))
            fix = "Give a new --out, or `osce grade RUN --suite NEW` if only its criteria were corrected."
            refuse_change(f"case {case.id!r}", old, new, fix)
    for agent in plan.setup.agents:
        own = [key for key in ended if key.agent == agent.label]
        spec = parse_spec(agent.spec)
        if own and spec.is_external and not agent.version:
            raise InputError(
                f"{agent.label} declares no version, so its trials in this run may be of other code",
                fix=f'Use `osce resume {store.folder}` to finish them, or a new --out. With version = "1" under'
                f' [models."{agent.label}"] in osce.toml, later runs can reuse its trials.',
            )
        if spec.kind == "answers":
            _same_answers(store, agent, own)
    return setup.model_copy(update={"suite": setup.suite.model_copy(update={"hash": digest(list(held.values()))})})


def _same_answers(store: Store, agent: Participant, keys: Sequence[TrialKey]) -> None:
    file = answers.AnswerFile(agent)
    for key in keys:
        if (row := file.find(key)) and (transcript := store.transcript(key)):
            refuse_change(f"the answer of {agent.label} at {row.place}", transcript.answer, row.answer.text)


def corrected_suite(store: Store, setup: Setup, source: str | Path) -> tuple[Setup, Sequence[Any]]:
    """A corrected suite's versions of the run's cases, as a new revision."""
    track, suite = planning.load_suite(source, RunConfig(track=setup.track, seed=setup.seed, options=setup.options))
    held = store.case_hashes()
    if lost := held.keys() - {case.id for case in suite.cases}:
        raise InputError(f"it lacks the run's case {min(lost)!r}", file=source, fix="Keep every case and its id.")
    kept: Suite[Any] = replace(suite, cases=[case for case in suite.cases if case.id in held])
    changed = [case for case in kept.cases if case.content_hash() != held[case.id]]
    for case in changed:
        fix = "The stored answers are to the old wording. Put it back, or make a new run."
        refuse_change(f"what case {case.id!r} asks", track.stimulus(store.case(case.id)), track.stimulus(case), fix)
    if not changed:
        return setup, ()
    info = planning.describe(kept).model_copy(
        update={"revision": setup.suite.revision + 1, "chosen_by": setup.suite.chosen_by}
    )
    log.info(
        "%s changed. This is revision %d; `osce report --revision` shows earlier ones.",
        counted(len(changed), "case"),
        info.revision,
    )
    return setup.model_copy(update={"suite": info}), changed


def add_imported(store: Store, setup: Setup, key: TrialKey, transcript: Transcript) -> None:
    if (held := store.transcript(key)) is None:
        store.save_trial(key, transcript)
        if setup.reader:
            store.mark_unread([key])
    else:
        # What osce has worked out from a log, such as whether a call failed, may differ between releases.
        refuse_change(f"conversation {key.case_id!r}", _as_logged(held), _as_logged(transcript))


def _as_logged(transcript: Transcript) -> dict[str, object]:
    entries = [
        [entry.tool.name, entry.tool.arguments, entry.tool.result.content] if entry.tool else [entry.role, entry.text]
        for entry in transcript.entries
    ]
    return {"entries": entries}


def note_jury_change(old: Setup, new: Setup) -> None:
    if left := {judge.label for judge in old.judges} - {judge.label for judge in new.judges}:
        log.info(
            "No longer on the jury: %s. Name a juror again and its stored verdicts count again.",
            ", ".join(sorted(left)),
        )
