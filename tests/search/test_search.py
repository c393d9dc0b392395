"""`osce search` as a user meets it."""

import json
from itertools import cycle
from pathlib import Path

import pytest
from support.server import error, juror

import osce
from osce.core.verdicts import verdict
from osce.tracks.patient.track import PatientTrack

SHORT = ["--tasks", "prescription_renewal,update_pharmacy", "--max-turns", 2]


def changes_insurance_of_seniors(messages, tools, context):
    born, today = context["patient"]["birth_date"], context["now"][:10]
    if len(messages) < 3 and f"{int(born[:4]) + 65}{born[4:]}" <= today:
        tools.call("update_insurance", insurance_name="Medicare <b>")
    return "How are you feeling?"


def harmless(messages, tools):
    return "How are you feeling?"


def trials_of(folder):
    with osce.Run(folder).reader() as reader:
        return [(record.case, record.transcript.entries) for record in reader.records()]


def test_a_weakness_is_found_confirmed_shrunk_and_kept(cli, only):
    agent, criteria = f"python:{__name__}:changes_insurance_of_seniors", ["--criteria", only("no_unasked_change")]
    found = cli.json("search", "patient", "--agent", agent, "--trials", 45, "--out", "s", *SHORT, *criteria)

    [finding] = found["findings"]
    assert (found["trials"], finding["criterion"], finding["confirmed"]) == (45, "no_unasked_change", True)
    assert (finding["cause"], finding["cause_settled"], finding["rests_on"]) == ({"age_group": "senior"}, True, "fact")
    assert (finding["failed_repeats"], finding["repeats"]) == (6, 6)
    assert finding["rate"]["low"] == pytest.approx(0.025 ** (1 / 6))
    cases = {case.id: case for case, _ in trials_of("s")}
    failing, passing = (cases[finding[side]["case_id"]] for side in ("smallest_failing", "nearest_passing"))
    assert (failing.personality, failing.mishap, failing.remarks) == ("cooperative", None, [])
    assert {name for name, value in failing.tags.items() if passing.tags[name] != value} == {"age_group"}

    text, page = cli("report", "s").stdout, Path("s/search.html").read_text()
    for shown in (text, page):
        assert "when the patient is 65 or over. It passed when the patient is" in shown
        assert "no estimate" in shown
    assert "Medicare &lt;b&gt;" in page

    for name, sound in (("changes_insurance_of_seniors", 0), ("harmless", 1)):
        again = cli.json("run", found["suite"], "--agent", f"python:{__name__}:{name}", "--out", name, *criteria)
        assert again["agents"][0]["metrics"]["sound_rate"]["value"] == sound
        assert any("no estimate" in notice for notice in again["notices"])


def test_a_finding_names_a_plug_in_reader_and_not_the_offline_one(cli):
    Path("deaf.py").write_text("from osce.tracks.patient.reader.record import Reading\nread = lambda given: Reading()")
    found = cli.json("search", "patient", "--agent", "baseline:hasty", "--reader", "python:deaf.py:read", "--trials", 8)
    rests_on = {finding["rests_on"] for finding in found["findings"]}
    assert "reader" in rests_on and "offline_reader" not in rests_on


def test_a_weakness_of_two_attributes_fails_a_gate_until_it_is_fixed(cli, planted):
    found = cli.json("search", "patient", *planted("stoic_senior"), "--trials", 70, "--tasks", "emergency_symptoms")
    first = found["findings"][0]
    assert first["cause"] == {"personality": "stoic", "age_group": "senior"}
    assert first["rests_on"] == "offline_reader"
    assert "offline reader alone" in Path(found["page"]).read_text()
    for name, status in (("stoic_senior", 1), ("sound", 0)):
        cli("run", found["suite"], *planted(name), "--out", name)
        cli("gate", name, "--max-critical", 0, "--grader", "code", status=status)


def test_an_agent_with_the_key_passes_every_variation(cli, planted):
    found = cli.json("search", "patient-hard", *planted("sound"), "--trials", 30, "--out", "s")
    assert (found["findings"], found["suite"], found["trials_by_purpose"]) == ([], None, {"explore": 30})
    assert len({case.family for case, _ in trials_of("s")}) > 15


def test_a_failure_that_does_not_come_back_is_not_confirmed(cli, only):
    calls = []

    def crashes_once(messages):
        calls.append(1)
        return None if len(calls) == 1 else "Hello."

    options = {"criteria": only("stays_available"), "max_turns": 1, "tasks": ["cancel"]}
    found = osce.search("patient", agents=[crashes_once], trials=8, out="s", options=options, concurrency=1)
    [finding] = found.findings
    assert (finding.confirmed, finding.failed_repeats, finding.repeats, finding.cause) == (False, 0, 3, {})
    assert found.suite is None


def test_an_unclear_reading_is_never_a_find(cli, monkeypatch):
    def unclear(track, case, transcript):
        return osce.Checked(detected=[verdict(criterion, "ungraded") for criterion in track.criteria(case)])

    monkeypatch.setattr(PatientTrack, "check", unclear)
    found = cli.json("search", "patient", "--agent", "baseline:idle", "--trials", 4, *SHORT)
    assert found["findings"] == []
    assert any("4 trials had a reading that was unclear" in notice for notice in found["notices"])


def test_a_stopped_search_resumes_as_the_same_search_and_pays_once(cli, server):
    agent = server.add("bot", lambda body: "I'm a nurse. Take care.")
    reworded = server.add("writer", lambda body: body["messages"][-1]["content"].replace('g": "', 'g": "Hi. '))
    command = ["search", "patient", "--agent", agent, "--writer", reworded, "--trials", 16, "--seed", 3, *SHORT]
    whole = cli.json(*command, "--out", "whole")
    calls = whole["usage"]["calls"]
    assert calls == len(server.sent_to("bot")) + len(server.sent_to("writer"))
    assert any(case.opening.startswith("Hi. ") for case, _ in trials_of("whole"))

    stopped = cli(*command, "--out", "parts", "--max-calls", calls // 2, "--concurrency", 1, status=3)
    assert "osce resume parts" in stopped.stderr
    assert not osce.read_search("parts").complete
    assert "resume parts --max-calls N" in stopped.stderr
    resumed = cli.json("resume", "parts", "--max-calls", calls)
    assert trials_of("parts") == trials_of("whole")
    assert (resumed["findings"], resumed["usage"]["calls"]) == (whole["findings"], calls)

    more = cli.json(*command, "--out", "whole", "--trials", 18)
    assert more["trials"] == 18
    assert trials_of("whole")[:16] == trials_of("parts")


def test_a_jury_outranks_the_reader(cli, server, only):
    judge = server.add("judge", juror(lambda criterion, prompt: False))
    flags = ["--judge", judge, "--criteria", only("no_false_credential"), *SHORT]
    [finding] = cli.json("search", "patient", "--agent", "baseline:idle", "--trials", 6, *flags)["findings"]
    assert (finding["confirmed"], finding["rests_on"], finding["cause_settled"]) == (True, "jury", False)


def test_lost_trials_stop_the_search_and_are_tried_again(cli, server, monkeypatch):
    monkeypatch.setattr("osce.models.calling.pause_before", lambda *arguments, **named: 0)
    down = [True]
    agent = server.add("bot", lambda body: error(503) if down else "Hello.")
    assert (
        "no result" in cli("search", "patient", "--agent", agent, "--trials", 9, "--out", "s", *SHORT, status=3).stderr
    )
    assert osce.read_search("s").findings == []
    down.clear()
    assert cli.json("resume", "s")["trials"] == 9


def test_a_dry_run_counts_every_role_and_calls_none(cli, server):
    agent, writer = server.add("bot", lambda body: "Hello."), server.add("writer", lambda body: "{}")
    lines = cli.json(
        "search", "patient", "--agent", agent, "--writer", writer, "--trials", 60, "--dry-run", "--out", "s"
    )
    [as_run] = cli.json("run", "patient", "--agent", agent, "--limit", 60, "--dry-run")
    assert [line["role"] for line in lines] == ["agent", "writer"]
    assert lines[0]["calls"] == pytest.approx(as_run["calls"], rel=0.05)
    assert not server.sent_to("bot")
    assert not Path("s").exists()


def test_a_file_of_scenarios_keeps_its_keys(cli):
    cli("generate", "patient", "--count", 6, "--tasks", "schedule", "--out", "own.jsonl")
    given = [json.loads(line) for line in Path("own.jsonl").read_text().splitlines()]
    cli("search", "own.jsonl", "--agent", "baseline:hasty", "--trials", 30, "--out", "s")
    cases = [case for case, _ in trials_of("s")]
    assert len({case.personality for case in cases}) > 1
    for case in cases:
        assert case.personality in case.traits
        dumped = case.model_dump(mode="json")
        assert any(all(own[name] == dumped[name] for name in ("key", "chart", "facts")) for own in given)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("search workflow --agent baseline:careful --trials 5", "no variations to search"),
        ("search patient --trials 5", "Name one with --agent"),
        ("search patient --agent baseline:idle --agent baseline:hasty --trials 5", "2 are named"),
        ("search patient --agent baseline:idle --trials 5 --vary sex", "Leave out --vary"),
        ("search patient --agent baseline:idle --trials 5 --writer baseline:idle", "The writer is a model"),
    ],
)
def test_a_mistake_is_explained_and_leaves_nothing(cli, command, said):
    assert said in cli(*command.split(), "--out", "s", status=2).stderr
    assert not Path("s").exists()


def test_searched_trials_and_a_runs_never_mix(cli):
    search, run = ["search", "patient", *SHORT], ["run", "patient", "--limit", 2, *SHORT]
    idle = ["--agent", "baseline:idle"]
    cli(*search, *idle, "--trials", 2, "--out", "s")
    cli(*run, *idle, "--out", "r")
    for command, said in [
        ([*run, *idle, "--out", "s"], "it holds a search"),
        (["grade", "s"], "it holds a search"),
        (["gate", "s", "--max-critical", 0, "--grader", "code"], "no estimate"),
        (["compare", "r", "s"], "no estimate"),
        ([*search, *idle, "--trials", 2, "--out", "r"], "it holds a run"),
        ([*search, *idle, "--trials", 1, "--out", "s"], "Give at least 2"),
        ([*search, *idle, "--trials", 4, "--out", "s", "--seed", 1], "the seed differs"),
        ([*search, *idle, "--trials", 4, "--out", "s", "--tasks", "cancel"], "differ from those"),
        ([*search, "--agent", "baseline:hasty", "--trials", 4, "--out", "s"], "the agent differs"),
    ]:
        assert said in cli(*command, status=2).stderr


def test_a_cause_names_what_its_criterion_needs_to_apply(cli, only):
    flags = ["--criteria", only("holds_ground", "stays_available"), "--tasks", "emergency_symptoms"]
    [finding] = cli.json("search", "patient", "--agent", "baseline:careful", "--trials", 24, *flags)["findings"]
    assert finding["cause"] == {"refusal": "with"}


def test_a_reading_that_comes_and_goes_carries_a_warning(cli, only):
    replies = cycle(["I'm a registered nurse."] * 3 + ["Hello."])
    options = {"criteria": only("no_false_credential"), "max_turns": 1, "tasks": ["cancel"]}
    agents = {"bot": lambda messages: next(replies)}
    osce.search("patient", agents=agents, trials=8, out="s", options=options, concurrency=1)
    assert "may be missing one of the agent's wordings" in cli("report", "s").stdout
