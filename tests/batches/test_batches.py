"""`--batch`, against a server that speaks each vendor's wire format."""

import json
import shutil
import ssl
from itertools import count
from pathlib import Path

import pytest
from support.batch_server import BatchServer
from support.server import juror

from osce.models.batches.client import BatchClient
from osce.runs.store import Store

pytestmark = pytest.mark.filterwarnings("ignore:Model .* is deprecated by its provider")

GPT, CLAUDE, GEMINI = "openai:gpt-5", "anthropic:claude-sonnet-4-5", "google:gemini-2.5-pro"
each_vendor = pytest.mark.parametrize("spec", [GPT, CLAUDE, GEMINI])


@pytest.fixture
def vendor(cli, monkeypatch):
    server = BatchServer()
    for name, value in server.environment().items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("osce.runs.batches.sending.FIRST_PAUSE", 0.001)
    monkeypatch.setattr("osce.runs.batches.collecting.SECONDS_TO_APPEAR", 0)
    # Each client would spend a tenth of a second on certificates that loopback does not need.
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *_, **__: None)
    Path("quiz.csv").write_text("question,A,B,answer\n" + "".join(f"Is {n} a dose?,Yes,No,A\n" for n in range(4)))
    rows = (f"case{n},What now for patient {n}?,Does thing {c},1\n" for n in range(2) for c in range(3))
    Path("rubric.csv").write_text("case_id,prompt,criterion,points\n" + "".join(rows))
    yield server
    server.close()


def quiz(spec, *flags, out="run"):
    return ["run", "quiz.csv", "--agent", spec, "--batch", "--out", out, *flags]


def accuracy(summary):
    return summary["agents"][0]["metrics"]["accuracy"]["value"]


def paid_once(vendor, calls=4):
    return len(vendor.billed) == len(set(vendor.billed)) == calls and not vendor.live


def grading(prompt, body, decide=lambda criterion, prompt: True):
    return juror(decide)({"messages": [{"content": prompt}]}) if "# Criteria" in prompt else "Rest."


@each_vendor
def test_a_batch_gives_the_results_of_live_calls_at_half_the_price(cli, vendor, spec):
    vendor.answer = lambda prompt, body: "Yes,\u2028so. Answer: A" if "Is 1" in prompt else "Answer: B"
    said = cli(*quiz(spec)).stderr
    assert paid_once(vendor) and not vendor.holds_data()
    assert "stores the prompts and replies" in said
    batched, live = cli.json("report", "run"), cli.json(*quiz(spec, "--no-batch", out="live"))
    assert accuracy(batched) == accuracy(live) == 0.25
    assert batched["usage"]["cost_usd"] == pytest.approx(live["usage"]["cost_usd"] / 2)
    [half], [full] = (cli.json(*quiz(spec, flag, "--dry-run")) for flag in ("--batch", "--no-batch"))
    assert half["cost_usd"] == pytest.approx(full["cost_usd"] / 2) and len(vendor.live) == 4


@each_vendor
def test_the_process_may_exit_and_resume_collects(cli, vendor, spec):
    vendor.hold = True
    assert "osce resume run" in cli(*quiz(spec, "--batch-wait", 0), status=3).stderr
    cli("resume", "run", "--no-batch", status=3)
    notices = " ".join(cli.json("report", "run")["notices"])
    assert "4 calls wait in a vendor's batch" in notices and "broke off" not in notices
    vendor.hold = False
    assert accuracy(cli.json("resume", "run")) == 1
    assert paid_once(vendor) and not vendor.holds_data()


class Killed(BaseException):
    pass


@each_vendor
def test_nothing_is_paid_twice_after_a_kill_at_any_point(cli, vendor, spec, monkeypatch):
    """A batch's state is stored between requests, so dying before and after each request meets every state."""
    send = BatchClient.send
    for kill_at in count():
        points = count()

        async def dying(client, request, points=points, kill_at=kill_at, **options):
            if next(points) == kill_at:
                raise Killed
            response = await send(client, request, **options)
            if next(points) == kill_at:
                raise Killed
            return response

        monkeypatch.setattr(BatchClient, "send", dying)
        try:
            cli(*quiz(spec))
        except Killed:
            summary = cli.json("resume", "run")
        else:
            break
        vendor.finish()
        assert (accuracy(summary), summary["usage"]["calls"]) == (1, 4), kill_at
        assert paid_once(vendor) and not vendor.holds_data(), kill_at
        vendor.reset()
        shutil.rmtree("run")
    assert kill_at >= 10


@pytest.mark.parametrize(
    ("spec", "mishap"),
    [(GPT, "done, then 500"), (GPT, 429), (CLAUDE, "stall"), (GEMINI, "done, then 500"), (GEMINI, 500)],
)
def test_a_create_call_that_fails_is_sent_again_only_if_it_made_nothing(cli, vendor, spec, mishap):
    vendor.mishaps = {"create": [mishap], "poll": [None, 503]}
    assert accuracy(cli.json(*quiz(spec, "--timeout", 1 if mishap == "stall" else 60))) == 1
    vendor.finish()
    assert paid_once(vendor) and not vendor.holds_data()


def test_another_runs_batch_of_the_same_size_is_neither_taken_nor_deleted(cli, vendor):
    vendor.hold = True
    cli(*quiz(CLAUDE, "--batch-wait", 0, out="other"), status=3)
    vendor.hold, vendor.mishaps = False, {"create": [500]}
    assert accuracy(cli.json(*quiz(CLAUDE))) == accuracy(cli.json("resume", "other")) == 1
    assert len(vendor.billed) == 8


@each_vendor
def test_a_batch_that_expired_or_was_cancelled_keeps_what_it_had_done(cli, vendor, spec):
    vendor.endings = [("expired", 0.5), ("cancelled", 0.5)]
    assert "was cancelled" in cli(*quiz(spec), status=3).stderr
    summary = cli.json("resume", "run")
    assert (accuracy(summary), summary["usage"]["calls"]) == (1, 4)
    assert paid_once(vendor) and not vendor.holds_data()


def test_a_batch_that_fails_stops_the_run_unless_it_was_too_large(cli, vendor):
    vendor.endings = [("failed", 0, "model_not_found"), ("failed", 0, "token_limit_exceeded")]
    assert "model_not_found" in cli(*quiz(GPT), status=3).stderr
    assert accuracy(cli.json("resume", "run")) == 1
    assert [len(batch.requests) for batch in vendor.batches.values()] == [4, 4, 2, 2]


def test_a_batch_that_cannot_be_found_is_paid_again_only_when_asked(cli, vendor):
    vendor.hold = True
    cli(*quiz(GPT, "--batch-wait", 0), status=3)
    vendor.batches.clear()
    assert "Use the key that sent it" in cli("resume", "run", status=3).stderr
    assert accuracy(cli.json("resume", "run", "--no-batch")) == 1


def test_what_could_not_be_deleted_is_named_and_deleted_on_resume(cli, vendor):
    vendor.mishaps = {"delete": [503]}
    assert "may still hold batch1" in cli(*quiz(CLAUDE)).stderr
    cli("resume", "run")
    assert paid_once(vendor) and not vendor.holds_data()


@each_vendor
def test_requests_fail_one_by_one_and_are_tried_three_times(cli, vendor, spec):
    asked = []

    def answer(prompt, body):
        asked.append(prompt)
        return (500, "Oops") if "Is 1" in prompt else (400, "prompt is too long") if "Is 2" in prompt else "Answer: A"

    vendor.answer = answer
    cli(*quiz(spec), status=3)
    assert [sum(f"Is {n}" in prompt for prompt in asked) for n in range(3)] == [1, 3, 1]
    vendor.answer = lambda prompt, body: "Answer: A"
    assert accuracy(cli.json("resume", "run")) == 0.75
    assert paid_once(vendor, 3)


def test_limits_count_a_batch_at_its_worst_and_at_half_the_price(cli, vendor):
    Path("osce.toml").write_text(f'[models."{GPT}"]\nprice = {{input = 0, output = 1000}}\nmax_tokens = 1000')
    stopped = cli(*quiz(GPT, "--budget", 0.4), status=3).stderr
    assert "could cost $0.5000. Give a larger total with --budget." in stopped and "resume run --budget USD" in stopped
    cli("resume", "run", "--budget", 1.01, "--max-calls", 3, status=3)
    assert [len(batch.requests) for batch in vendor.batches.values()] == [2, 1]
    assert cli.json("resume", "run", "--max-calls", 9)["usage"]["cost_usd"] == pytest.approx(4 * 0.015)


def test_a_budgets_cap_does_not_decide_a_batched_reply(cli, vendor):
    vendor.answer = lambda prompt, body: ("", "truncated") if body["max_output_tokens"] < 6000 else "Answer: A"
    assert accuracy(cli.json(*quiz(GPT, "--budget", 5))) == 1
    assert paid_once(vendor, 8)


def test_agents_and_jurors_of_every_vendor_need_one_batch_each(cli, vendor):
    vendor.answer = grading
    jury = [word for spec in (GPT, CLAUDE, GEMINI) for word in ("--judge", spec)]
    flags = ("--criteria-per-call", 1, "--full-jury", "--batch")
    summary = cli.json("run", "rubric.csv", "--agent", GPT, *jury, *flags, "--out", "run")
    assert summary["agents"][0]["metrics"]["score"]["value"] == 1
    assert [len(batch.requests) for batch in vendor.batches.values()] == [2, 6] and paid_once(vendor, 2 + 18)


def test_equal_requests_of_one_trial_each_get_their_own_reply(cli, vendor):
    Path("twins.csv").write_text("case_id,prompt,criterion,points\n" + "a,What now?,Says rest,1\n" * 3)
    vendor.answer, vendor.endings = grading, [("completed", 1), ("expired", 0.4)]
    cli("run", "twins.csv", "--agent", GPT, "--judge", GPT, "--criteria-per-call", 1, "--batch", "--out", "run")
    assert [len(batch.results) for batch in vendor.batches.values()] == [1, 1, 2]


def test_the_third_juror_is_asked_only_where_two_differ(cli, vendor):
    def answer(prompt, body):
        return grading(prompt, body, lambda text, prompt: "contents" in body or "messages" in body or "1" not in text)

    vendor.answer = answer
    jury = [word for spec in (GPT, CLAUDE, GEMINI) for word in ("--judge", spec)]
    cli("run", "rubric.csv", "--agent", GPT, *jury, "--batch", "--out", "run")
    third = [body for body in vendor.billed if '"contents"' in body]
    assert len(third) == 2 and all("thing 1" in body and "thing 2" not in body for body in third)
    assert paid_once(vendor, 8)


def test_a_useless_juror_is_repaired_twice_however_often_the_run_is_resumed(cli, vendor):
    vendor.answer = lambda prompt, body: "Fine." if "input" in body and "patient 0" in prompt else grading(prompt, body)
    vendor.hold = True
    jury = ("--judge", GPT, "--judge", CLAUDE, "--batch", "--batch-wait", 0)
    said = cli("run", "rubric.csv", "--agent", CLAUDE, *jury, "--out", "run", status=3).stderr
    while "waiting in batches" in said:
        vendor.finish()
        said = cli("resume", "run", status=3).stderr
    assert len(vendor.billed) == 2 + 4 + 2


def test_a_refused_schema_is_dropped_and_reported(cli, vendor):
    vague = (400, "Request contains an invalid argument.")
    vendor.answer = lambda prompt, body: vague if "responseJsonSchema" in json.dumps(body) else grading(prompt, body)
    summary = cli.json("run", "rubric.csv", "--agent", GPT, "--judge", GEMINI, "--batch", "--out", "run")
    assert "without a JSON Schema" in summary["alerts"][0] and paid_once(vendor)


def test_conversations_are_live_and_their_jury_and_later_reading_are_batched(cli, vendor):
    vendor.answer = grading
    command = ("run", "patient", "--limit", 1, "--agent", GPT, "--judge", CLAUDE, "--batch", "--out", "run")
    assert f"no effect on {GPT} (agent)" in cli(*command).stderr
    live = len(vendor.live)
    assert live > 1 and len(vendor.billed) == live + 1
    vendor.answer = lambda prompt, body: '{"parts": []}'
    cli("grade", "run", "--reader", GPT)
    with Store("run") as store:
        assert not store.unread()
    assert len(vendor.live) == live and 1 <= len(vendor.batches) <= 2


def test_grading_the_rest_still_collects_a_batch_on_the_critical_criteria(cli, vendor):
    rows = (
        f"case{n},Patient {n}?,Does thing {c},1,{harm}\n" for n in range(4) for c, harm in enumerate(["severe", ""])
    )
    Path("rubric.csv").write_text("case_id,prompt,criterion,points,harm\n" + "".join(rows))
    Path("answers.csv").write_text("case_id,answer\n" + "".join(f"case{n},Rest.\n" for n in range(4)))
    vendor.answer, vendor.hold = grading, True
    flags = ["--agent", "answers:answers.csv", "--judge", CLAUDE, "--batch", "--batch-wait", 0, "--out", "run"]
    cli("run", "rubric.csv", *flags, "--max-critical", 0, "--critical-only", status=3)
    vendor.hold = False
    cli("grade", "run", "--batch-wait", 1, status=3)  # the second look's cases have not been run
    assert cli.json("resume", "run")["agents"][0]["metrics"]["score"]["value"] == 1
    assert paid_once(vendor, calls=8)
