"""Damaged, read-only and network disks, and the step from one storage format to the next."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from support.server import juror

import osce
from osce.core.verdicts import Grading, Verdict
from osce.runs import database, schema
from osce.runs.store import Store

RELEASED = Path(__file__).parents[1] / "compatibility" / "format-1"
PAGE = schema.PAGE_SIZE


def ask(folder, query):
    with closing(sqlite3.connect(Path(folder, "run.sqlite"))) as connection, connection:
        return connection.execute(query).fetchall()


@pytest.fixture
def open_folder():
    """One that another user can enter, unlike pytest's own."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@contextmanager
def without_write_access(folder):
    is_root = os.geteuid() == 0  # who may write anywhere
    folder.chmod(0o555)
    if is_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        folder.chmod(0o755)


def overwrite_a_page_of(table):
    """The last page that holds rows, which leaves the earlier ones whole."""
    [(page,)] = ask("run", f"SELECT max(pageno) FROM dbstat WHERE name = '{table}' AND pagetype = 'leaf'")
    with Path("run/run.sqlite").open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)


DAMAGE = {
    "a page of trials": lambda: overwrite_a_page_of("trials"),
    "a page of verdicts": lambda: overwrite_a_page_of("gradings"),
    "cut short": lambda: os.truncate("run/run.sqlite", Path("run/run.sqlite").stat().st_size - PAGE),
    "one value": lambda: ask("run", "UPDATE gradings SET verdicts = x'789c0102' WHERE id = 1"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_run_is_refused_and_recovered(cli, cast, damage):
    whole = cli.json(*cast.command(6))
    DAMAGE[damage]()
    for command in (["report", "run"], ["gate", "run", "--max-critical", 99], ["resume", "run"]):
        assert "osce recover run --out NEW" in cli(*command, status=2).stderr
        assert not Path("run/run.sqlite-wal").exists()
    before = Path("run/run.sqlite").read_bytes()
    assert "are lost" in cli("recover", "run", "--out", "saved").stdout
    assert Path("run/run.sqlite").read_bytes() == before
    assert cli.json("resume", "saved")["agents"][0]["metrics"] == whole["agents"][0]["metrics"]


def test_recovering_nothing_leaves_nothing(cli):
    Path("run").mkdir()
    Path("run/run.sqlite").write_bytes(b"\xa5" * PAGE)
    assert "nothing can be saved" in cli("recover", "run", "--out", "saved", status=2).stderr
    assert not Path("saved").exists()


@pytest.mark.parametrize("suffixes", [["", "-wal"], ["", "-wal", "-shm"]])
def test_a_reader_without_write_access_sees_rows_that_are_still_in_the_log(cli, open_folder, suffixes):
    cli("run", "workflow", "--agent", "baseline:idle", "--limit", 1, "--out", "run")
    with Store("run") as writer:
        writer.put("note", "latest", 1)
        for suffix in suffixes:  # as a killed run, or a backup of a live one, leaves them
            shutil.copyfile(f"run/run.sqlite{suffix}", open_folder / f"run.sqlite{suffix}")
    with without_write_access(open_folder), Store(open_folder) as reader:
        assert reader.get("note", "latest") == 1
        with pytest.raises(osce.InputError, match="read-only"):
            reader.put("note", "later", 2)


def test_a_network_disk_gets_no_write_ahead_log(cli, tmp_path, monkeypatch):
    cli("run", "workflow", "--agent", "baseline:idle", "--limit", 1, "--out", "my share/run")
    assert ask("my share/run", "PRAGMA journal_mode") == [("wal",)]
    Path("mounts").write_text(f"/dev/sda / ext4 rw 0 0\nnas:/x {tmp_path}/my\\040share nfs4 rw 0 0\n")
    monkeypatch.setattr(database, "_MOUNTS", Path("mounts"))
    assert "network disk" in cli("resume", "my share/run").stderr
    assert ask("my share/run", "PRAGMA journal_mode") == [("delete",)]
    assert not database.is_on_network(tmp_path)


def test_a_released_run_is_read_as_it_is_even_without_write_access(open_folder):
    shutil.copyfile(RELEASED / "patient" / "run.sqlite", open_folder / "run.sqlite")
    expected = osce.Run(open_folder).summary()
    with without_write_access(open_folder):
        assert osce.Run(open_folder).summary() == expected
    assert (open_folder / "run.sqlite").read_bytes() == (RELEASED / "patient" / "run.sqlite").read_bytes()


def test_a_released_run_takes_the_new_format_when_added_to_and_keeps_its_rows(cli, server):
    shutil.copytree(RELEASED / "patient", "run")
    old = {table: ask("run", f"SELECT * FROM {table}") for table in ("cases", "trials", "gradings")}
    assert cli.json("grade", "run", "--judge", server.add("later", juror()))["complete"]
    assert ask("run", "PRAGMA user_version") == [(schema.VERSION,)]
    assert all(ask("run", f"SELECT * FROM {table}")[: len(rows)] == rows for table, rows in old.items())
    assert ask("run", "SELECT DISTINCT typeof(verdicts) FROM gradings WHERE grader LIKE 'later%'") == [("blob",)]


@pytest.mark.parametrize("count", [0, 1, 40])
def test_verdicts_come_back_as_they_were_stored(tmp_path, count):
    verdicts = [Verdict(f"c{n}", "hash", "met", n or None, "痛み" * n, n % 2 == 0, "", n / 3) for n in range(count)]
    with Store(tmp_path, create=True) as store:
        store.save_gradings(key := osce.TrialKey("case", "agent"), [Grading("j", "juror", verdicts)])
        assert store.gradings(key) == [Grading("j", "juror", verdicts)]
