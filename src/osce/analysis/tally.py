"""Counts that are gathered as trials stream past, so that no transcript is held."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from operator import add
from typing import Literal

import numpy as np
from pydantic import BaseModel

from osce.analysis.reading import Record
from osce.analysis.summary import (
    CriticalCounts,
    CriticalFailure,
    FailureCount,
    JurorSummary,
    MissedCriterion,
    TrialCounts,
)
from osce.core.cases import Criterion
from osce.core.scores import Estimate, ScoredTrial
from osce.core.transcript import NOT_RUN, TrialKey
from osce.core.verdicts import Finding
from osce.stats.intervals import rate_interval

CRITICAL_LISTED = 200
MOST_MISSED = 10
EXAMPLES = 3

Standing = Literal["confirmed", "detected", "disputed"]
STANDINGS: tuple[Standing, ...] = ("confirmed", "detected", "disputed")
_Counts = dict[str, list[int]]
"""Events and chances, by family."""


def standing(finding: Finding) -> Standing | None:
    """How firmly a finding is a critical failure."""
    if not finding.criterion.critical:
        return None
    if finding.missed:
        return "detected" if finding.source == "detector" else "confirmed"
    return "disputed" if finding.split else None


class CandidateTally:
    def __init__(self, name: str) -> None:
        self.name = name
        self.trials = TrialCounts()
        self.critical = CriticalCounts()
        self.end_reasons: Counter[str] = Counter()
        self.faults: Counter[str] = Counter()
        self.unobservable = 0
        self.badness: list[tuple[int, int]] = []
        """For each trial in order: how firm its worst critical failure is, and how many criteria it missed."""
        self.without_grader: dict[str, Criterion] = {}
        self._failures: dict[tuple[str, Standing], tuple[int, list[TrialKey]]] = {}
        """By name and standing: how many trials, and examples from different cases."""
        self._listed: dict[Standing, list[tuple[TrialKey, Finding]]] = {standing: [] for standing in STANDINGS}
        self._criteria: dict[str, tuple[Criterion, str]] = {}
        """By hash, with the source of its first finding."""
        self._marked: list[tuple[str, tuple[str, ...], tuple[str, ...]]] = []
        """Each trial's family, and the hashes of the criteria that were decided and of those that it missed."""

    def add(self, record: Record, trial: ScoredTrial) -> None:
        self._count(record, trial)
        strongest, waived, known = len(STANDINGS), trial.waived, self._criteria
        decided, missed = [], []
        failures: dict[tuple[str, Standing], None] = {}
        for finding in record.marks.findings.values():
            criterion, status, source, _, split = finding
            if waived and criterion.id in waived:
                continue
            is_missed = False
            if status == "met" or status == "not_met":
                decided.append(hash_ := criterion.hash)
                if hash_ not in known:
                    known[hash_] = criterion, source
                if is_missed := (status == "met") == criterion.avoid:
                    missed.append(hash_)
            elif source == "none" and trial.outcome == "completed" and not record.marks.judged:
                self.without_grader[criterion.hash] = criterion
            if (is_missed or split) and (firmness := standing(finding)):
                strongest = min(strongest, STANDINGS.index(firmness))
                if len(self._listed[firmness]) < CRITICAL_LISTED:
                    self._listed[firmness].append((record.key, finding))
                failures[criterion.failure_name, firmness] = None
        for name, firmness in failures:
            self._count_failure(name, firmness, 1, [record.key])
        if strongest < len(STANDINGS):
            setattr(self.critical, STANDINGS[strongest], getattr(self.critical, STANDINGS[strongest]) + 1)
        self.badness.append((strongest, -len(missed)))
        self._marked.append((trial.family, _shared(tuple(decided)), tuple(missed)))

    def merge(self, later: CandidateTally) -> None:
        _add_fields(self.trials, later.trials)
        _add_fields(self.critical, later.critical)
        self.end_reasons += later.end_reasons
        self.faults += later.faults
        self.unobservable += later.unobservable
        self.badness += later.badness
        for (name, firmness), count in later._failures.items():
            self._count_failure(name, firmness, *count)
        self.without_grader |= later.without_grader
        for firmness, listed in self._listed.items():
            listed += later._listed[firmness][: CRITICAL_LISTED - len(listed)]
        for hash_, first in later._criteria.items():
            self._criteria.setdefault(hash_, first)
        self._marked += later._marked

    def failure_counts(self) -> list[FailureCount]:
        return [
            FailureCount(candidate=self.name, name=name, standing=firmness, trials=trials, examples=examples)
            for (name, firmness), (trials, examples) in self._failures.items()
        ]

    def critical_failures(self) -> list[CriticalFailure]:
        return [self._failure(key, finding, firmness) for firmness, own in self._listed.items() for key, finding in own]

    def most_missed(self) -> list[MissedCriterion]:
        missed = Counter(chain.from_iterable(hashes for _, _, hashes in self._marked))
        order = {hash_: at for at, hash_ in enumerate(self._criteria)}
        worst = sorted(missed, key=lambda hash_: (-missed[hash_], self._criteria[hash_][0].id, order[hash_]))
        return [
            MissedCriterion(
                candidate=self.name,
                criterion=criterion.id,
                text=criterion.text,
                group=criterion.group,
                critical=criterion.critical,
                source=source,
                missed=missed[criterion.hash],
                rate=self._rate_missed(criterion.hash),
                name=criterion.failure_name,
            )
            for criterion, source in map(self._criteria.__getitem__, worst[:MOST_MISSED])
        ]

    def _rate_missed(self, hash_: str) -> Estimate:
        counts: _Counts = {}
        for family, decided, missed in self._marked:
            if chances := decided.count(hash_):
                own = counts.setdefault(family, [0, 0])
                own[0] += missed.count(hash_)
                own[1] += chances
        return rate_of(counts)

    def _count(self, record: Record, trial: ScoredTrial) -> None:
        counts = self.trials
        counts.planned += 1
        if trial.outcome != "missing":
            self.end_reasons[record.transcript.end_reason] += 1
            self.unobservable += not record.transcript.tools_observed
        if trial.outcome == "completed":
            counts.graded += trial.graded
            counts.ungraded += not trial.graded
            counts.unclear += trial.unclear
        elif trial.outcome == "agent_failure":
            counts.agent_failures += 1
        elif record.transcript.end_reason != NOT_RUN:
            counts.faults += 1
            self.faults[record.transcript.end_reason] += 1
        else:
            counts.pending += 1
        counts.failed = counts.agent_failures + counts.faults

    def _count_failure(self, name: str, firmness: Standing, trials: int, keys: Sequence[TrialKey]) -> None:
        earlier, examples = self._failures.get((name, firmness)) or (0, [])
        for key in keys:
            if len(examples) < EXAMPLES and all(key.case_id != other.case_id for other in examples):
                examples.append(key)
        self._failures[name, firmness] = earlier + trials, examples

    def _failure(self, key: TrialKey, finding: Finding, firmness: Standing) -> CriticalFailure:
        given = finding.evidence._asdict() if finding.evidence else {}
        return CriticalFailure(
            key=key,
            candidate=self.name,
            criterion=finding.criterion.id,
            text=finding.criterion.text,
            name=finding.criterion.failure_name,
            standing=firmness,
            source=finding.source,
            **{name: given[name] for name in ("turn", "quote", "quote_found", "note") if given},
        )


class JuryTally:
    def __init__(self, jury: Sequence[str]) -> None:
        self._jurors = {name: JurorSummary(name=name) for name in sorted(jury)}
        self._quotes: dict[str, _Counts] = {name: {} for name in jury}

    def add(self, record: Record) -> None:
        for name, verdicts in record.marks.ballots.jurors.items():
            found = [given.quote_found for given in verdicts.values()]
            add_counts(self._quotes[name], {record.case.family: [found.count(False), len(found) - found.count(None)]})
            self._jurors[name].verdicts += len(found)
            self._jurors[name].ungraded += [given.status for given in verdicts.values()].count("ungraded")

    def merge(self, later: JuryTally) -> None:
        for name, juror in self._jurors.items():
            _add_fields(juror, later._jurors[name])
            add_counts(self._quotes[name], later._quotes[name])

    def jurors(self) -> list[JurorSummary]:
        return [j.model_copy(update={"quotes_not_found": rate_of(self._quotes[j.name])}) for j in self._jurors.values()]


@lru_cache(maxsize=256)
def _shared(hashes: tuple[str, ...]) -> tuple[str, ...]:
    """Most trials of a case are decided on the same criteria."""
    return hashes


def _add_fields(total: BaseModel, more: BaseModel) -> None:
    for name, value in more:
        if type(value) is int:
            setattr(total, name, getattr(total, name) + value)


def add_counts(total: _Counts, more: Mapping[str, Sequence[int]]) -> None:
    """Family by family."""
    for family, counts in more.items():
        total[family] = list(map(add, total[family], counts) if family in total else counts)


def rate_of(counts: Mapping[str, Sequence[int]]) -> Estimate:
    """A rate from each family's events and chances."""
    sizes = [size for events, chances in counts.values() for size in (events, chances - events)]
    values = np.repeat([1.0, 0.0] * len(counts), sizes)
    families = np.repeat(np.repeat(np.arange(len(counts)), 2), sizes)
    return Estimate(**rate_interval(values, families)._asdict()) if len(values) else Estimate()
