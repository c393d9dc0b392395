"""A cast of models whose replies depend on the request alone, so that any two runs of it can be compared."""

import json
import multiprocessing
import time
import zlib
from itertools import count
from pathlib import Path

import pytest
from support.server import completion, juror

from osce.runs.store import Store


def number(value):
    return zlib.crc32(json.dumps(value, sort_keys=True).encode())


def agent(body):
    """Books, then sends a message, so that a repeated effect would show in the end state."""
    messages = body["messages"]
    if messages[-1]["role"] != "user" or "tools" not in body:
        return f"That is done. Your reference is {number(messages)}."
    if not any(message["role"] == "tool" for message in messages):
        return completion(tool_calls=[("schedule_appointment", {"appointment_type": "in_person"})])
    return completion(tool_calls=[("message_pcp", {"reason_for_consultation": "Advice", "message_body": "Call."})])


def patient(body):
    done = "Your reference is" in json.dumps(body["messages"])
    said = "Thank you, please tell my doctor too." if done else "I would like an appointment."
    return json.dumps({"notes": "PRIVATE", "say": said, "done": done})


class Cast:
    def __init__(self, server):
        self.plays = {"agent": agent, "patient": patient}
        self.plays |= {name: juror(lambda text, prompt, n=name: number([n, text, prompt]) % 3 > 0) for name in "jk"}
        self.specs = {name: server.add(name, play) for name, play in self.plays.items()}
        self.configure()

    def configure(self, everyone="", **settings):
        """Write osce.toml, with lines for every model and for those named."""
        tables = (
            f'[models.{n}]\nspec = "{spec}"\n{everyone}\n{settings.get(n, "")}\n' for n, spec in self.specs.items()
        )
        Path("osce.toml").write_text("".join(tables))

    def command(self, cases, *flags, out="run", agents=("agent",), judges="jk"):
        roles = [word for name in agents for word in ("--agent", name)]
        roles += [word for name in judges for word in ("--judge", name)]
        return ["run", "patient", "--patient", "patient", *roles, "--limit", cases, "--out", out, *flags]


@pytest.fixture
def cast(cli, server):
    return Cast(server)


@pytest.fixture
def results(cli):
    """All that a run found: its transcripts, its verdicts and its figures."""

    def read(folder="run"):
        with Store(folder) as store:
            assert store.database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            trials = {key: (store.transcript(key), store.gradings(key)) for key in store.trial_keys()}
        summary = cli.json("report", folder)
        assert summary["complete"]
        return trials, [(line["name"], line["trials"], line["metrics"]) for line in summary["agents"]]

    return read


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("osce.models.calling.FIRST_WAIT", 0.001)


@pytest.fixture
def until():
    def wait(condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.001)

    return wait


CHILD = """
import resource, signal, sys
from osce.cli import main
sys.stdout = sys.stderr = open(log, "w", buffering=1)
if largest_file:
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.argv = ["osce", *arguments]
main()
"""


@pytest.fixture
def spawn(cli):
    """Starts `osce` in a process of its own, forked from one that has done the slow imports."""
    context = multiprocessing.get_context("forkserver")
    slow = ["cli.run", "cli.resume", "tracks.patient.track", "analysis.kept.summary", "reports.html", "reports.brief"]
    context.set_forkserver_preload(["aiohttp", *(f"osce.{name}" for name in slow)])
    started, numbers = [], count()

    def start(*arguments, largest_file=None):
        log = Path(f"process-{next(numbers)}.log").resolve()
        given = {"arguments": [str(a) for a in arguments], "log": log, "largest_file": largest_file}
        process = context.Process(target=exec, args=(CHILD, given))
        process.start()
        process.log = log
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.join()
