"""Stage 4: two independent ratings of each sampled answer, with disagreements adjudicated."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from osce.analysis.reading import Reader
from osce.core.counting import counted
from osce.core.errors import InputError
from osce.core.transcript import TrialKey
from osce.evidence import contract, running
from osce.evidence.study import Study, person, remembered, some
from osce.review import panel
from osce.review.flags import every_flag
from osce.review.questions import questions
from osce.review.status import SampleStatus, sample_status
from osce.runs.store import Store
from osce.stats.ppi import MIN_FAMILIES

_RATINGS = (
    "SELECT trial, grader, kind, verdicts FROM gradings WHERE kind IN ('person', 'adjudicator') ORDER BY id",
    "SELECT kind, key, body FROM documents WHERE kind IN ('sample', 'flag') ORDER BY 1, 2",
)


@dataclass(frozen=True)
class Rated:
    run: running.Attempt
    hash: str
    sample: SampleStatus
    ratable: dict[str, dict[TrialKey, str]]
    """By candidate: each answer that people can rate, with its family."""
    raters: dict[str, str]
    adjudicators: dict[str, str]
    """Both by `person`."""
    flags: int

    def sampled(self, candidate: str) -> list[TrialKey]:
        return [trial.key for trial in self.sample.trials if trial.key in self.ratable.get(candidate, ())]

    def is_census(self, candidate: str) -> bool:
        return len(self.sampled(candidate)) == len(self.ratable.get(candidate, ()))


@remembered
def current(study: Study) -> Rated:
    if (run := running.latest(study)) is None:
        raise InputError("the approved run has not been made", file=study.folder, fix="Use `osce evidence run`.")
    with Store(study.run_folder(run.number)) as store:
        store.database.execute("BEGIN")
        reader, plan = Reader(store), panel.find_plan(store)
        ratable: dict[str, dict[TrialKey, str]] = defaultdict(dict)
        raters: dict[str, str] = {}
        adjudicators: dict[str, str] = {}
        for record in reader.records():
            if questions(reader, record, plan.rate if plan else "criteria"):
                ratable[reader.setup.candidate(record.key)][record.key] = record.case.family
            for grading in store.gradings(record.key):
                if grading.kind in ("person", "adjudicator"):
                    (raters if grading.kind == "person" else adjudicators)[person(grading.grader)] = grading.grader
        hash_, flags = running.rows_hash(store, *_RATINGS), len(every_flag(store))
        return Rated(run, hash_, sample_status(reader), dict(ratable), raters, adjudicators, flags)


def pending(study: Study) -> list[str]:
    rated = current(study)
    folder, trials = study.run_folder(rated.run.number), rated.sample.trials
    if not rated.ratable:
        return []
    if not trials:
        return [f"No sample has been drawn for people to rate. Draw one with `osce review draw {folder}`."]
    said, everyone, larger = [], rated.raters | rated.adjudicators, "Draw again with a larger --size."
    afresh = "Ratings are never removed, so this takes a new run."
    if authors := [name for key, name in everyone.items() if key in study.authors]:
        said.append(f"An author of the cases has rated or ruled on answers: {some(authors)}. {afresh}")
    if both := [name for key, name in rated.raters.items() if key in rated.adjudicators]:
        said.append(f"A rater has also adjudicated: {some(both)}. {afresh}")
    if round(sum(1 / trial.probability for trial in trials)) < sum(map(len, rated.ratable.values())):
        said.append(f"Some answers came after the sample was drawn, and had no chance of being in it. {larger}")
    for candidate, families in rated.ratable.items():
        covered = len({families[key] for key in rated.sampled(candidate)})
        if covered < MIN_FAMILIES and not rated.is_census(candidate):
            said.append(
                f"The sample of {candidate} covers {counted(covered, 'family', 'families')}, and needs {MIN_FAMILIES}"
                f" or all its answers. {larger}"
            )
    if short := sum(len(set(map(person, trial.rated_by))) < contract.RATERS for trial in trials):
        said.append(
            f"{counted(short, 'sampled answer lacks', 'sampled answers lack')} {contract.RATERS} independent ratings."
            f" See `osce review status {folder}`."
        )
    if unsettled := len(rated.sample.open_disagreements()):
        said.append(f"No adjudicator has ruled on {counted(unsettled, 'disagreement')} between raters.")
    return said
