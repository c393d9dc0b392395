"""A hash of all that is stored of some cases and trials, which is far quicker to get than their content."""

from __future__ import annotations

import hashlib
import marshal
from collections.abc import Sequence

from osce.core.transcript import TrialKey
from osce.runs.store import Store

_IDS_A_QUERY = 500
_OF_CASES = "SELECT id, body FROM cases WHERE id IN ({}) AND revision <= coalesce(?, revision) ORDER BY id, revision"
_OF_TRIALS = (
    "SELECT id, transcript FROM trials WHERE id IN ({}) ORDER BY id",
    "SELECT trial, grader, kind, verdicts FROM gradings WHERE trial IN ({}) ORDER BY trial, id",
    "SELECT trial, role, kind FROM faults WHERE trial IN ({}) ORDER BY trial, rowid",
)


def fingerprint(store: Store, cases: Sequence[str], keys: Sequence[TrialKey], revision: int | None = None) -> str:
    found, trials = hashlib.sha256(), [key.id for key in keys]

    def add(query: str, ids: Sequence[str], *values: object) -> None:
        for start in range(0, len(ids), _IDS_A_QUERY):
            some = ids[start : start + _IDS_A_QUERY]
            rows = store.database.execute(query.format(", ".join("?" * len(some))), (*some, *values)).fetchall()
            found.update(marshal.dumps(rows, 2))  # later versions may write equal rows differently

    add(_OF_CASES, cases, revision)
    for query in _OF_TRIALS:
        add(query, trials)
    return found.hexdigest()
