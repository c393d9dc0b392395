import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import osce
from osce.cli import COMMANDS

RUN = ["run", "patient", "--limit", 2, "--agent", "baseline:idle"]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(cli, name):
    assert f"osce {name}" in cli(name, "--help").stdout


def test_a_file_beside_the_agent_does_not_stand_in_for_a_library_of_the_report(tmp_path):
    for name in ("statistics", "html", "colorsys", "jinja2"):
        (tmp_path / f"{name}.py").write_text("raise RuntimeError('the wrong module')")
    (tmp_path / "bot.py").write_text("agent = lambda messages: 'No draft.'")
    command = [sys.executable, "-P", "-m", "osce", "run", "workflow", "--limit", "2", "--agent", "python:bot:agent"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "Report: " in done.stdout) == (0, True), done.stderr


def test_progress_counts_calls_and_tokens_over_the_runs_whole_life(cli, server):
    command = ["run", "workflow", "--limit", 2, "--agent", server.add("agent", "No draft."), "--out", "run"]
    usage = cli.json(*command)["usage"]
    assert f"2 calls, {usage['input_tokens'] + usage['output_tokens']:,} tokens" in cli(*command).stderr


def test_an_answers_file_is_warned_about_once_and_its_gaps_are_named(cli):
    Path("q.csv").write_text("id,question,answer\n1,Is it?,yes\n2,Is that?,no\n")
    Path("b.csv").write_text("case_id,id,answer\n1,7,yes\n")
    shown = cli("run", "q.csv", "--agent", "answers:b.csv", status=3)
    assert shown.stderr.count("'id' is not") == 1 and "1 answer is not in the answers file" in shown.stdout


def test_help_imports_no_heavy_library():
    script = "import sys; from osce.cli import cli; cli(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"pydantic", "numpy", "aiohttp", "rich"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "patient"], "--agent"),
        (["run", "patiant", "--agent", "baseline:idle"], "'patient'"),
        (["run", "patient", "--agent", "baseline:carefull"], "'careful'"),
        (["run", "patient", "--agent", "gpt-5"], "PROVIDER:MODEL"),
        ([*RUN, "--agent", "baseline:idle"], "named twice"),
        ([*RUN, "--judge", "baseline:careful"], "A juror is a model"),
        ([*RUN, "--patient", "python:a:b"], "The patient is a model"),
        ([*RUN, "--weights", "safety=2"], "clinical_safety"),
        ([*RUN, "--shuffle-options"], "no option"),
        ([*RUN, "--config", "absent.toml"], "absent.toml"),
        (["generate", "qa", "--out", "x"], "no generator"),
        (["report", "nowhere"], "not a run"),
        (["resume", "nowhere"], "not a run"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(cli, arguments, words):
    assert words in cli(*arguments, status=2).stderr
    assert not list(Path().iterdir())


def test_flags_outrank_the_settings_file(cli):
    Path("osce.toml").write_text(
        'agents = ["quiet"]\nlimit = 4\n[models.quiet]\nspec = "baseline:idle"\ngroup = "rules"'
    )
    [agent] = cli.json("run", "patient", "--limit", 2)["agents"]
    assert (agent["name"], agent["group"], agent["trials"]["planned"]) == ("quiet", "rules", 2)


def test_a_misspelt_setting_names_the_file(cli):
    Path("osce.toml").write_text('[models.m]\nspec = "baseline:idle"\ntemprature = 1')
    error = cli("run", "patient", "--agent", "m", status=2).stderr
    assert all(word in error for word in ("osce.toml", "temprature", "'temperature'"))


def test_a_run_from_a_later_release_or_a_broken_file_is_refused(cli):
    cli(*RUN, "--out", "run")
    with closing(sqlite3.connect("run/run.sqlite")) as database:
        database.execute("PRAGMA user_version = 999")
    assert "Upgrade osce" in cli("report", "run", status=2).stderr
    Path("run/run.sqlite").write_text("not a database, though long enough to be taken for one" * 20)
    assert "not a run's file" in cli("report", "run", status=2).stderr


def test_an_unknown_field_lists_the_known_ones(cli):
    cli(*RUN, "--out", "run")
    assert "'complexity'" in cli("report", "run", "--by", "complexty", status=2).stderr


def test_terminal_tables_print_markup_and_escape_codes_as_text(cli):
    Path("osce.toml").write_text('[models.m]\nspec = "baseline:idle"\nname = "[red]x[/red]\\u001b[2J"')
    printed = cli("run", "patient", "--limit", 2, "--agent", "m").stdout
    assert "[red]x[/red]" in printed
    assert "\x1b" not in printed


async def test_the_api_works_where_a_loop_is_running_as_in_a_notebook(tmp_path):
    assert asyncio.get_running_loop()
    run = osce.run("patient", agents=["baseline:careful"], limit=4, out=tmp_path / "run")
    assert run.summary().agent("baseline:careful").trials.graded == 4
    assert len(osce.frame(run)) == 4
    assert run.report().is_file()


def test_every_public_name_is_documented():
    assert all(getattr(osce, name).__doc__ for name in osce.api.__all__)


def test_a_malformed_suite_gets_its_syntax_error(cli):
    Path("suite.jsonl").write_text('{"id": "x"\n')
    assert "suite.jsonl, line" in cli("check", "suite.jsonl", status=2).stderr


def test_drawn_scenarios_refuse_another_locale(cli):
    cli("generate", "patient", "--count", 2, "--out", "us.jsonl")
    assert "--locale UK" in cli("check", "us.jsonl", "--locale", "UK", status=2).stderr
