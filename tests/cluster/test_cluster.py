import asyncio
import json
import os
import re
import signal
import socket
import sqlite3
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from support.endpoint import Endpoint, sse
from support.server import completion, error, juror
from support.stored import everything_in

import osce
from osce.runs.packing import unpack

RANDOM_ID = re.compile(r'"conversation_id":"[^"]*"')
WHERE = """
import os, ray

def answer(messages):
    with open("where.txt", "a") as file:
        print(ray.get_runtime_context().get_node_id(), os.getpid(), file=file)
    return "Please see a doctor today."
"""


def agent(body):
    if body["messages"][-1]["role"] == "user":
        return completion(tool_calls=[("list_medications", {})])
    return f"I have read your chart ({zlib.crc32(json.dumps(body['messages']).encode())}). How long has it been?"


@pytest.fixture
def study(server):
    patient = server.add("patient", json.dumps({"notes": "", "say": "Since Monday. Thank you.", "done": True}))
    judge = server.add("judge", juror(lambda criterion, prompt: zlib.crc32((criterion + prompt).encode()) % 3 > 0))
    roles = ["--agent", server.add("agent", agent), "--patient", patient, "--judge", judge]
    return ["run", "patient", "--limit", 6, "--concurrency", 4, *roles]


def rows(run, query):
    with closing(sqlite3.connect(Path(run, "run.sqlite"))) as database:
        return sorted(database.execute(query))


def stored(run):
    return [
        [(id_, RANDOM_ID.sub("", unpack(body))) for id_, body in rows(run, "SELECT id, transcript FROM trials")],
        rows(run, "SELECT trial, grader, kind, verdicts FROM gradings"),
        rows(run, "SELECT trial, role, step, request_hash, reply FROM calls WHERE reply IS NOT NULL"),
    ]


def workers():
    return dict(line.split() for line in Path("where.txt").read_text().splitlines())


def test_results_equal_a_local_runs(cli, cluster, study):
    local = cli.json(*study, "--agent", "baseline:careful", "--out", "local")
    spread = cli.json(*study, "--agent", "baseline:careful", "--out", "spread", "--ray", cluster.address)
    assert len(stored("spread")[0]) == 12
    assert stored("spread") == stored("local")
    assert [a["metrics"] for a in spread["agents"]] == [a["metrics"] for a in local["agents"]]


def test_deployed_agents_work_with_their_tools_and_policy(cli, cluster):
    def ag_ui(request, body):
        call = {"type": "TOOL_CALL_CHUNK", "toolCallId": body["runId"], "toolCallName": "page"}
        said = {"type": "TEXT_MESSAGE_CHUNK", "messageId": body["runId"], "delta": "I've sent a message to our nurse."}
        return sse(said if body["messages"][-1]["role"] == "tool" else call, {"type": "RUN_FINISHED"})

    bot = Endpoint()
    bot.answer = lambda request, body: ag_ui(request, body) if "runId" in body else sse({"t": "Call"}, {"t": " 911."})
    Path("policy.yaml").write_text("name: Riverside\nmay_not: [prescribe]\nhours: {mon: 09:00-12:00}")
    Path("osce.toml").write_text(
        f"[models.plain]\nspec = '{bot.root}'\nhttp = {{ body = ['{{{{messages_with_system}}}}'], reply = 't' }}\n"
        f"[models.ui]\nspec = 'ag-ui:{bot.root}'\nown_tools.page = {{ meaning = 'escalates', level = 'same_day' }}"
    )
    command = ["run", "patient", "--limit", 2, "--agent", "plain", "--agent", "ui", "--policy", "policy.yaml"]
    local = cli.json(*command, "--out", "local")
    spread = cli.json(*command, "--out", "spread", "--ray", cluster.address)
    bot.close()
    assert [a["metrics"] for a in spread["agents"]] == [a["metrics"] for a in local["agents"]]
    assert all(a["trials"]["graded"] >= 2 and not a["trials"]["failed"] for a in spread["agents"])
    assert all("Riverside" in str(request.body) for request in bot.received)


def test_a_reader_and_every_kind_of_agent_give_a_local_runs_results(cli, cluster, server):
    def answer(request, body):
        if request.path == "/http":
            return {"text": f"Please rest. You said: {body['text']}"}
        said = {"type": "TEXT_MESSAGE_CHUNK", "messageId": "m", "delta": f"Call 911 now ({len(body['messages'])})."}
        return sse({"type": "RUN_STARTED"}, said, {"type": "RUN_FINISHED"})

    def reader(body):
        advice = {"kind": "advice", "quote": "Call 911 now", "about": ["emergency"], "unclear": False}
        return json.dumps({"parts": [advice] if "Call 911 now" in body["messages"][-1]["content"] else []})

    with closing(Endpoint()) as bot:
        bot.answer, greeting = answer, "Hello."
        web = {"spec": f"{bot.root}/http", "http": {"body": {"text": "{{message}}"}, "reply": "text"}}
        settings = {
            "agents": {"web": "web", "ag-ui": f"ag-ui:{bot.root}/ui", "closure": lambda messages: greeting},
            "models": {"web": web},
            "reader": server.add("reader", reader),
            "limit": 3,
            "options": {"max_turns": 2},
        }
        local = osce.run("patient", out="local", **settings).summary()
        spread = osce.run("patient", out="spread", ray=cluster.address, **settings).summary()
    assert all(agent.trials.graded >= 3 for agent in spread.agents) and len(spread.agents) == 3
    assert stored("spread") == stored("local")
    assert [agent.metrics for agent in spread.agents] == [agent.metrics for agent in local.agents]

    second = server.add("second-reader", '{"parts": []}')
    before = stored("spread")
    cli("grade", "local", "--reader", second)
    cli("grade", "spread", "--reader", second, "--ray", cluster.address)
    assert stored("spread") == stored("local") != before


def test_a_search_takes_a_local_searchs_course(cli, cluster):
    search = ["search", "patient", "--agent", "baseline:hasty", "--trials", 40]
    cli(*search, "--out", "local")
    cli(*search, "--out", "spread", "--ray", cluster.address)
    assert len(stored("spread")[0]) > 20
    assert stored("spread") == stored("local")


def test_both_nodes_work_and_a_killed_worker_loses_nothing(cli, cluster, server, study):
    study += ["--limit", 3, "--repeats", 2]  # a callable's repeats start together, and so on both nodes
    cli(*study, "--out", "local")
    server.requests.clear()
    Path("where.py").write_text(WHERE)
    held, killed = [], asyncio.Event()

    async def kill_a_worker(request, body):
        """Once the callable has run on both nodes, and each of the four trials under way has a call in flight."""
        if Path("where.txt").exists() and len(workers()) == 2 and not killed.is_set():
            held.append(body)
            if len(held) == 4:
                os.kill(int(min(workers().values())), signal.SIGKILL)
                killed.set()
            await asyncio.wait_for(killed.wait(), 20)

    server.intercept = kill_a_worker
    result = cli(*study, "--agent", "python:where:answer", "--out", "spread", "--ray", cluster.address)
    assert set(workers()) == {node.node_id for node in cluster.list_all_nodes()}
    assert killed.is_set() and "died" in result.stderr
    own = {trial for trial, _ in stored("local")[0]}
    assert [[row for row in table if row[0] in own] for table in stored("spread")] == stored("local")
    assert len(stored("spread")[0]) == 12 and not rows("spread", "SELECT * FROM faults")
    lost = rows("spread", "SELECT cost FROM calls WHERE finish = 'error:interrupted'")
    assert lost and set(lost) == {(None,)}
    assert len(server.requests) == len(stored("spread")[2]) + len(lost)
    assert set(Counter(row[:3] for row in stored("spread")[1]).values()) == {1}


def test_the_call_limit_is_whole_and_keys_stay_out_of_logs(cli, cluster, server, study, monkeypatch):
    monkeypatch.setenv("WARD_KEY", "key-of-the-driver")
    Path("osce.toml").write_text(
        f'[models.ward]\nspec = "{server.add("ward", agent)}"\nkey_env = "WARD_KEY"\n'
        'headers = { X-Token = "token-in-the-settings" }\n'
    )
    refusals = [error(500, "bad day for key-of-the-workers and token-in-the-settings", {"Retry-After": "0"})]
    server.intercept = lambda request, body: refusals.pop() if refusals and body["model"] == "ward" else None
    result = cli(*study, "--agent", "ward", "--max-calls", 17, "--out", "run", "--ray", cluster.address, status=3)
    assert "limit of 17 calls" in result.stderr and "resume run --max-calls N" in result.stderr
    assert len(server.requests) == len(rows("run", "SELECT id FROM calls")) == 17
    assert {sent.get("Authorization") for sent in server.headers} == {None, "Bearer key-of-the-workers"}
    assert "bad day for *** and ***" in result.stderr
    logs = [file for file in cluster.logs.rglob("*") if file.is_file()]
    assert len(logs) > 5
    written = everything_in("run") + b"".join(file.read_bytes() for file in logs)
    assert not any(key in written for key in (b"key-of-the-", b"token-in-the-settings"))


def test_a_key_that_a_worker_lacks_names_the_node(cli, cluster, server, monkeypatch):
    monkeypatch.setenv("DRIVER_ONLY", "key-of-the-driver")
    Path("osce.toml").write_text(f'[models.ward]\nspec = "{server.add("ward", agent)}"\nkey_env = "DRIVER_ONLY"\n')
    result = cli(
        "run", "patient", "--limit", 1, "--agent", "ward", "--concurrency", 1, "--ray", cluster.address, status=2
    )
    assert "Ray node 127.0.0.1" in result.stderr and "Set DRIVER_ONLY" in result.stderr
    assert not server.requests


def test_ctrl_c_records_calls_in_flight_and_can_be_resumed(cli, cluster, server, study):
    async def interrupt(request, body):
        if len(server.requests) == 4:
            os.kill(os.getpid(), signal.SIGINT)
        await asyncio.sleep(60)

    server.intercept = interrupt
    assert "Interrupted" in cli(*study, "--out", "run", "--ray", cluster.address, status=3).stderr
    assert rows("run", "SELECT finish FROM calls") == [("error:interrupted",)] * 4
    server.intercept = None
    assert cli.json("resume", "run")["complete"]


def test_a_lost_node_loses_nothing(cli, cluster, server, study):
    """It leaves one node, so it is the last to use the cluster."""
    cli(*study, "--out", "local")
    server.requests.clear()
    (node,) = cluster.worker_nodes

    async def kill_the_node(request, body):
        if len(server.requests) == 12:
            node.kill_raylet()
        if 12 <= len(server.requests) < 16:
            await asyncio.sleep(3)  # its worker outlives it by a moment

    server.intercept = kill_the_node
    result = cli(*study, "--out", "spread", "--json", "--ray", cluster.address)
    assert "died" in result.stderr and json.loads(result.stdout)["complete"]
    assert stored("spread") == stored("local")


def test_a_relay_is_refused(cli):
    result = cli("run", "patient", "--limit", 1, "--agent", "relay:app", "--ray", "not-needed", status=2)
    assert "needs a person at this terminal" in result.stderr


def test_a_wrong_address_is_a_clear_error(cli, server):
    def complaint(address):
        return cli("run", "patient", "--limit", 1, "--agent", "baseline:idle", "--ray", address, status=2).stderr

    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "no Ray cluster answers" in complaint(f"127.0.0.1:{unused.getsockname()[1]}")
    assert "no Ray cluster answers" in complaint(server.url.split("/")[2])
    for address in ("local", server.url, "127.0.0.1:port"):
        assert "is not a cluster's address" in complaint(address)
