"""A run's folder, and the one SQLite file in it. Readers may open it while a run is writing."""

from __future__ import annotations

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from osce.core.cases import Case
from osce.core.errors import Fault, InputError, suggest
from osce.core.secrets import redact
from osce.core.transcript import Transcript, TrialKey
from osce.core.verdicts import Grading
from osce.runs.database import choose_journal, connect, damaged, is_damage, unwritable
from osce.runs.packing import Packed, pack, pack_transcript, pack_verdicts, unpack, unpack_transcript, unpack_verdicts
from osce.runs.schema import OLDEST_READ_AS_IT_IS, PAGE_SIZE, VERSION, migrate, version_of
from osce.runs.setup import Setup
from osce.tracks import track_type

FILE = "run.sqlite"

T = TypeVar("T")

_CASES_A_QUERY = 100


class StoredFault(NamedTuple):
    trial: str
    role: str
    kind: str
    detail: str


class Store:
    def __init__(self, folder: str | os.PathLike[str], *, create: bool = False, page_size: int = PAGE_SIZE) -> None:
        path = Path(folder)
        self.folder = path.parent if path.name == FILE else path
        file = self.folder / FILE
        if not create and not file.is_file():
            raise InputError("it is not a run", file=folder, fix=f"Give the folder that holds {FILE}.")
        self._until_closed = ExitStack()
        self._case_class: type[Case] | None = None
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            try:
                self.database = connect(file, self._until_closed)
                self._format = version_of(self.database, file)
                if create and not self._format:
                    self.database.execute(f"PRAGMA page_size = {page_size}")
                    choose_journal(self.database, self.folder)
                if self._format < OLDEST_READ_AS_IT_IS:
                    migrate(self.database, file)
            except (sqlite3.DatabaseError, OSError) as error:
                if is_damage(error):
                    raise damaged(file, error) from error
                fix = "Check disk space and access."
                raise InputError(f"it cannot be opened ({error})", file=file, fix=fix) from error
            on_failure.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.close()
        if error and is_damage(error):
            raise damaged(self.folder / FILE, error) from error

    def close(self) -> None:
        self._until_closed.close()

    def transaction(self) -> AbstractContextManager[sqlite3.Connection]:
        """All of it is stored or none. Never await inside one: trials share the connection."""
        return nullcontext(self.database) if self.database.in_transaction else self._new_transaction()

    @contextmanager
    def _new_transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self.database.execute("BEGIN IMMEDIATE")
            with self.database:
                if self._format < VERSION:
                    migrate(self.database, self.folder / FILE)
                yield self.database
            self._format = VERSION
        except sqlite3.OperationalError as error:
            raise (damaged if is_damage(error) else unwritable)(self.folder / FILE, error) from error

    def decoded(self, decode: Callable[[Any], T], stored: Packed) -> T:
        """A stored value that cannot be decoded is damage, and is reported as such.

        Fetch all rows first: a cursor that an error leaves unfinished keeps the file open after `close`.
        """
        try:
            return decode(stored)
        except (ValueError, TypeError, zlib.error) as error:
            raise damaged(self.folder / FILE, error) from error

    # Documents: the set-up, and whatever else belongs to the run, such as review samples.

    def put(self, kind: str, key: str, value: Any) -> None:
        with self.transaction() as database:
            database.execute("REPLACE INTO documents VALUES (?, ?, ?)", (kind, key, json.dumps(value)))

    def get(self, kind: str, key: str) -> Any:
        row = self.database.execute("SELECT body FROM documents WHERE kind = ? AND key = ?", (kind, key)).fetchone()
        return self.decoded(json.loads, row[0]) if row else None

    def delete(self, kind: str, key: str) -> None:
        with self.transaction() as database:
            database.execute("DELETE FROM documents WHERE kind = ? AND key = ?", (kind, key))

    def flush(self) -> None:
        """Return once all that was stored is on the disk, so that not even a power cut loses it."""
        self.database.execute("PRAGMA wal_checkpoint(FULL)")

    def documents(self, kind: str) -> dict[str, Any]:
        rows = self.database.execute("SELECT key, body FROM documents WHERE kind = ? ORDER BY key", (kind,))
        return {key: self.decoded(json.loads, body) for key, body in rows.fetchall()}

    @property
    def is_new(self) -> bool:
        return self.get("run", "setup") is None

    def setup(self) -> Setup:
        if (stored := self.get("run", "setup")) is None:
            raise InputError("the run stopped before it was set up", file=self.folder, fix="Give `osce run` again.")
        return self.decoded(Setup.model_validate, stored)

    def save_setup(self, setup: Setup, cases: Sequence[Case] = (), hashes: Sequence[str] | None = None) -> None:
        """Store a set-up without its keys. A case that is new, or differs, joins the suite's current revision.

        `hashes` are those of the cases, if they are known already.
        """
        with self.transaction() as database:
            held, revision = self.case_hashes(), setup.suite.revision
            positions = {id_: position for position, id_ in enumerate(held)}
            for case, hash_ in zip(cases, hashes or [case.content_hash() for case in cases], strict=True):
                if hash_ != held.get(case.id):
                    row = (case.id, revision, positions.setdefault(case.id, len(positions)), hash_)
                    database.execute("INSERT INTO cases VALUES (?, ?, ?, ?, ?)", (*row, pack(case.model_dump_json())))
            self.put("run", "setup", setup.without_keys().model_dump(mode="json"))
            self.put("suite", str(revision), setup.suite.model_dump(mode="json"))

    # Cases

    def case_hashes(self, revision: int | None = None) -> dict[str, str]:
        """By id, in the suite's order."""
        query = "SELECT id, hash FROM cases WHERE revision <= coalesce(?, revision) ORDER BY position, revision"
        return dict(self.database.execute(query, (revision,)))

    def case_count(self) -> int:
        count: int = self.database.execute("SELECT count(DISTINCT id) FROM cases").fetchone()[0]
        return count

    def cases(self, revision: int | None = None, ids: Sequence[str] | None = None) -> Iterator[Any]:
        """The track's own cases, one at a time: those named, or all."""
        ids = list(self.case_hashes(revision)) if ids is None else ids
        for start in range(0, len(ids), _CASES_A_QUERY):
            some = ids[start : start + _CASES_A_QUERY]
            bodies = self._case_bodies(some, revision)
            for id_ in some:
                yield self.decoded(self._unpack_case, bodies[id_])

    def case(self, id_: str, revision: int | None = None) -> Any:
        if bodies := self._case_bodies([id_], revision):
            return self.decoded(self._unpack_case, bodies[id_])
        raise InputError(f"the run has no case {id_!r}", file=self.folder, fix=suggest(id_, self.case_hashes()))

    def _case_bodies(self, ids: Sequence[str], revision: int | None) -> dict[str, Packed]:
        wanted = f"id IN ({', '.join('?' * len(ids))}) AND revision <= coalesce(?, revision)"
        return dict(
            self.database.execute(f"SELECT id, body FROM cases WHERE {wanted} ORDER BY revision", (*ids, revision))
        )

    def _unpack_case(self, body: Packed) -> Case:
        self._case_class = self._case_class or track_type(self.get("run", "setup")["track"]).case_type
        return self._case_class.model_validate_json(unpack(body))

    # Trials

    def save_trial(self, key: TrialKey, transcript: Transcript, gradings: Sequence[Grading] = ()) -> None:
        row = (key.id, *key, transcript.outcome, transcript.tools_observed)
        with self.transaction() as database:
            body = pack_transcript(transcript)
            database.execute("INSERT INTO trials VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*row, body))
            self.save_gradings(key, gradings)

    def mark_unread(self, keys: Iterable[TrialKey]) -> None:
        """These stored trials wait for the run's present reader."""
        with self.transaction() as database:
            database.executemany("REPLACE INTO documents VALUES ('unread', ?, 'true')", ((key.id,) for key in keys))

    def unread(self) -> set[str]:
        """The ids of the trials that still hold an earlier reader's reading, or none."""
        return set(self.documents("unread"))

    def save_reading(self, key: TrialKey, transcript: Transcript, gradings: Sequence[Grading]) -> None:
        """Replace a trial's transcript with one that was read again, and add the checks that follow from it."""
        with self.transaction() as database:
            body = pack_transcript(transcript)
            database.execute("UPDATE trials SET transcript = ? WHERE id = ?", (body, key.id))
            self.delete("unread", key.id)
            self.save_gradings(key, gradings)

    def transcript(self, key: TrialKey) -> Transcript | None:
        row = self.database.execute("SELECT transcript FROM trials WHERE id = ?", (key.id,)).fetchone()
        return self.decoded(unpack_transcript, row[0]) if row else None

    def trial_keys(self) -> list[TrialKey]:
        """Of the trials that have ended."""
        rows = self.database.execute("SELECT case_id, agent, arm, repeat FROM trials ORDER BY 1, 2, 3, 4")
        return [TrialKey(*row) for row in rows]

    def is_untouched(self) -> bool:
        """Whether no trial has been begun."""
        begun = (
            "SELECT 1 FROM trials UNION ALL SELECT 1 FROM faults UNION ALL SELECT 1 FROM calls WHERE role != 'probe'"
        )
        return self.database.execute(f"{begun} LIMIT 1").fetchone() is None

    def observability_differs(self) -> bool:
        """Whether some agents' actions could be checked and others' could not."""
        return bool(self.database.execute("SELECT count(DISTINCT tools_observed) > 1 FROM trials").fetchone()[0])

    def save_fault(self, key: TrialKey, fault: Fault) -> None:
        with self.transaction() as database:
            row = (key.id, fault.role, fault.kind, redact(fault.detail), time.time())
            database.execute("INSERT INTO faults VALUES (?, ?, ?, ?, ?)", row)

    def faults(self, key: TrialKey | None = None) -> list[StoredFault]:
        """Oldest first. They are kept after the trial succeeds."""
        where, values = ("WHERE trial = ?", [key.id]) if key else ("", [])
        rows = self.database.execute(f"SELECT trial, role, kind, detail FROM faults {where} ORDER BY rowid", values)
        return [StoredFault(*row) for row in rows]

    # Verdicts

    def save_gradings(self, key: TrialKey, gradings: Sequence[Grading]) -> None:
        """Append verdicts. Nothing ever changes or removes them."""
        trial = key.id
        with self.transaction() as database:
            for grader, kind, verdicts, settings in gradings:
                row = (trial, grader, kind, settings, time.time(), pack_verdicts(verdicts))
                database.execute("INSERT INTO gradings VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)

    def gradings(self, key: TrialKey) -> list[Grading]:
        """Oldest first."""
        query = "SELECT grader, kind, verdicts, settings_hash FROM gradings WHERE trial = ? ORDER BY id"
        return [
            Grading(grader, kind, self.decoded(unpack_verdicts, body), settings)
            for grader, kind, body, settings in self.database.execute(query, (key.id,)).fetchall()
        ]

    def raters(self) -> list[str]:
        query = "SELECT DISTINCT grader FROM gradings WHERE kind IN ('person', 'adjudicator') ORDER BY 1"
        return [name for (name,) in self.database.execute(query)]
