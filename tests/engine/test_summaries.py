"""The scores that a large run keeps give the same summary as scoring it afresh."""

import json
import shutil
import time
from pathlib import Path

import pytest
from support.server import juror

import osce
from osce.analysis.kept import blocks, code, sizes, summary, whole
from osce.analysis.kept.helper import Helper
from osce.analysis.reading import Reader
from osce.analysis.summarise import summarise
from osce.runs.store import Store


@pytest.fixture(autouse=True)
def scored(monkeypatch):
    """Lists the blocks that this process scores."""
    score, listed = blocks.Blocks.score, []
    monkeypatch.setattr(blocks.Blocks, "score", lambda self, block: listed.append(block) or score(self, block))
    return listed


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(sizes, "FEWEST_TRIALS", 1)
    monkeypatch.setattr(sizes, "TRIALS_A_BLOCK", 4)
    monkeypatch.setattr(code, "_changed_at", lambda: 0)
    monkeypatch.setattr(whole, "BLOCKS_A_HELPER", 1000)


@pytest.fixture
def report(cli, scored):
    def check(folder="run", grader=None, by=()):
        """Gives the blocks that had to be scored."""
        scored.clear()
        flags = [*(["--grader", grader] if grader else []), *(part for field in by for part in ("--by", field))]
        with osce.Run(folder, grader=grader).reader() as reader:
            afresh = json.loads(summarise(reader, by, afresh=True).model_dump_json())
        assert cli.json("report", folder, *flags) == afresh
        return list(scored)

    return check


def fickle(server, name):
    return server.add(name, juror(lambda criterion, prompt: len(prompt + criterion) % (2 + len(name)) > 0))


def baselines(suite="patient", limit=6, **more):
    other = "careful" if suite == "patient" else "sound"
    return osce.run(suite, agents=["baseline:idle", f"baseline:{other}"], limit=limit, out="run", **more)


@pytest.mark.parametrize("suite", ["patient", "workflow", "rheumatology"])
def test_blocks_merge_into_the_summary_of_one_pass(small_blocks, server, report, monkeypatch, suite):
    monkeypatch.setattr("osce.analysis.tally.CRITICAL_LISTED", 3)
    agents = ["baseline:idle", server.add("agent", "Please rest.")]
    options = {"max_turns": 2} if suite == "patient" else {}
    osce.run(
        suite, agents=agents, judges=[fickle(server, "a"), fickle(server, "bc")], limit=9, out="run", options=options
    )
    assert report() == [0, 1, 2, 3, 4]
    assert report() == []


def test_only_what_has_changed_is_scored_again(small_blocks, server, report, monkeypatch):
    run = baselines(judges=[fickle(server, "a")])
    assert report() == [0, 1, 2]
    assert report(by=["severity"]) == []
    assert report(shutil.copytree("run", "copy")) == []
    with run.reader() as reader:
        record = list(reader.records())[5]
        criterion = next(c for c in record.marks.criteria if c.id not in record.marks.ballots.code)
    rating = f"{record.key.case_id},{record.key.agent},{criterion.id},rater-1,not_met"
    Path("ratings.csv").write_text(f"case_id,agent,criterion,rater,verdict\n{rating}\n")
    osce.import_ratings("copy", "ratings.csv")
    shutil.copy("copy/run.sqlite", "run")
    assert report() == [1]
    assert report(grader="code") == [0, 1, 2]
    assert report() == report(grader="code") == []
    osce.grade("run", options={"weights": {"clinical_safety": 9}}, update_report=False)
    assert report() == [0, 1, 2]
    monkeypatch.setattr(code, "_changed_at", lambda: 1)
    assert report() == [0, 1, 2]


def test_the_last_summary_is_used_only_while_the_file_is_untouched(small_blocks, report, monkeypatch):
    made = []
    monkeypatch.setattr(summary, "summarise", lambda reader, by: made.append(by) or summarise(reader, by))
    baselines()
    for by in ((), (), ("severity",), ("severity",), ()):
        report(by=by)
    assert made == [(), ("severity",), ()]
    with Store("run") as store:  # while it is open, a change is only in the log
        store.put("note", "any", 1)
        report()
    report()
    assert len(made) == 5


def test_a_transcript_that_is_replaced_is_scored_again(small_blocks, report):
    baselines()
    report()
    with Store("run") as store:
        key = next(store.setup().keys(list(store.case_hashes())[-1]))
        store.save_reading(key, store.transcript(key).model_copy(update={"end_reason": "other"}), [])
    assert report() == [2]


def test_all_is_scored_again_once_agents_differ_in_what_can_be_observed(small_blocks, report):
    Path("bot.py").write_text("agent = lambda messages: 'Please rest.'")
    osce.run("patient", agents=["baseline:idle", "python:bot.py:agent"], limit=4, out="run")
    assert report() == [0, 1] and osce.Run("run").summary().agents[0].comparable_metrics
    with Store("run") as store, store.transaction() as database:
        database.execute("UPDATE trials SET tools_observed = 1")
    assert report() == [0, 1]


def test_files_that_are_damaged_swapped_or_someone_elses_are_not_read(small_blocks, report, monkeypatch, tmp_path):
    baselines()
    report()
    first, second, third, last_summary = sorted(Path("run", blocks.FOLDER).iterdir())
    last_summary.unlink()
    shutil.copy(first, second)
    third.write_bytes(third.read_bytes()[:-1])
    assert report() == [1, 2]
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another-user"))
    assert report(shutil.copytree("run", "copy")) == [0, 1, 2]


def test_a_link_in_the_folder_is_not_written_through(small_blocks, report):
    baselines()
    Path("notes.txt").write_text("mine")
    Path("run", blocks.FOLDER).mkdir()
    Path("run", blocks.FOLDER, "all-0").symlink_to(Path("notes.txt").absolute())
    assert report() == [0, 1, 2] and Path("notes.txt").read_text() == "mine"


def test_no_scores_are_kept_by_a_reader_under_which_the_run_could_change(small_blocks):
    baselines()
    with Store("run") as store:
        assert summarise(Reader(store)).complete and not Path("run", blocks.FOLDER).exists()


def test_no_scores_are_kept_without_a_place_for_the_key(small_blocks, report, monkeypatch):
    baselines()
    monkeypatch.setenv("XDG_STATE_HOME", str(Path("run/run.sqlite").absolute()))
    assert report() == [] and not list(Path("run", blocks.FOLDER).glob("all-*"))


def test_a_helper_process_keeps_blocks_that_this_one_can_use(report):
    rows = "".join(f"Is {number} even?,{'no' if number % 2 else 'yes'}\n" for number in range(500))
    Path("questions.csv").write_text(f"question,answer\n{rows}")
    osce.run("questions.csv", agents=["baseline:random"], repeats=2, out="run")
    helper, last = Helper(Path("run")), Path("run", blocks.FOLDER, "all-1")
    helper.ask(3)
    helper.ask(1)
    for _ in range(1200):
        if last.exists():
            break
        time.sleep(0.05)
    helper.stop()
    assert not Path("run/run.sqlite-wal").exists()
    assert report() == [0, 2]


def test_a_command_hands_over_each_block_once_its_cases_are_finished(small_blocks, cli, monkeypatch):
    stored = []

    class Watching:
        def __init__(self, folder):
            self.folder = folder

        def ask(self, block):
            with Store(self.folder) as store:
                stored.append((block, len(store.trial_keys())))

        def stop(self):
            stored.append("stopped")

    monkeypatch.setattr("osce.analysis.kept.following.Helper", Watching)
    cli("run", "workflow", "--agent", "baseline:idle", "--limit", 13, "--concurrency", 1, "--out", "run")
    assert stored == [(0, 5), (1, 9), (2, 13), "stopped"]
