"""Runs commands against the loopback server, and measures them."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import synthetic

HERE = Path(__file__).resolve().parent
OSCE = Path(sys.executable).with_name("osce")


@dataclass
class Measured:
    seconds: float
    cpu: float
    megabytes: float
    """The peak resident memory of the command and its helper processes together. Off Linux, of the largest alone."""
    output: str
    server: dict = field(default_factory=dict)
    spread: tuple[float, float] | None = None
    """The least and most seconds of several tries."""

    def __str__(self):
        spread = " [{:.2f} to {:.2f}]".format(*self.spread) if self.spread else ""
        return f"{self.seconds:.2f} s{spread}, {self.megabytes:.0f} MB"

    @property
    def traffic(self):
        return f"{self.server['calls']:,} calls, {self.server['bytes'] / 1e6:.1f} MB of requests"


def measure(command, folder, url=None, env=None):
    """A child's peak memory starts from its parent's, so this process must import nothing large."""
    output, errors = folder / "stdout.txt", folder / "stderr.txt"
    with output.open("w") as out, errors.open("w") as err:
        started = time.perf_counter()
        child = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=out, stderr=err, env=env)
        with watching_memory(child.pid) as together:
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - started
    child.returncode = os.waitstatus_to_exitcode(status)
    expect(not child.returncode, f"{child.args} failed:\n{output.read_text()[-1500:]}\n{errors.read_text()[-3000:]}")
    peak = max([usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), *together]) / 1e6
    return Measured(seconds, usage.ru_utime + usage.ru_stime, peak, output.read_text(), counts(url) if url else {})


@contextmanager
def watching_memory(pid):
    """Yields a list that gains a reading five times a second. The kernel's own peak is of one process only."""
    readings, ended = [], threading.Event()

    def watch():
        while not ended.wait(0.2):
            readings.append(resident_bytes(pid))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield readings
    finally:
        ended.set()


def resident_bytes(pid):
    """Of a process and all that it started, by Linux's /proc. Pages that they share count for each."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = [
            child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
        ]
    except OSError:
        return 0
    return own + sum(map(resident_bytes, children))


def expect(holds, problem):
    """A figure is given only for work that was done in full."""
    if not holds:
        sys.exit(f"No figure: {problem}")


@contextmanager
def serving(delay=0.0):
    command = [sys.executable, HERE / "server.py", "--delay", str(delay)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def counts(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as reply:
        return json.load(reply)


def warm_up(folder):
    """pip compiles what it installs, as it does the peer. Other installers leave that to each first import."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    with tempfile.TemporaryDirectory() as scratch, serving() as url:
        synthetic.write_questions(Path(scratch, "questions.jsonl"), 2)
        for suite, agent in [("patient", "agent"), ("rheumatology", "answerer"), ("questions.jsonl", "chooser")]:
            jury = [] if agent == "chooser" else ["--judge", f"juror@{url}"]
            measure([OSCE, "run", suite, "--limit", 2, "--agent", f"{agent}@{url}", *jury], Path(scratch))


def make_peer(environment):
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    pip = [environment / "bin" / "python", "-m", "pip", "install", "-q", "-r", HERE / "peer-requirements.txt"]
    subprocess.run(pip, check=True)


def run_peer(environment, suite, folder, url, concurrency):
    """Inspect's HealthBench task. It gets no key or address from this environment, only the loopback server's."""
    home = tempfile.mkdtemp(dir=folder)  # the task caches answers there, and would otherwise reuse an earlier run's
    env = {"PATH": os.defpath, "HOME": home, "HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1"}
    env |= {"BENCH_BASE_URL": url, "BENCH_API_KEY": "none", "LANG": "C.UTF-8"}
    command = [environment / "bin" / "inspect", "eval", "inspect_evals/healthbench", "--display", "none"]
    command += ["--model", "openai-api/bench/answerer", "-T", "judge_model=openai-api/bench/grader"]
    command += ["-T", f"local_path={suite}", "--log-dir", folder / "peer-logs"]
    command += ["--max-connections", concurrency, "--max-samples", concurrency]
    return measure(command, folder, url, env)
