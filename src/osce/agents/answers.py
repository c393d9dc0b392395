"""Answers that were collected elsewhere: `answers:FILE`."""

from __future__ import annotations

import logging
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from osce.agents import conventions
from osce.core.chat import Message
from osce.core.errors import Fault, InputError, suggest
from osce.core.protocols import Answer, Briefing, Caller, Respond, Toolbox
from osce.core.settings import Participant
from osce.core.transcript import TrialKey
from osce.files import ColumnError, Table, normalise, read_tables
from osce.language.confidence import read_cell

PREFIX = "answers:"

_COLUMNS = {
    "case_id": ["case", "id", "prompt_id", "question_id"],
    "answer": ["response", "completion", "output", "reply"],
    "agent": ["system", "model", "product"],
    "arm": ["prompt_name"],
    "repeat": ["repetition"],
    "confidence": [],
    "group": [],
    "version": ["product_version"],
    "date": ["collected_on"],
}
_LIKE_A_KEY = re.compile("key|gold|correct|reference|truth|expected|target|label|^agent$")
_LIKE_A_REPLY = re.compile(
    r"(?:\w+_)?(?:response|output|prediction|pred|completion|reply|generation)(?:_text)?"
    r"|(?:model|llm|ai|gpt\w*|agent|system|predicted|generated|given|extracted)_answer"
)


class Collected(NamedTuple):
    """One row. `arm` is empty where the file has none."""

    agent: str
    case_id: str
    arm: str
    repeat: int
    place: str
    group: str
    answer: Answer


def split_spec(spec: str) -> tuple[Path, str]:
    """The file, and the settings after it: `answers:FILE#answer=llm_output,repeat=run_id`."""
    target = spec.removeprefix(PREFIX)
    file, mark, settings = target.rpartition("#")
    return (Path(file), settings) if mark and "=" in settings and not Path(target).is_file() else (Path(target), "")


def read_answers(participant: Participant) -> Sequence[Collected]:
    path, settings = split_spec(participant.spec)
    return _read(_File(path, path.resolve(), path.stat().st_mtime_ns if path.exists() else 0), settings)


@dataclass(frozen=True)
class _File:
    """A file is read, and warned about, once, however its path is written."""

    as_typed: Path = field(compare=False)
    resolved: Path
    modified: int


def _settings(path: Path, text: str) -> dict[str, str]:
    found = {}
    for part in filter(None, text.split(",")):
        name, _, value = (piece.strip() for piece in part.partition("="))
        if name not in _COLUMNS and name not in conventions.CHOICES:
            fix = suggest(name, [*_COLUMNS, *conventions.CHOICES])
            raise InputError(f"an answers file has no setting {name!r}", file=path, fix=fix)
        choices = conventions.CHOICES.get(name)
        if not value or name in found or (choices and value not in choices):
            fix = f"Give it once, as {name}={' or '.join(choices or ['COLUMN'])}."
            raise InputError(f"the setting {part!r} cannot be used", file=path, fix=fix)
        found[name] = value
    return found


def _tables(path: Path, chosen: Mapping[str, str]) -> list[Table]:
    """A sheet of questions often has its key under `answer`, so that name does not outrank another."""
    how = f"name the columns, as in {PREFIX}{path}#answer=COLUMN,repeat=COLUMN. The fields are {', '.join(_COLUMNS)}."
    try:
        tables = read_tables(path, _COLUMNS, required=["case_id", "answer"], chosen=chosen, contested=["answer"])
    except ColumnError as error:
        raise InputError(error.problem, file=path, place=error.place, fix=f"{error.fix} Or {how}") from None
    for table in tables:
        if "answer" not in chosen and normalise(table.titles["answer"]) == "answer":
            for other in filter(_LIKE_A_REPLY.fullmatch, table.columns):
                if row := next((row for row in table.rows if row.differ("answer", other)), None):
                    problem = f"columns 'answer' and {table.titles[other]!r} could each be the answer, and they differ"
                    raise row.error(problem, f"Remove the one that is not meant. Or {how}")
            if "question" in table.columns and not any(map(_LIKE_A_KEY.search, table.columns)):
                _warn_once(
                    f"{path.name} looks like a sheet of questions, in which `answer` may be the key. "
                    "If the replies are in another column, add #answer=COLUMN after the file's name."
                )
    return tables


@lru_cache(maxsize=4)
def _read(file: _File, settings: str) -> Sequence[Collected]:
    path = file.as_typed
    rows: dict[tuple[str, str, str, int], Collected] = {}
    spellings: dict[tuple[str, str], str] = {}  # Brief and brief are one arm, spelt as it first is
    given = _settings(path, settings)
    for table in _tables(path, {name: title for name, title in given.items() if name in _COLUMNS}):
        written = conventions.Conventions(table, given)
        named = [column for column in ("case_id", "agent", "arm") if any(row.text(column) for row in table.rows)]
        for row in table.rows:
            for column in named:
                if not row.text(column):
                    raise row.error(f"`{column}` is blank, though other rows give it", "Fill it in on every row.")
            repeat = row.integer("repeat")
            if repeat is not None and repeat < 1:
                raise row.error(f"`repeat` is {repeat}", "Count repeats from 1.")
            agent, arm = (spellings.setdefault((c, row.text(c).casefold()), row.text(c)) for c in ("agent", "arm"))
            key = (agent, row.text("case_id"), arm, repeat or 1)
            if key in rows:
                raise row.error(
                    f"case {key[1]} is answered again (first at {rows[key].place})",
                    "Remove one row, or tell them apart with an `agent`, `arm` or `repeat` column. If that column has"
                    f" another name, give it as in {PREFIX}{path}#repeat=COLUMN.",
                )
            data = {name: row.text(name) for name in ("confidence", "version", "date") if row.text(name)}
            rows[key] = Collected(
                *key, row.place, row.text("group"), Answer(row.text("answer"), data | written.of(row))
            )
        unread = [row for row in table.rows if row.text("confidence") and read_cell(row.text("confidence")) is None]
        if unread:
            _warn_once(
                f"{path.name}: {len(unread)} confidence(s) cannot be read and are left out, such as "
                f"{unread[0].text('confidence')[:40]!r} at {unread[0].place}. Write 90%, 0.9 or 9/10."
            )
        for doubt in written.doubts.values():
            _warn_once(f"{path.name}: {doubt}")
    if not rows:
        raise InputError("it has no rows of answers", file=path, fix="Add a row for each case.")
    return list(rows.values())


@lru_cache(maxsize=64)
def _warn_once(text: str) -> None:
    """A run reads its file under two names: as typed, and in full."""
    logging.getLogger("osce").warning("%s", text)


def systems(participant: Participant) -> list[Participant]:
    """One agent for each system that the file names."""
    groups: dict[str, str] = {}
    for row in read_answers(participant):
        groups[row.agent] = groups.get(row.agent) or row.group
    return [
        participant.model_copy(update={"name": name or participant.label, "group": group or participant.group})
        for name, group in groups.items()
    ]


class AnswerFile:
    uses_tools = False

    def __init__(self, participant: Participant) -> None:
        own = (row for row in read_answers(participant) if row.agent in ("", participant.label))
        self._rows = {(row.case_id, row.arm, row.repeat): row for row in own if row.answer.text}

    def find(self, key: TrialKey) -> Collected | None:
        return self._rows.get((key.case_id, key.arm, key.repeat)) or self._rows.get((key.case_id, "", key.repeat))

    @asynccontextmanager
    async def session(self, briefing: Briefing, tools: Toolbox | None, model: Caller | None) -> AsyncIterator[Respond]:
        async def respond(conversation: Sequence[Message]) -> Answer:
            if row := self.find(briefing.key):
                return row.answer
            raise Fault("agent", "not_collected", "the answers file has no answer for this trial")

        yield respond

    async def close(self) -> None:
        """It holds nothing."""
