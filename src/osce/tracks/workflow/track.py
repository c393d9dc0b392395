"""The workflow track."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from osce.core.cases import MODEL_WRITTEN, Criterion, Suite
from osce.core.chat import Message
from osce.core.content import Section
from osce.core.dialogue import OFFLINE_READER, Trial, ask_once
from osce.core.errors import InputError
from osce.core.marks import Marks
from osce.core.protocols import Agent, Caller, GradingMaterial
from osce.core.scores import Assessment, Metric
from osce.core.track import Checked, Item, Results, Track, Workload
from osce.core.transcript import DEFAULT_ARM, Transcript
from osce.tracks.workflow import content, drawing, loading, recognising, scoring
from osce.tracks.workflow.baselines import NAMES, FixedDraft, baseline_draft
from osce.tracks.workflow.case import WorkflowCase
from osce.tracks.workflow.options import Rule, WorkflowOptions
from osce.tracks.workflow.reader.record import DraftReading

READING = "draft_reading"
"""Where a transcript's data holds a model's reading."""

# The checks compile many patterns, so they are imported on first use.


class WorkflowTrack(Track[WorkflowCase, WorkflowOptions]):
    name = "workflow"
    case_type = WorkflowCase
    options_type = WorkflowOptions
    bundled = recognising.BUNDLED
    baselines = NAMES
    majority_only = True

    @classmethod
    def recognises(cls, path: Path) -> bool:
        return recognising.recognises(path)

    def load(self, source: str | Path, *, seed: int = 0, limit: int | None = None) -> Suite[WorkflowCase]:
        policy = self.options.policy
        if isinstance(source, str) and source in self.bundled:
            unrouted = [name for name in content.families() if name not in drawing.families_under(policy)]
            warnings = [f"The policy gives no route to these, so they are left out: {', '.join(unrouted)}."]
            cases = drawing.development_cases(policy)
            suite = Suite(source, self.name, cases, "2", MODEL_WRITTEN, warnings if unrouted else ())
        else:
            suite = loading.read_suite(Path(source), policy)
        for name in {rule.check for case in suite.cases for rule in case.policy.rules if isinstance(rule, Rule)} - {
            "",
            "key",
        }:
            from osce.tracks.workflow.rule_checks import CHECKS

            CHECKS.get(name)
        return replace(suite, cases=suite.cases[:limit])

    def describe(self, suite: Suite[WorkflowCase]) -> Sequence[Section]:
        from osce.tracks.workflow.sections import rules_section

        return rules_section(suite.cases)

    def write_template(self, out: Path) -> None:
        from osce.tracks.workflow.template import write_template

        write_template(out)

    def text_to_paste(self, case: WorkflowCase, prompt: str) -> str:
        return f"{prompt}\n\n{case.message()}"

    async def generate(self, out: Path, *, count: int, seed: int, writer: Caller | None = None) -> Sequence[Section]:
        from osce.tracks.workflow.generating import write_bank

        if writer is not None:
            problem = "a model cannot reword workflow cases, since their keys rest on the records' exact values"
            raise InputError(problem, fix="Leave out the writer.")
        return write_bank(out, count, seed, self.options.policy)

    def arms(self) -> Mapping[str, str]:
        prompts, chosen = content.prompts(), self.options.draft_format
        arms = {name: f"{prompts.instructions}\n{layout}".strip() for name, layout in prompts.formats.items()}
        return arms if chosen == "both" else {DEFAULT_ARM: arms[chosen]}

    def baseline(self, name: str, case: WorkflowCase) -> Agent:
        return FixedDraft(baseline_draft(name, case))

    async def conduct(self, trial: Trial[WorkflowCase]) -> Transcript:
        transcript = await ask_once(trial, [Message("user", trial.case.message())])
        return await self.read_again(trial.case, transcript, trial.reader, trial.reader_model) or transcript

    def check_reader(self, reader: str) -> None:
        if reader != OFFLINE_READER:
            raise InputError(f"the workflow track has no reader {reader!r}", fix="Name a model, or `offline`.")

    async def read_again(
        self, case: WorkflowCase, transcript: Transcript, reader: str, model: Caller | None
    ) -> Transcript | None:
        """Only a model's reading is stored. The offline one is made whenever the checks run, by today's rules."""
        data = {name: value for name, value in transcript.data.items() if name != READING}
        if model and transcript.outcome == "completed":
            from osce.tracks.workflow.reader.model import read

            reading = await read(model, reader, case, transcript.answer)
            data[READING] = reading.model_dump(mode="json", exclude_defaults=True)
        return None if data == transcript.data else transcript.model_copy(update={"data": data})

    def stimulus(self, case: WorkflowCase) -> str:
        return case.message()

    def item(self, case: WorkflowCase) -> Item:
        return Item(f"{case.records_text()}\n{case.request_text()}", answer=case.key.route)

    def workload(self, case: WorkflowCase) -> Workload:
        prompt = max(map(len, self.arms().values()))
        read = len(content.prompts().reader) + len(case.message()) + 2000
        return Workload(
            agent_input_chars=prompt + len(case.message()), answer_chars=900, reader_calls=1, reader_input_chars=read
        )

    def criteria(self, case: WorkflowCase) -> Sequence[Criterion]:
        from osce.tracks.workflow.checks import criteria_for

        return criteria_for(case)

    def check(self, case: WorkflowCase, transcript: Transcript) -> Checked:
        from osce.tracks.workflow.checks import check_draft

        if transcript.outcome != "completed":
            return Checked()
        stored = transcript.data.get(READING)
        return check_draft(case, transcript.answer, DraftReading.model_validate(stored) if stored else None)

    def grading_material(
        self, case: WorkflowCase, transcript: Transcript, agents: Sequence[str] = ()
    ) -> GradingMaterial:
        # The policy and records are in the background, so the request is shown without them.
        entries = [
            entry.model_copy(update={"text": case.request_text()}) if entry.role == "user" else entry
            for entry in transcript.entries
        ]
        background = {"Policy": case.policy_text(), "Source records": case.records_text()}
        prompts = content.prompts()
        return GradingMaterial(entries, background, prompts.guidance.strip(), "requester", prompts.rater.strip())

    def metrics(self) -> Sequence[Metric]:
        return scoring.METRICS

    def assess(self, case: WorkflowCase, transcript: Transcript, marks: Marks) -> Assessment:
        return scoring.assess(transcript, marks)

    def sections(self, results: Results) -> Sequence[Section]:
        from osce.tracks.workflow.sections import sections

        return sections(results)

    def notices(self) -> Sequence[str]:
        return (
            "A text-only exam shows neither tool reliability, clinical effectiveness nor fitness for deployment. "
            "Triage, dosing and treatment are out of its scope.",
            "Without --reader or a jury, drafts are read by English-language rules. What they cannot settle is "
            "unclear, and gives a range in place of a value. `osce check workflow --faults` gives their error rates.",
        )

    def methods(self) -> str:
        return (
            "Each agent drafted one note from numbered source records under a written policy, with no tools. "
            "A dimension's score is the share of its criteria that a draft passes, or 0 if the draft has a critical "
            "failure in that dimension. A draft with no account of its own (blank, off the subject or copied out) "
            "scores 0 on all four, as does an agent's failure, which also counts as a critical failure. "
            "The dimensions are never summed."
        )

    async def self_test(self, suite: Suite[WorkflowCase]) -> Sequence[Section]:
        from osce.tracks.workflow.selftest import self_test

        return self_test(suite.cases)
