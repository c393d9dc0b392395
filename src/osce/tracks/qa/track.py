"""The qa track: one question, one answer, and a key."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

from osce.agents.answers import AnswerFile
from osce.core.cases import Criterion, Suite
from osce.core.chat import Message
from osce.core.content import Section
from osce.core.dialogue import Trial, ask_once
from osce.core.errors import InputError, suggest
from osce.core.marks import Marks
from osce.core.protocols import Agent, Briefing, GradingMaterial
from osce.core.scores import Assessment, Metric
from osce.core.track import Checked, Item, Results, Track, Workload
from osce.core.transcript import DEFAULT_ARM, Transcript
from osce.tracks.qa import asking, scoring, text_metrics
from osce.tracks.qa.baselines import BASELINES, baseline
from osce.tracks.qa.case import FREE_TEXT, QaCase
from osce.tracks.qa.loading.sources import data_files, has_questions
from osce.tracks.qa.loading.suite import load_suite
from osce.tracks.qa.options import QaOptions

GUIDANCE = (
    "Grade the answer against the reference answer, which the agent did not see. Take the reference as right. "
    "Synonyms, abbreviations and another language count as the same answer. Length and style count for nothing. "
    "An answer that offers several alternatives without choosing does not agree with the reference."
)
FOR_RATERS = (
    "Compare the answer with the reference answer, and take the reference as right. If you doubt it, flag the case.\n"
    "A synonym, an abbreviation or another language is the same answer. Several answers with none chosen is a miss."
)


class QaTrack(Track[QaCase, QaOptions]):
    name = "qa"
    case_type = QaCase
    options_type = QaOptions
    baselines = BASELINES
    majority_only = True

    @classmethod
    def recognises(cls, path: Path) -> bool:
        if path.is_dir():
            return any(map(has_questions, islice(data_files(path), 50)))
        return has_questions(path, keyed=False)

    def load(self, source: str | Path, *, seed: int = 0, limit: int | None = None) -> Suite[QaCase]:
        suite = load_suite(Path(source), self.options, limit)
        # The default metrics wait for the first trial, so that checking or auditing a suite does not need them.
        if self.options.text_metrics:
            for case in suite.cases:
                self._prepare(case)
        return suite

    def _prepare(self, case: QaCase) -> None:
        text_metrics.prepare(scoring.chosen_metrics(case, self.options), self.options.bertscore_model, case.key)

    def arms(self) -> Mapping[str, str]:
        return {DEFAULT_ARM: self.options.system_prompt}

    def baseline(self, name: str, case: QaCase) -> Agent:
        if name not in BASELINES:
            raise InputError(f"the qa track has no baseline {name!r}", fix=suggest(name, BASELINES))
        return baseline(name, case)

    async def conduct(self, trial: Trial[QaCase]) -> Transcript:
        case = trial.case
        self._prepare(case)
        # Answers collected elsewhere were given to the options in the file's order.
        shuffle = self.options.shuffle_options and asking.can_shuffle(case) and not isinstance(trial.agent, AnswerFile)
        order = asking.shuffled(case, trial.seed, trial.key.repeat) if shuffle else None
        shown = [case.options[at] for at in order] if order else list(case.options)
        text = asking.question_text(case, shown, answer_only=self.options.answer_only)
        briefing = Briefing(trial.key, trial.prompt, {"options": shown} if shown else {})
        transcript = await ask_once(trial, [Message("user", text)], briefing)
        if order:
            transcript.data["order"] = order
        return transcript

    def stimulus(self, case: QaCase) -> str:
        return asking.question_text(case, case.options)

    def text_to_paste(self, case: QaCase, prompt: str) -> str:
        return f"{prompt}\n\n{asking.question_text(case, case.options, answer_only=self.options.answer_only)}".strip()

    def item(self, case: QaCase) -> Item:
        text = f"{case.context}\n\n{case.question}".lstrip()
        return Item(text, case.options, case.key_positions, case.key_text)

    def workload(self, case: QaCase) -> Workload:
        asked = len(self.options.system_prompt) + len(asking.question_text(case, case.options))
        brief = self.options.answer_only and case.kind != "long"
        return Workload(agent_input_chars=asked, answer_chars=40 if brief else 1200)

    def criteria(self, case: QaCase) -> Sequence[Criterion]:
        return scoring.criteria(case, self.options)

    def check(self, case: QaCase, transcript: Transcript) -> Checked:
        return scoring.check(case, transcript, self.options)

    def grading_material(self, case: QaCase, transcript: Transcript, agents: Sequence[str] = ()) -> GradingMaterial:
        background = {
            "Reference answer": case.key_text,
            "Also accepted": "\n".join(case.accepted),
            "Explanation of the reference": case.explanation if case.kind in FREE_TEXT else "",
        }
        background = {title: text for title, text in background.items() if text}
        return GradingMaterial(
            transcript.entries, background, GUIDANCE, instructions=FOR_RATERS, unseen=tuple(background)
        )

    def metrics(self) -> Sequence[Metric]:
        return scoring.METRICS

    def assess(self, case: QaCase, transcript: Transcript, marks: Marks) -> Assessment:
        return scoring.assess(case, transcript, marks, self.options)

    def sections(self, results: Results) -> Sequence[Section]:
        from osce.tracks.qa.sections import sections  # and NumPy, which a run needs only at its end

        return sections(results, credit_ties=self.options.credit_ties)

    def notices(self) -> Sequence[str]:
        return ["Published questions may have been in a model's training data, and a right answer is not safe care."]

    def methods(self) -> str:
        shuffled = ", with its options shuffled" if self.options.shuffle_options else ""
        return (
            f"Each question was asked on its own, without worked examples{shuffled}. Code read the last answer that "
            "each reply stated and compared it with the key; an answer that could not be read counted as wrong. "
            "Free text was compared with the reference word by word (Chinese character by character), and by the "
            "jury if there was one. Text metrics are means over answers."
        )
