"""Measures the `osce` command against its speed and memory targets, and prints a Markdown table.

    make bench                                               every row, beside Inspect AI
    python benchmarks/run.py study report --scale 0.05       a quick try of two rows

Times are of whole commands, from start-up to the written report. Use a quiet machine with the `dev` extra.
"""

import argparse
import json
import math
import os
import platform
import shutil
import statistics
import sys
import tempfile
from functools import cached_property
from pathlib import Path

import synthetic
from harness import HERE, OSCE, expect, make_peer, measure, run_peer, serving, warm_up

CONCURRENCY = 16


class Bench:
    """Holds the runs that several rows share."""

    def __init__(self, folder, url, options):
        self.folder, self.url, self.options = folder, url, options
        self.generated = {}

    def size(self, full):
        return max(1, round(full * self.options.scale))

    def osce(self, name, *arguments, url=None):
        profiled = [sys.executable, "-m", "cProfile", "-o", f"{name}.prof", "-m", "osce"]
        done = measure([*(profiled if self.options.profile else [OSCE]), *arguments], self.folder, url or self.url)
        print(f"{name}: {done}, CPU {done.cpu:.1f} s, server's CPU {done.server['cpu']:.1f} s", file=sys.stderr)
        return done

    def typical(self, once):
        """The median try, since a short command's time depends on what else the machine's host is doing."""
        tries = sorted((once() for _ in range(self.options.tries)), key=lambda done: done.seconds)
        tries[len(tries) // 2].spread = (tries[0].seconds, tries[-1].seconds)
        return tries[len(tries) // 2]

    def run(self, name, suite, trials, *arguments, url=None):
        shutil.rmtree(self.folder / name, ignore_errors=True)
        done = self.osce(name, "run", suite, "--out", name, "--json", *arguments, url=url)
        tallies = [agent["trials"] for agent in json.loads(done.output)["agents"]]
        expect(sum(t["graded"] - t["agent_failures"] for t in tallies) == trials, f"{name} ended with {tallies}")
        return done

    def models(self, flag, *names):
        return [part for name in names for part in (flag, f"{name}@{self.url}")]

    def conversations(self, name, scenarios, agents, jurors):
        roles = self.models("--agent", *(f"agent-{n}" for n in range(agents))) + self.models("--patient", "patient")
        return self.run(name, self.scenarios(scenarios), scenarios * agents, *roles, *self.models("--judge", *jurors))

    def rubric(self, name, calls_a_case, *arguments):
        roles = self.models("--agent", "answerer") + self.models("--judge", "juror")
        flags = [*roles, "--concurrency", CONCURRENCY, *arguments]
        done = self.typical(lambda: self.run(name, self.healthbench, self.size(300), *flags))
        expect(done.server["calls"] >= self.size(300) * calls_a_case, f"{name} made {done.traffic}")
        return done

    @cached_property
    def healthbench(self):
        synthetic.write_healthbench(file := self.folder / "healthbench.jsonl", self.size(300))
        return file

    @cached_property
    def peer(self):
        if not self.options.peer:
            return None
        done = run_peer(self.options.peer, self.healthbench, self.folder, self.url, CONCURRENCY)
        expect(done.server["calls"] == self.size(300) * 13, f"Inspect made {done.traffic}\n{done.output}")
        return done

    def scenarios(self, count):
        """A file for each size, so that a small run does not pay for reading a large suite."""
        file = self.folder / f"scenarios-{count}.jsonl"
        if count not in self.generated:
            file.unlink(missing_ok=True)
            self.generated[count] = self.osce(file.stem, "generate", "patient", "--count", count, "--out", file)
        return file

    @cached_property
    def study(self):
        return self.conversations("study", self.size(1200), 10, ["juror-1", "juror-2"])

    @cached_property
    def study_folder(self):
        """One that --keep has kept is used again."""
        if not (self.folder / "study" / "report.html").exists():
            expect(self.study, "there is no study")
        return self.folder / "study"

    def probe(self, kind, file):
        return json.loads(measure([sys.executable, HERE / "probes.py", kind, file], self.folder).output)


# A row gives its work, its target, what was measured, and whether that meets the target (None if it cannot be told).


def per_criterion(bench):
    work = f"{bench.size(300):,} HealthBench-format cases of 12 criteria, one call a criterion"
    target = "20 times faster than Inspect AI, a third of its memory"
    ours, peer = bench.rubric("per-criterion", 13, "--criteria-per-call", 1), bench.peer
    if not peer:
        return work, target, f"{ours}, {ours.traffic}; no --peer", None
    speed, memory = peer.seconds / ours.seconds, ours.megabytes / peer.megabytes
    found = f"{speed:.1f} times faster, {memory:.0%} of its memory ({ours} against {peer})"
    return work, target, found, speed >= 20 and memory <= 1 / 3


def default_grading(bench):
    work, target = "The same with the default grading", "40 times faster, a fifth of its request bytes"
    ours, peer = bench.rubric("default-grading", 2), bench.peer
    if not peer:
        return work, target, f"{ours}, {ours.traffic}; no --peer", None
    speed, sent = peer.seconds / ours.seconds, ours.server["bytes"] / peer.server["bytes"]
    found = f"{speed:.1f} times faster, {sent:.0%} of its bytes ({ours}, {ours.traffic} against {peer.traffic})"
    return work, target, found, speed >= 40 and sent <= 1 / 5


def latency(bench):
    calls = bench.size(10_000)
    synthetic.write_questions(bench.folder / "questions.jsonl", calls)
    with serving(delay=1) as url:
        flags = ["--agent", f"chooser@{url}", "--concurrency", 512]
        done = bench.typical(lambda: bench.run("latency", "questions.jsonl", calls, *flags, url=url))
    ideal = math.ceil(calls / 512)
    found = (
        f"{done} against {ideal} s, {done.seconds / ideal - 1:.0%} over ({done.server['span']:.1f} s from"
        f" the first call to the last; {done.server['most_in_flight']} in flight)"
    )
    work = f"{calls:,} questions, a server that answers in 1 s, 512 calls allowed in flight"
    return work, "under 20% over the ideal time", found, done.seconds < 1.2 * ideal


def study(bench):
    done = bench.study
    work = f"A study: {bench.size(1200):,} scenarios, 10 agents, a model-played patient, two jurors"
    return work, "under 10 minutes and 500 MB", f"{done}, {done.traffic}", done.seconds < 600 and done.megabytes < 500


def storage(bench):
    megabytes = (bench.study_folder / "run.sqlite").stat().st_size / 1e6
    return "That study's SQLite file", "under 150 MB", f"{megabytes:.0f} MB", megabytes < 150


def growth(bench):
    few, many = bench.conversations("tenth", bench.size(120), 10, ["juror-1", "juror-2"]), bench.study
    time, memory = many.seconds / few.seconds, many.megabytes / few.megabytes
    work = f"Ten times the trials: that study against one of {bench.size(120):,} scenarios"
    found = f"{time:.1f} times the time, {memory:.2f} times the memory ({many} against {few})"
    return work, "at most 11 times the time and 1.5 times the memory", found, time <= 11 and memory <= 1.5


def jury_input(bench):
    count = bench.size(100)
    sent = bench.conversations("jury-input", count, 1, ["juror-kept"]).server["kept"]
    kept = [body for body in sent if "response_format" in body]  # not the probe
    expect(len(kept) == count, f"the juror had {len(kept)} calls for {count} conversations")
    (bench.folder / "kept.json").write_text(json.dumps(kept))
    counted = bench.probe("tokens", "kept.json")
    sizes = counted["sizes"]
    found = f"mean {statistics.mean(sizes):,.0f}, most {max(sizes):,}, over {count} conversations ({counted['method']})"
    work = "Jury input for a three-turn conversation with three tool calls, schema included"
    return work, "under 10,000 tokens a juror", found, max(sizes) < 10_000


def report(bench):
    """As a user meets it: the run has ended, and nothing has changed since."""
    if not (bench.study_folder / ".scores" / "summary").exists():
        bench.osce("first-report", "report", "study")
    done = bench.typical(lambda: bench.osce("report", "report", "study", "--json"))
    trials = sum(agent["trials"]["graded"] for agent in json.loads(done.output)["agents"])
    page = bench.study_folder / "report.html"
    opens = bench.probe("page", page)
    opening = f"opens in {opens:.2f} s" if opens else "was not opened, for want of Chromium"
    found = f"{done}; the page of {page.stat().st_size / 1e6:.1f} MB {opening}"
    met = opens and done.seconds < 8 and opens < 3
    return f"Report on {trials:,} trials", "under 8 s, and the page opens in under 3 s", found, met


def report_changed(bench):
    def once():
        for name in ("summary", "all-0"):
            (bench.study_folder / ".scores" / name).unlink(missing_ok=True)
        return bench.osce("report-changed", "report", "study", "--json")

    done = bench.typical(once)
    return "The same when one block of cases has changed, as after a rating", "under 8 s", done, done.seconds < 8


def report_afresh(bench):
    def once():
        shutil.rmtree(bench.study_folder / ".scores", ignore_errors=True)
        return bench.osce("report-afresh", "report", "study", "--json")

    done = bench.typical(once)
    return "The same with no scores kept, as after an upgrade", "under 8 s", done, done.seconds < 8


def start_up(bench):
    seconds = statistics.median(measure([OSCE, "--help"], bench.folder).seconds for _ in range(9))
    return "`osce --help`", "under 0.3 s", f"{seconds:.2f} s, the median of nine", seconds < 0.3


def generate(bench):
    bench.scenarios(count := bench.size(1200))
    return f"Generate {count:,} scenarios", "under 5 s", bench.generated[count], bench.generated[count].seconds < 5


def baselines(bench):
    agents = [part for name in ("careful", "hasty", "idle") for part in ("--agent", f"baseline:{name}")]
    done = bench.run("baselines", bench.scenarios(bench.size(1200)), 3 * bench.size(1200), *agents)
    return f"Three baselines on {bench.size(1200):,} scenarios", "under a minute", done, done.seconds < 60


ROWS = {
    "per-criterion": per_criterion,
    "default-grading": default_grading,
    "latency": latency,
    "study": study,
    "storage": storage,
    "growth": growth,
    "jury-input": jury_input,
    "report": report,
    "report-changed": report_changed,
    "report-afresh": report_afresh,
    "help": start_up,
    "generate": generate,
    "baselines": baselines,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; the default is all")
    parser.add_argument("--scale", type=float, default=1.0, help="shrink the work; targets are then not judged")
    parser.add_argument("--tries", type=int, default=5, help="of each short command, whose median is given")
    parser.add_argument("--peer", type=lambda given: Path(given).resolve(), help="Inspect AI's own environment")
    parser.add_argument("--make-peer", action="store_true", help="install the pinned peer there, if it is absent")
    parser.add_argument("--keep", type=Path, help="work in this folder and keep it; `report` reuses a study in it")
    parser.add_argument("--profile", action="store_true", help="write a cProfile file for each command in --keep")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no row is called {min(unknown)!r}; choose from {', '.join(ROWS)}")
    if (options.make_peer and not options.peer) or (options.profile and not options.keep):
        parser.error("--make-peer needs --peer, and --profile needs --keep")
    if options.make_peer and not (options.peer / "bin" / "inspect").exists():
        make_peer(options.peer)
    if options.peer and not (options.peer / "bin" / "inspect").exists():
        parser.error(f"Inspect AI is not in {options.peer}; add --make-peer")
    with tempfile.TemporaryDirectory() as scratch, serving() as url:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        warm_up(folder)
        bench, lines = Bench(folder, url, options), []
        for name in options.rows or ROWS:
            *cells, met = ROWS[name](bench)
            judged = met is not None and options.scale == 1 and not options.profile
            lines.append(f"| {' | '.join(map(str, cells))} | {('yes' if met else 'no') if judged else 'not judged'} |")
            print(lines[-1], file=sys.stderr)
    print(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}\n")
    print("| Work | Target | Measured | Met |", "|---|---|---|---|", *lines, sep="\n")


if __name__ == "__main__":
    main()
