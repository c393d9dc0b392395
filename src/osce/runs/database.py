"""Opens a run's SQLite file on a local, a network or a read-only disk, and says in plain words when it is damaged."""

from __future__ import annotations

import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from osce.core.errors import InputError, RunStopped

NETWORK_DISK = "OSCE_NETWORK_DISK"
_NETWORK_FILE_SYSTEMS = re.compile(
    r"nfs\d?|cifs|smb\w*|9p|afs|ceph|lustre|gpfs|beegfs|glusterfs|vboxsf"
    r"|fuse\.(?:sshfs|glusterfs|ceph-fuse|s3fs|gcsfuse|rclone|juicefs)"
)
_MOUNTS = Path("/proc/self/mounts")
_SECONDS_TO_WAIT = 30
_LOG_BYTES = 64 * 2**20
_CACHE_BYTES = 8 * 2**20
"""Trials' ids are hashes, so each write lands anywhere in the indexes. This holds a large run's."""


def connect(file: Path, until_closed: ExitStack) -> sqlite3.Connection:
    if os.access(file.parent, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
        database = until_closed.enter_context(closing(_open(file)))
    else:
        database = until_closed.enter_context(closing(_open_read_only(file, until_closed)))
    # With a write-ahead log, NORMAL survives a kill whole. A rollback journal needs FULL to survive a power cut.
    has_log = database.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
    database.execute(f"PRAGMA synchronous = {'NORMAL' if has_log else 'FULL'}")
    database.execute(f"PRAGMA cache_size = -{_CACHE_BYTES // 1024}")
    return database


def choose_journal(database: sqlite3.Connection, folder: Path) -> None:
    """A write-ahead log is faster, but relies on shared memory, which a network disk does not keep in step."""
    mode, synchronous = ("delete", "FULL") if is_on_network(folder) else ("wal", "NORMAL")
    if database.execute("PRAGMA journal_mode").fetchone()[0] != mode:
        database.execute(f"PRAGMA journal_mode = {mode}")
        database.execute(f"PRAGMA synchronous = {synchronous}")
    # Moving the log into the file waits for the disk, so small pages must not make that more frequent.
    page_size = database.execute("PRAGMA page_size").fetchone()[0]
    database.execute(f"PRAGMA wal_autocheckpoint = {_LOG_BYTES // page_size}")


def is_on_network(folder: Path) -> bool:
    if said := os.environ.get(NETWORK_DISK):
        return said != "0"
    folder = folder.resolve()
    if folder.drive.startswith("\\\\"):  # on Windows, a mapped drive resolves to its share
        return True
    kinds: dict[Path, str] = {}
    with suppress(OSError):
        for line in _MOUNTS.read_text(errors="replace").splitlines():
            _, mounted_at, kind, *_ = line.split()
            kinds[Path(mounted_at.replace("\\040", " "))] = kind
    nearest = next((kinds[path] for path in (folder, *folder.parents) if path in kinds), "")
    return bool(_NETWORK_FILE_SYSTEMS.fullmatch(nearest))


def is_damage(error: BaseException | None) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return True
    return isinstance(error, sqlite3.Error) and str(error).startswith(
        ("Could not decode", "no such table", "malformed")
    )


def damaged(file: Path, error: BaseException) -> InputError:
    detail = str(error).partition("\n")[0][:80]
    return InputError(
        f"it is damaged, or is not a run's file ({detail})",
        file=file,
        fix=f"Restore it from a copy. Otherwise `osce recover {file.parent} --out NEW` saves the cases, transcripts and"
        " verdicts that can still be read, and says what is lost.",
    )


def unwritable(file: Path, error: sqlite3.OperationalError) -> InputError | RunStopped:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return InputError("it is read-only", file=file, fix="Work on a copy of its folder.")
    busy = name.startswith("SQLITE_BUSY")
    fix = "Close whatever else has it open." if busy else "Free some disk space."
    return RunStopped(f"{file} cannot be written ({error}). {fix}")


def _open(file: Path, query: str = "") -> sqlite3.Connection:
    uri = file.resolve().as_uri() + query
    return sqlite3.connect(uri, uri=True, timeout=_SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False)


def _open_read_only(file: Path, until_closed: ExitStack) -> sqlite3.Connection:
    """The latest rows may be in the write-ahead log, which SQLite reads only with an index file beside it."""
    database = _open(file, "?mode=ro")
    try:
        database.execute("PRAGMA user_version")
        return database
    except sqlite3.OperationalError:  # there is no index file, and none can be made here
        database.close()
    logs = [path for suffix in ("-wal", "-journal") if (path := file.with_name(file.name + suffix)).exists()]
    if not logs:
        return _open(file, "?immutable=1")
    scratch = Path(until_closed.enter_context(tempfile.TemporaryDirectory(prefix="osce-")))
    for path in (file, *logs):
        shutil.copyfile(path, scratch / path.name)
    return _open(scratch / file.name, "?mode=ro" if logs[0].name.endswith("-wal") else "")
