"""The tables of a run's SQLite file. A release that changes them appends a migration, and edits none."""

from __future__ import annotations

import sqlite3
from contextlib import ExitStack
from pathlib import Path

from osce.core.errors import InputError

MIGRATIONS = [
    """
    CREATE TABLE documents (kind TEXT, key TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, key));
    CREATE TABLE cases (
        id TEXT, revision INTEGER, position INTEGER NOT NULL, hash TEXT NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (id, revision));
    CREATE TABLE trials (
        id TEXT PRIMARY KEY, case_id TEXT NOT NULL, agent TEXT NOT NULL, arm TEXT NOT NULL, repeat INTEGER NOT NULL,
        outcome TEXT NOT NULL, tools_observed INTEGER NOT NULL, transcript TEXT NOT NULL);
    CREATE TABLE faults (trial TEXT NOT NULL, role TEXT NOT NULL, kind TEXT NOT NULL, detail TEXT NOT NULL, at REAL);
    CREATE INDEX faults_by_trial ON faults (trial);
    CREATE TABLE calls (
        id INTEGER PRIMARY KEY, trial TEXT NOT NULL, role TEXT NOT NULL, model TEXT NOT NULL, step INTEGER NOT NULL,
        attempt INTEGER NOT NULL, request_hash TEXT NOT NULL, finish TEXT NOT NULL, worst_cost REAL NOT NULL,
        cost REAL, input_tokens INTEGER, output_tokens INTEGER, cached_tokens INTEGER, seconds REAL,
        replayable INTEGER NOT NULL DEFAULT 0, detail TEXT, reply TEXT);
    CREATE INDEX calls_by_trial ON calls (trial);
    CREATE TABLE gradings (
        id INTEGER PRIMARY KEY, trial TEXT NOT NULL, grader TEXT NOT NULL, kind TEXT NOT NULL,
        settings_hash TEXT NOT NULL, at REAL NOT NULL, verdicts TEXT NOT NULL);
    CREATE INDEX gradings_by_trial ON gradings (trial);
    """,
    # Format 2 has the same tables, and may compress a value (see packing.py). Rows of format 1 are left as they are,
    # so that the hashes which a study recorded of them still hold.
    "",
]

PAGE_SIZE = 16384
"""Bytes. A packed conversation takes just over half of SQLite's usual page, which would leave the rest empty."""
SMALL_PAGE_SIZE = 4096
"""For single answers, which are shorter. Every commit writes whole pages."""

VERSION = len(MIGRATIONS)
OLDEST_READ_AS_IT_IS = 1
"""Reading such a run changes nothing in it. It takes the present format when something is first added."""


def version_of(database: sqlite3.Connection, file: Path) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > VERSION:
        raise InputError(
            f"it has format version {found}, and this release reads up to {VERSION}", file=file, fix="Upgrade osce."
        )
    return found


def migrate(database: sqlite3.Connection, file: Path) -> None:
    """All the steps or none. It joins the caller's transaction, if there is one."""
    with ExitStack() as stack:
        if not database.in_transaction:
            database.execute("BEGIN IMMEDIATE")
            stack.enter_context(database)
        for script in MIGRATIONS[version_of(database, file) :]:
            for statement in script.split(";"):
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {VERSION}")
