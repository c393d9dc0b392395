"""Reads a run's planned trials one case at a time, with their findings and scores."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from osce.analysis.looks import early_stop, stored_plan
from osce.core.errors import InputError
from osce.core.marks import Marks, collect
from osce.core.scores import Metric, Score, ScoredTrial
from osce.core.transcript import NOT_RUN, Transcript, TrialKey
from osce.core.verdicts import View, verdict
from osce.runs.lifecycle import with_scoring
from osce.runs.setup import SuiteInfo
from osce.runs.store import Store

AGENT_FAILURE_RATE = Metric("agent_failure_rate", "Agent's own failures", "rate", higher_is_better=False)


@lru_cache(maxsize=4096)
def _shared(score: Score) -> Score:
    """Scores repeat, and every trial's are held at once."""
    return score


def _has_unclear(marks: Marks) -> bool:
    return any(f.status == "ungraded" and f.source in ("code", "detector") for f in marks.findings.values())


@dataclass(frozen=True)
class Record:
    """All that is stored of one planned trial."""

    key: TrialKey
    case: Any
    transcript: Transcript
    marks: Marks

    def unobservable(self) -> set[str]:
        return {id_ for id_, fact in self.marks.ballots.code.items() if fact.status == "unobservable"}

    def without(self, criterion_ids: Collection[str]) -> Record:
        """As it would be if these criteria could not be observed."""
        marks = self.marks
        hidden = {c.id: verdict(c, "unobservable") for c in marks.criteria if c.id in criterion_ids}
        ballots = replace(marks.ballots, code={**marks.ballots.code, **hidden})
        return replace(self, marks=Marks(marks.criteria, ballots, marks.view))


class Reader:
    def __init__(
        self,
        store: Store,
        view: View | None = None,
        *,
        revision: int | None = None,
        options: dict[str, Any] | None = None,
        look: int | None = None,
    ) -> None:
        """`revision` is of the suite, and `options` replaces scoring options for this reading alone.

        A run that stopped early is read as far as it got. `look` reads it as if it had stopped at that look.
        """
        self.store, self.view, self.revision = store, view, revision
        self.setup = with_scoring(store.setup(), options or {})
        if revision is not None:
            if (suite := store.get("suite", str(revision))) is None:
                latest = self.setup.suite.revision
                raise InputError(f"there is no revision {revision}", file=store.folder, fix=f"The latest is {latest}.")
            self.setup = self.setup.model_copy(update={"suite": SuiteInfo.model_validate(suite)})
        self.track = self.setup.open_track()
        self.jury = [judge.label for judge in self.setup.judges]
        self.critical_only = self.setup.critical_only and view in (None, "jury")
        """Jurors were not asked about the other criteria, so trials have no scores that need those."""
        self._groups = {agent.label: agent.group for agent in self.setup.agents}
        plan = stored_plan(store)
        self.stopped_early = early_stop(plan)
        look = look or (self.stopped_early.look if self.stopped_early else None)
        self.examined = set(plan.cases_until(look)) if plan and look else None
        """The ids of the cases to read, or None for all."""
        self.level = plan.looks[look - 1 if look else -1].level if plan else 0.95

    @cached_property
    def metrics(self) -> Sequence[Metric]:
        own = [metric for metric in self.track.metrics() if self.setup.repeats > 1 or not metric.worst_of]
        return [replace(metric, level=self.level) for metric in (*own, AGENT_FAILURE_RATE)]

    def lacks(self, metric: str) -> bool:
        """Whether a metric, or `coverage`, needs criteria that jurors were not asked about."""
        return self.critical_only and metric != AGENT_FAILURE_RATE.name and metric not in self.track.critical_metrics

    def not_asked(self, record: Record) -> frozenset[str]:
        """The ids of the criteria that `--critical-only` left out."""
        if not self.critical_only:
            return frozenset()
        asked = {criterion.id for criterion in self.track.critical_criteria(record.case)}
        return frozenset(criterion.id for criterion in record.marks.criteria if criterion.id not in asked)

    def case_ids(self) -> list[str]:
        return [id_ for id_ in self.store.case_hashes(self.revision) if self.examined is None or id_ in self.examined]

    def cases(self, ids: Sequence[str] | None = None) -> Iterator[Any]:
        return self.store.cases(self.revision, self.case_ids() if ids is None else ids)

    @cached_property
    def observability_differs(self) -> bool:
        return self.store.observability_differs()

    @cached_property
    def validating(self) -> set[TrialKey]:
        """The trials that were drawn to check the jury against people."""
        if self.view is not None or not self.jury:
            return set()
        return {TrialKey(*body["key"]) for body in self.store.documents("sample").values()}

    def for_figures(self, record: Record) -> Record:
        """The record without ratings that were made to check the jury.

        Putting people's verdicts in place of the jury's on a sample would give a figure that is neither the jury's
        nor theirs, and that moves with every rating. Those ratings give the corrected figure instead.
        """
        marks = record.marks
        if record.key not in self.validating or not (marks.ballots.people or marks.ballots.adjudicated):
            return record
        return replace(record, marks=Marks(marks.criteria, replace(marks.ballots, people={}, adjudicated={})))

    def by_case(self, ids: Sequence[str] | None = None) -> Iterator[list[Record]]:
        for case in self.cases(ids):
            criteria = self.track.criteria(case)
            yield [self.record_of(key, case, criteria) for key in self.setup.keys(case.id)]

    def records(self) -> Iterator[Record]:
        for records in self.by_case():
            yield from records

    def record(self, key: TrialKey) -> Record:
        case = self.store.case(key.case_id, self.revision)
        return self.record_of(key, case, self.track.criteria(case))

    def score(self, record: Record) -> ScoredTrial:
        key, case, outcome = record.key, record.case, record.transcript.outcome
        assessment = self.track.assess(case, record.transcript, record.marks)
        scores = {name: _shared(score) for name, score in assessment.scores.items()}
        if self.critical_only:
            # The other scores would be known mostly where a critical failure settles them, which is no fair sample.
            scores = {name: score for name, score in scores.items() if not self.lacks(name)}
        failed = Score(None, 0.0, 1.0) if outcome == "missing" else Score.of(outcome == "agent_failure")
        scores[AGENT_FAILURE_RATE.name] = _shared(failed)
        graded = outcome == "agent_failure" or (outcome == "completed" and self._is_graded(record))
        candidate, group = self.setup.candidate(key), self._groups[key.agent]
        unclear = graded and outcome == "completed" and _has_unclear(record.marks)
        found = (scores, assessment.details, assessment.waived, unclear)
        return ScoredTrial(key, candidate, group, case.family, case.tags, outcome, graded, *found)

    def _is_graded(self, record: Record) -> bool:
        expected = ("jury", "people", "none") if self.view == "people" or self.track.needs_jury else ("jury", "people")
        findings = record.marks.findings.items()
        waiting = {id_ for id_, f in findings if f.status == "ungraded" and f.source in expected}
        return not waiting or waiting <= self.not_asked(record)

    def record_of(self, key: TrialKey, case: Any, criteria: Sequence[Any]) -> Record:
        transcript = self.store.transcript(key)
        ballots = collect(criteria, self.store.gradings(key) if transcript else (), self.jury)
        if transcript is None:
            reasons = [f"{fault.role}: {fault.kind}" for fault in self.store.faults(key)]
            transcript = Transcript(outcome="missing", end_reason=reasons[-1] if reasons else NOT_RUN)
        return Record(key, case, transcript, Marks(criteria, ballots, self.view))
