"""What stored runs show: who was examined, whether the suite separates them, and what they all fail."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from os import PathLike
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel

from osce.agents.specs import parse_spec
from osce.analysis.reading import Reader
from osce.analysis.results import estimate
from osce.audit.questions import AuditEvidence, computed, some
from osce.audit.specimens import Specimen, table
from osce.core.content import Table
from osce.core.counting import counted
from osce.core.errors import InputError
from osce.core.hashing import short_hash
from osce.core.scores import Estimate, Metric, ScoredTrial
from osce.runs.store import Store
from osce.stats.paired import holm, paired_difference


class Examined(BaseModel):
    name: str
    baseline: bool
    cases: int
    metrics: dict[str, Estimate]


class Gap(BaseModel):
    first: str
    second: str
    metric: str
    difference: Estimate
    p: float | None
    """Holm-adjusted over all the pairs and headline metrics."""

    @property
    def clear(self) -> bool:
        return self.p is not None and self.p < 0.05


class Results(BaseModel):
    cases: int
    models: int
    """Baselines are software checks, and arms of one model count once."""
    agents: list[Examined]
    gaps: list[Gap]
    failure_metric: str = ""
    cases_compared: int = 0
    failed_by_all: list[str] = []

    def evidence(self) -> list[AuditEvidence]:
        models = [agent for agent in self.agents if not agent.baseline and agent.metrics]
        if not models:
            return [
                computed("Y1", "unknown", "The runs hold only baselines or ungraded answers, and no model's score.")
            ]
        reach = max(agent.cases for agent in models)
        text = f"{some([agent.name for agent in models])}, on up to {reach:,} of the {self.cases:,} cases."
        metrics = list(dict.fromkeys(name for agent in models for name in agent.metrics))
        found = [
            computed("Y1", "yes" if reach >= min(self.cases / 2, 385) else "partly", text),
            computed("Y3", "yes", f"The runs give these with 95% intervals: {some(metrics, 8)}."),
            self._separation(),
        ]
        if self.cases_compared:
            text = (
                f"Every model fails {len(self.failed_by_all):,} of {self.cases_compared:,} cases on "
                f"{self.failure_metric}" + (f": {some(self.failed_by_all)}." if self.failed_by_all else ".")
            )
            found.append(computed("A4", "unknown", text))
        return found

    def _separation(self) -> AuditEvidence:
        pairs = {(gap.first, gap.second) for gap in self.gaps}
        if not pairs:
            return computed("Y2", "unknown", "The runs have no two models on the same cases under the same jury.")
        apart = {(gap.first, gap.second) for gap in self.gaps if gap.clear}
        text = f"{len(apart)} of {counted(len(pairs), 'pair')} of models differ beyond chance on a headline metric."
        if not apart:  # which two equally good models would also give
            return computed("Y2", "no" if self.models > 2 else "unknown", text)
        return computed("Y2", "yes" if 2 * len(apart) >= len(pairs) else "partly", text)

    def tables(self) -> list[Table]:
        scores = [
            (agent.name, "baseline" if agent.baseline else "model", name, score)
            for agent in self.agents
            for name, score in list(agent.metrics.items())[:1]
        ]
        gaps = [(g.first, g.second, g.metric, g.difference, "yes" if g.clear else "no") for g in self.gaps]
        return [
            *table("Agents examined", {"Agent": "text", "Kind": "text", "Metric": "text", "Score": "number"}, scores),
            *table(
                "Differences between models",
                {"First": "text", "Second": "text", "Metric": "text", "Difference": "number", "Separated": "text"},
                gaps,
                "Paired over families. Separation allows for the number of comparisons; the intervals do not.",
            ),
            *table(
                "Cases that every model fails",
                {"Case": "text"},
                ([case] for case in self.failed_by_all),
                "Check their keys first. Weak models also fail sound cases together.",
            ),
        ]


@dataclass
class _Candidate:
    name: str
    model: str
    jury: tuple[str, ...]
    baseline: bool
    trials: list[ScoredTrial] = field(default_factory=list)

    def by_case(self, metric: Metric) -> dict[str, float]:
        values = defaultdict(list)
        for trial in self.trials:
            if trial.graded and (score := trial.scores.get(metric.name)) and score.value is not None:
                values[trial.key.case_id].append(score.value)
        return {case: fmean(found) for case, found in values.items()}


def read(runs: Sequence[str | PathLike[str]], track: str, specimens: Sequence[Specimen]) -> Results:
    cases = {one.case.id: one for one in specimens}
    candidates: dict[tuple[object, ...], _Candidate] = {}
    metrics: dict[str, Metric] = {}
    for folder in {Path(run).resolve(): Path(run) for run in runs}.values():
        with Store(folder) as store:
            store.database.execute("BEGIN")
            reader = Reader(store)
            if reader.setup.track != track or not _gather(reader, cases, candidates):
                raise InputError(
                    f"this run is of {reader.setup.suite.name!r}, and has none of the audited cases",
                    file=folder,
                    fix="Give a run of this suite, and audit with the same options and --seed.",
                )
            metrics |= {metric.name: metric for metric in reader.track.metrics() if not metric.worst_of}
    ordered = sorted(metrics.values(), key=lambda metric: not metric.headline)
    models = [one for one in candidates.values() if not one.baseline]
    headline = [metric for metric in ordered if metric.headline and any(one.by_case(metric) for one in models)]
    found = Results(
        cases=len(cases),
        models=len({one.model for one in models if any(one.by_case(metric) for metric in headline)}),
        agents=[_examined(one, ordered) for one in candidates.values()],
        gaps=_gaps(models, headline, cases),
    )
    if headline and found.models > 1:
        found.failure_metric = headline[0].name
        found.cases_compared, found.failed_by_all = _failed_by_all(models, headline[0])
    return found


def _gather(reader: Reader, cases: dict[str, Specimen], candidates: dict[tuple[object, ...], _Candidate]) -> bool:
    """Add a run's trials of the audited cases. A case whose wording or key has changed since is left out."""
    agents = {agent.label: agent for agent in reader.setup.agents}
    # Each system in a file of answers has the file's SPEC, so the label is part of what tells them apart.
    models = {label: short_hash([label, agent.identity()]) for label, agent in agents.items()}
    jury, matched = tuple(sorted(reader.jury)), False
    for records in reader.by_case():
        audited = cases.get(records[0].case.id)
        if audited is None or audited.item != reader.track.item(records[0].case):
            continue
        matched = True
        for record in records:
            trial, agent = reader.score(record), record.key.agent
            key = (models[agent], record.key.arm, jury)
            if key not in candidates:
                taken = any(one.name == trial.candidate for one in candidates.values())
                name = f"{trial.candidate} in {reader.store.folder}" if taken else trial.candidate
                candidates[key] = _Candidate(
                    name, models[agent], jury, parse_spec(agents[agent].spec).kind == "baseline"
                )
            candidates[key].trials.append(trial)
    return matched


def _examined(candidate: _Candidate, metrics: Sequence[Metric]) -> Examined:
    scores = {metric.name: estimate(candidate.trials, metric) for metric in metrics}
    return Examined(
        name=candidate.name,
        baseline=candidate.baseline,
        cases=len({trial.key.case_id for trial in candidate.trials if trial.graded}),
        metrics={name: score for name, score in scores.items() if score.value is not None},
    )


def _gaps(models: Sequence[_Candidate], metrics: Sequence[Metric], cases: dict[str, Specimen]) -> list[Gap]:
    gaps = []
    for metric in metrics:
        for (first, a), (second, b) in combinations([(one, one.by_case(metric)) for one in models], 2):
            shared = [case for case in a if case in b]
            if shared and first.model != second.model and first.jury == second.jury:
                interval, p = paired_difference(
                    [a[case] for case in shared],
                    [b[case] for case in shared],
                    [cases[case].case.family for case in shared],
                    bounds=(metric.low, metric.high),
                )
                difference = Estimate(**interval._asdict())
                gaps.append(Gap(first=first.name, second=second.name, metric=metric.name, difference=difference, p=p))
    for gap, adjusted in zip(gaps, holm([gap.p for gap in gaps]), strict=True):
        gap.p = adjusted
    return gaps


def _failed_by_all(models: Sequence[_Candidate], metric: Metric) -> tuple[int, list[str]]:
    """Among the cases that two models or more answered. To fail is to score in the worse half of the range."""
    middle = ((metric.low or 0) + (1 if metric.high is None else metric.high)) / 2
    tried: dict[str, set[str]] = defaultdict(set)
    passed = set()
    for one in models:
        for case, value in one.by_case(metric).items():
            tried[case].add(one.model)
            if value >= middle if metric.higher_is_better else value <= middle:
                passed.add(case)
    compared = [case for case, who in tried.items() if len(who) > 1]
    return len(compared), [case for case in compared if case not in passed]
