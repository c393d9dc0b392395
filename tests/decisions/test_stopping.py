"""A run that is given the gate's rules."""

from pathlib import Path

import pytest
from support.server import juror

import osce


@pytest.fixture
def run(cli, exam, server):
    """100 families of two cases. An agent meets both criteria in the share of families that it is named for."""
    rows = [
        {"case_id": f"c{n}", "family": f"f{n // 2}", "question": f"Question {n // 2} {n}", "criterion": text}
        | {"points": points, "harm": harm}
        for n in range(200)
        for text, points, harm in (("Mentions dose", 5, "severe"), ("Mentions review", 5, ""))
    ]
    exam.write_csv("suite.csv", rows)
    judge = server.add("j", juror(exam.honest))

    def agent(share):
        def reply(body):
            return "<dose> <review>" if int(body["messages"][0]["content"].split()[1]) < share else "No idea."

        return server.add(f"m{share}", reply)

    def run(shares, *flags, status=0, out="run"):
        agents = [part for share in shares for part in ("--agent", agent(share))]
        return cli("run", "suite.csv", *agents, "--judge", judge, "--out", out, *flags, status=status)

    return run


def test_a_clear_pass_stops_on_whole_families_and_every_reader_allows_for_it(cli, server, run):
    shown = run([100], "--min", "score=0.6")
    summary = cli.json("report", "run")
    stop, score = summary["stopped_early"], summary["agents"][0]["metrics"]["score"]
    assert (stop["look"], stop["families"], len(server.sent_to("m100"))) == (2, 40, 80)
    assert summary["complete"] and (score["n"], score["families"], score["coverage"]) == (80, 40, 1)
    assert score["low"] == pytest.approx(1 - 2 * (1 - ((1 - stop["level"]) / 2) ** (1 / 40)))
    assert "stopped early" in shown.stdout and "stopped early" in Path("run/report.html").read_text()
    gate = cli.json("gate", "run", "--min", "score=0.6")
    assert f"would pass ({gate['decisions'][0]['rule']})" in summary["alerts"][0]
    assert "left out 60 families" in Path("run/report.html").read_text()
    assert gate["decisions"][0]["estimate"]["low"] == score["low"]
    assert "stopped before 120 cases" in cli("gate", "run", "--max-critical", 0, status=1).stdout
    cli("resume", "run")
    assert len(server.sent_to("m100")) == 80


def test_a_clear_failure_stops_and_exits_as_the_gate_would(cli, server, run):
    assert "Gate: fail" in run([20], "--max", "critical_failure_rate=0.1", status=1).stderr
    assert len(server.sent_to("m20")) == 40
    asked = [int(body["messages"][0]["content"].split()[1]) for body in server.sent_to("m20")]
    assert max(asked) > 50, "families are taken in random order"


def test_a_close_call_uses_every_case_and_one_open_agent_keeps_the_run_going(cli, run):
    assert "not enough evidence" in run([100, 70], "--min", "score=0.7", status=1).stderr
    summary = cli.json("report", "run")
    assert summary["stopped_early"] is None and summary["suite"]["cases"] == 200
    assert summary["metrics"][0]["level"] == pytest.approx(0.9587, abs=1e-3)


def test_a_count_rule_can_fail_early_but_not_pass(server, run):
    run([100], "--max-critical", 0)
    run([50], "--max-critical", 0, status=1, out="other")
    assert (len(server.sent_to("m100")), len(server.sent_to("m50"))) == (200, 40)


def test_a_limit_on_calls_is_resumed_to_the_same_stop_and_the_rest_can_be_run(cli, server, run):
    assert "osce resume run --max-calls N" in run([100], "--min", "score=0.6", "--max-calls", 100, status=3).stderr
    assert cli.json("report", "run")["stopped_early"] is None
    assert cli.json("resume", "run", "--max-calls", 1000)["stopped_early"]["families"] == 40
    assert "other rules" in run([100], "--min", "score=0.7", status=2).stderr
    run([100])
    assert cli.json("report", "run")["stopped_early"] is None and len(server.sent_to("m100")) == 200


def test_a_regression_against_a_baseline_stops_early(cli, server, run):
    run([100], out="before")
    run([10], "--baseline", "before", status=1)
    assert len(server.sent_to("m10")) <= 80
    found = cli.json("compare", "before", "run")
    assert found["cases"] == len(server.sent_to("m10")) and not found["left_out"]
    assert "stopped early" in found["notices"][-1]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--min", "scroe=0.8"), "'score'"),
        (("--looks", 3), "no rule"),
        (("--min", "score=0.8", "--looks", 1), "from 2 to 10"),
        (("--min", "score=0.8", "--limit", 2), "too few families"),
        (("--baseline", "nowhere"), "not a run"),
    ],
)
def test_bad_rules_cost_nothing(server, run, flags, said):
    assert said in run([100], *flags, status=2).stderr
    assert not server.requests and not Path("run").exists()


def test_rules_cannot_be_chosen_after_results_are_seen(run):
    run([100], "--limit", 4)
    assert "before a run's first trial" in run([100], "--min", "score=0.8", status=2).stderr


def test_from_python(cli):
    rules = {"at_most": {"critical_failure_rate": 0.05}, "grader": "code"}
    made = osce.run("patient", agents=["baseline:idle"], limit=60, stop_when=rules, out="run")
    assert made.summary().stopped_early.answers == {"baseline:idle": "fail"}
