"""Stage 3: a separate approval, and runs that are on record before they start and sealed when they stop."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from osce.analysis.reading import Reader
from osce.core.errors import InputError, LimitReached, RunStopped
from osce.core.hashing import canonical
from osce.core.transcript import NOT_RUN
from osce.core.version import __version__
from osce.evidence import freezing
from osce.evidence.ledger import Entry, names_hash
from osce.evidence.study import Study, person, remembered, stated
from osce.runs import lifecycle, planning
from osce.runs.calls import CallLog
from osce.runs.config import RunConfig
from osce.runs.store import FILE, Store

State = Literal["finished", "stopped", "open", "changed", "deleted"]

# Checking a trial again appends the same verdicts, which changes nothing, so repeats count once.
_RESULT = (
    "SELECT id, revision, hash, body FROM cases ORDER BY 1, 2",
    "SELECT id, case_id, agent, arm, repeat, outcome, tools_observed, transcript FROM trials ORDER BY 1",
    "SELECT trial, role, kind, detail FROM faults ORDER BY rowid",
    "SELECT trial, role, model, request_hash, finish, worst_cost, cost, input_tokens, output_tokens, reply"
    " FROM calls ORDER BY id",
    "SELECT trial, grader, kind, verdicts FROM gradings WHERE kind NOT IN ('person', 'adjudicator')"
    " GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, max(id)",
    "SELECT json_remove(body, '$.limits') FROM documents WHERE kind = 'run' AND key = 'setup'",
)


@dataclass(frozen=True)
class Attempt:
    """One run, as the ledger has it and as its folder stands."""

    number: int
    start: Entry
    result: Entry | None
    """None while it is going, or if it was killed."""
    state: State
    calls: int
    spent: float
    """The most that it can have cost. A run that vanished unsealed is charged all that it was allowed."""

    @property
    def approval(self) -> str:
        return str(self.start.data["approval"])


def approval(study: Study) -> Entry | None:
    return study.ledger.last("approval", frozen=freezing.frozen(study).hash)


def approve(study: Study, frozen: str, by: str, max_calls: int, budget: float) -> None:
    bank, by = freezing.frozen(study), study.independent(by, "approve their run")
    if person(by) in {person(entry.by) for entry in study.ledger.every("freeze", frozen=bank.hash)}:
        raise InputError(f"{by} froze the bank, and the approval must be separate", fix="Ask someone else.")
    if not names_hash(frozen, bank.hash):
        raise InputError(
            f"{frozen} is not the hash of what this {study.track} study has frozen, and an approval holds for nothing"
            " else: not an earlier freeze, another study or another track",
            fix="`osce evidence status` shows what is frozen, and its hash.",
        )
    limits = bank.setup.limits
    if (max_calls, budget) != (limits.max_calls, limits.budget):
        problem = (
            f"the frozen limits are {limits.max_calls} calls and ${limits.budget:g}, and the approval names others"
        )
        raise InputError(problem, fix="Approve those, or have the bank frozen again with these.")
    if earlier := approval(study):
        raise InputError(f"{earlier.by} has approved this already", fix="More calls or money need a new freeze.")
    study.ledger.append("approval", by, frozen=bank.hash, track=study.track, max_calls=max_calls, budget=budget)


def rows_hash(store: Store, *queries: str) -> str:
    found = hashlib.sha256()
    for query in queries:
        for row in store.database.execute(query):
            found.update(canonical([cell.hex() if isinstance(cell, bytes) else cell for cell in row]).encode())
        found.update(b"\n")
    return found.hexdigest()


@remembered
def attempts(study: Study) -> list[Attempt]:
    found = []
    for number in sorted({entry.data["run"] for entry in study.ledger.every("start")}):
        start, result = study.ledger.every("start", run=number)[0], study.ledger.last("result", run=number)
        if result and result.number < study.ledger.every("start", run=number)[-1].number:
            result = None
        state: State = "open" if result is None else "finished" if result.data["finished"] else "stopped"
        calls, spent = (result or start).data["calls"], (result or start).data["usd"]
        if not (study.run_folder(number) / FILE).is_file():
            state = "deleted"
        else:
            with Store(study.run_folder(number)) as store:
                if store.is_new or store.setup().approval != start.data["approval"]:
                    state = "changed"
                elif result is None:
                    calls, spent = CallLog(store).spent()
                elif rows_hash(store, *_RESULT) != result.data["result"]:
                    state = "changed"
        found.append(Attempt(number, start, result, state, calls, spent))
    return found


def latest(study: Study) -> Attempt | None:
    """The only run that can be published: the study's last, if it was made under the approval that stands."""
    approved, made = approval(study), attempts(study)
    return made[-1] if approved and made and made[-1].approval == approved.hash else None


def pending(study: Study) -> list[str]:
    if approval(study) is None:
        return ["Nobody has approved the frozen hash and its limits with `osce evidence approve`."]
    if (run := latest(study)) is None:
        return ["The approved run has not been made. Make it with `osce evidence run`."]
    afresh = "Restore it, or start afresh with `osce evidence run --again REASON`."
    said = {
        "open": "is going on, or was cut off. Finish it with `osce evidence run`.",
        "stopped": "stopped before its end. Finish it with `osce evidence run`.",
        "changed": f"has been changed since its result was recorded. {afresh}",
        "deleted": f"is in the ledger, and its folder has been deleted. {afresh}",
    }
    return [f"Run {run.number} {said[run.state]}"] if run.state in said else []


def require_release(study: Study) -> None:
    if (pinned := freezing.frozen(study).setup.osce_version) != __version__:
        problem = f"the bank was frozen with osce {pinned}, and {__version__} may grade differently"
        raise InputError(problem, file=study.folder, fix="Install that release, or freeze again.")


async def run(study: Study, again: str | None, on_progress: lifecycle.OnProgress) -> Path:
    """Make the approved run or go on with it. `again` is the reason for starting another."""
    bank, approved, last = freezing.frozen(study), approval(study), latest(study)
    if approved is None:
        raise InputError(f"the run is not approved. {pending(study)[0]}", file=study.folder)
    require_release(study)
    if changed := freezing.changed_answers(study, bank):
        raise InputError(f"nothing can be run. {changed[0]}", file=study.folder)
    planning.check_participants(who for _, who in bank.setup.roles())
    made = attempts(study)
    if again is not None:
        again = _publishable(study, again)
        for attempt in made:
            if attempt.state == "open":
                _seal(study, attempt.number, finished=False)
    elif made and (last is None or last.state in ("changed", "deleted") or _is_complete(last)):
        how = {"changed": "has been changed", "deleted": "has been deleted"}.get(made[-1].state, "has been made")
        fix = "Give --again REASON. Every run is listed, with its reason, in what is published."
        raise InputError(f"run {len(made)} {how}, so this would be a rerun", file=study.folder, fix=fix)
    number = len(made) + 1 if again is not None or not made else len(made)
    others = [a for a in attempts(study) if a.approval == approved.hash and a.number != number]
    calls = approved.data["max_calls"] - sum(attempt.calls for attempt in others)
    usd = max(0.0, approved.data["budget"] - sum(attempt.spent for attempt in others))
    if others and calls <= 0 < approved.data["max_calls"]:
        problem = f"earlier runs have used all {approved.data['max_calls']:,} calls of this approval"
        raise InputError(problem, file=study.folder, fix="Freeze again with new limits, and have those approved.")

    folder = study.run_folder(number)
    study.ledger.append("start", "", run=number, approval=approved.hash, reason=again or "", calls=calls, usd=usd)
    with lifecycle.exclusive(folder, create=True) as store:
        created = datetime.now(UTC).isoformat(timespec="seconds") if store.is_new else store.setup().created
        limits = bank.setup.limits.model_copy(update={"max_calls": calls, "budget": usd})
        update = {"approval": approved.hash, "created": created, "limits": limits}
        store.save_setup(bank.setup.model_copy(update=update), bank.suite.cases)
    finished = False
    try:
        with _explained(study):
            await lifecycle.resume(folder, RunConfig(), on_progress=on_progress)
        finished = True
    finally:
        _seal(study, number, finished=finished)
    return folder


@contextmanager
def _explained(study: Study) -> Iterator[None]:
    how = f"What was done is on record. Go on with: osce evidence run {study.folder}"
    try:
        yield
    except LimitReached as stopped:
        more = "Limits hold over all runs of an approval. Larger ones need a new freeze and a new approval."
        raise RunStopped(f"{stopped.why}\n{more}") from stopped
    except RunStopped as stopped:
        raise RunStopped(f"{stopped}\n{how}") from stopped


def _is_complete(attempt: Attempt) -> bool:
    return attempt.state == "finished" and attempt.result is not None and not attempt.result.data["to_retry"]


def _publishable(study: Study, reason: str) -> str:
    reason, cases = stated(reason, "the reason"), freezing.frozen(study).suite.cases
    for id_ in (case.id for case in cases if case.id in reason and not case.id.isdigit()):
        if re.search(rf"(?<!\w){re.escape(id_)}(?!\w)", reason):
            raise InputError(f"the reason names the private case {id_}, and is published", fix="Reword it.")
    return reason


def _seal(study: Study, number: int, *, finished: bool) -> None:
    with lifecycle.exclusive(study.run_folder(number)) as store:
        setup, (calls, usd) = store.setup(), CallLog(store).spent()
        # With no call left to it, `osce resume` on the folder cannot spend behind the ledger's back.
        store.save_setup(setup.model_copy(update={"limits": setup.limits.model_copy(update={"max_calls": calls})}))
        reader, counts = Reader(store), dict.fromkeys(("planned", "completed", "agent_failure", "missing"), 0)
        to_retry = 0
        for record in reader.records():
            outcome = record.transcript.outcome
            counts["planned"] += 1
            counts[outcome] += 1
            finished = finished and record.transcript.end_reason != NOT_RUN
            to_retry += outcome == "missing" or bool(reader.jury and not reader.score(record).graded)
        result = rows_hash(store, *_RESULT)
    study.ledger.append(
        "result", "", run=number, result=result, finished=finished, to_retry=to_retry, calls=calls, usd=usd, **counts
    )
