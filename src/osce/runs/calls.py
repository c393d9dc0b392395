"""The journal of a run's model calls. Requests are kept only as hashes, so history is never stored twice."""

from __future__ import annotations

from collections.abc import Awaitable, Iterable
from functools import partial
from typing import NamedTuple

from osce.models.calling import Replies
from osce.models.journal import CallResult, PlannedCall
from osce.runs.packing import pack, unpack
from osce.runs.store import Store
from osce.runs.write_queue import WriteQueue

IN_BATCH = "error:waiting"
"""The finish of a call whose batch is still out. As with an error, it has no reply and no known cost."""

_KEY = "trial, role, model, step, attempt, request_hash, worst_cost"
_RESULT = "finish, cost, input_tokens, output_tokens, cached_tokens, seconds, replayable, detail, reply"


class CallTotals(NamedTuple):
    """Tries that ended one way. A sum is None if any of its parts is unknown."""

    role: str
    model: str
    agent: str
    """Whose trials they served; empty for probes and for trials that have not ended."""
    finish: str
    calls: int
    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int
    cost: float | None
    seconds: float


class CallLog:
    def __init__(self, store: Store, queue: WriteQueue | None = None) -> None:
        self._store, self._queue = store, queue

    def open_call(self, call: PlannedCall, finish: str = "error:interrupted") -> int:
        """`finish` stands until the call is closed."""
        with self._store.transaction() as database:
            query = f"INSERT INTO calls ({_KEY}, finish) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            return database.execute(query, (*call.key, call.worst_cost, finish)).lastrowid or 0

    def close_call(self, row: int | None, call: PlannedCall, outcome: CallResult) -> Awaitable[None] | None:
        """With a queue, the result is stored once what this returns has been awaited."""
        if self._queue:
            return self._queue.add(partial(self._save_result, row, call, outcome))
        self._save_result(row, call, outcome)
        return None

    def _save_result(self, row: int | None, call: PlannedCall, outcome: CallResult) -> None:
        usage = outcome.usage
        result = (
            *(outcome.finish, outcome.cost, usage.input_tokens, usage.output_tokens, usage.cached_tokens),
            *(outcome.seconds, outcome.reply is not None, outcome.detail, outcome.reply and pack(outcome.reply)),
        )
        with self._store.transaction() as database:
            if row is None:
                query = f"INSERT INTO calls ({_KEY}, {_RESULT}) VALUES ({', '.join('?' * 16)})"
                database.execute(query, (*call.key, call.worst_cost, *result))
            else:
                database.execute(f"UPDATE calls SET ({_RESULT}) = ({', '.join('?' * 9)}) WHERE id = ?", (*result, row))

    def forget(self, rows: Iterable[int]) -> None:
        """For tries that were written down and are now known never to have been made."""
        with self._store.transaction() as database:
            database.executemany("DELETE FROM calls WHERE id = ?", [(row,) for row in rows])

    def replies(self, trial: str) -> Replies:
        query = "SELECT role, model, step, request_hash, reply FROM calls WHERE trial = ? AND replayable"
        rows = self._store.database.execute(query, (trial,)).fetchall()
        return {row[:4]: self._store.decoded(unpack, row[4]) for row in rows}

    def retire(self, trial: str, role: str, model: str) -> None:
        """Keep a model's replies since the agent last spoke on record, but ask afresh next time."""
        with self._store.transaction() as database:
            database.execute(
                "UPDATE calls SET replayable = 0 WHERE trial = :trial AND role = :role AND model = :model AND id >"
                " (SELECT coalesce(max(id), 0) FROM calls WHERE trial = :trial AND role = 'agent')",
                {"trial": trial, "role": role, "model": model},
            )

    def forget_juror_replies(self, trial: str, juror: str) -> None:
        """Once its verdicts are stored, a juror's reply would only be a second copy of them."""
        with self._store.transaction() as database:
            database.execute(
                "UPDATE calls SET replayable = 0, reply = ''"
                " WHERE trial = ? AND role = 'judge' AND model = ? AND replayable",
                (trial, juror),
            )

    def spent(self) -> tuple[int, float]:
        """Tries made, and the most that they can have cost."""
        calls, cost = self._store.database.execute(
            "SELECT count(*), total(coalesce(cost, worst_cost)) FROM calls"
        ).fetchone()
        return calls, cost

    def tokens(self) -> int:
        """As far as they are known."""
        query = "SELECT total(input_tokens) + total(output_tokens) FROM calls"
        return int(self._store.database.execute(query).fetchone()[0])

    def fallbacks(self) -> list[tuple[str, str, str]]:
        """Model, finish and detail of each refusal of native tools, and of each reply that names a fallback."""
        query = (
            "SELECT DISTINCT model, finish, detail FROM calls"
            " WHERE finish = 'error:no_tools' OR (detail != '' AND finish NOT LIKE 'error:%')"
        )
        return self._store.database.execute(query).fetchall()

    def totals(self) -> list[CallTotals]:
        known = "CASE WHEN count({0}) = count(*) THEN sum({0}) END"
        sums = ", ".join(known.format(column) for column in ("input_tokens", "output_tokens"))
        query = (
            f"SELECT role, model, coalesce(agent, ''), finish, count(*), {sums}, coalesce(sum(cached_tokens), 0),"
            f" {known.format('cost')}, total(seconds) FROM calls LEFT JOIN trials ON trials.id = calls.trial"
            " GROUP BY 1, 2, 3, 4"
        )
        return [CallTotals(*row) for row in self._store.database.execute(query)]
