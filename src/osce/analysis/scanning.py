"""One pass over a run's trials, which scores each and keeps only counts and scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from osce.analysis.calibration.juror_pairs import JurorPairTally
from osce.analysis.diagnosis.collecting import CauseTally
from osce.analysis.reading import Reader, Record
from osce.analysis.tally import CandidateTally, JuryTally
from osce.core.scores import ScoredTrial


def scan(reader: Reader, case_ids: Sequence[str] | None = None) -> Scan:
    """Of these cases, or of all."""
    found = Scan(reader)
    for records in reader.by_case(case_ids):
        found.add_case(reader, records)
    return found


class Scan:
    """Scans of consecutive cases can be made apart, and merged."""

    def __init__(self, reader: Reader) -> None:
        self.trials: list[ScoredTrial] = []
        self.comparable: list[ScoredTrial] = []
        """The same trials on the criteria that are observable for every agent, where that is not all of them."""
        self.tallies: dict[str, CandidateTally] = {}
        self.jury, self.juror_pairs, self.causes = JuryTally(reader.jury), JurorPairTally(reader), CauseTally()
        self.overlooked = 0
        """Sampled trials in which people found a critical failure, and the jury none."""

    def merge(self, later: Scan) -> None:
        self.trials += later.trials
        self.comparable += later.comparable
        for name, tally in later.tallies.items():
            self._tally_of(name).merge(tally)
        self.jury.merge(later.jury)
        self.juror_pairs.merge(later.juror_pairs)
        self.causes.merge(later.causes)
        self.overlooked += later.overlooked

    def _tally_of(self, candidate: str) -> CandidateTally:
        if candidate not in self.tallies:
            self.tallies[candidate] = CandidateTally(candidate)
        return self.tallies[candidate]

    def add_case(self, reader: Reader, records: Sequence[Record]) -> None:
        uneven = reader.observability_differs
        hidden = set().union(*(record.unobservable() for record in records)) if uneven else set()
        for record in records:
            counted = reader.for_figures(record)
            trial = with_ratings = reader.score(counted)
            if counted is not record:
                # A critical failure that people found is listed and counted, though the jury's figures leave it out.
                with_ratings = replace(reader.score(record), graded=trial.graded)
                self.overlooked += _has_critical(with_ratings) and not _has_critical(trial)
            self.trials.append(trial)
            if not_asked := reader.not_asked(record):
                # Code settles some of these in some trials only, and a rate of misses over those could mislead.
                trial, with_ratings = (replace(t, waived=t.waived | not_asked) for t in (trial, with_ratings))
            self._tally_of(trial.candidate).add(record, with_ratings)
            self.jury.add(record)
            self.juror_pairs.add(record)
            self.causes.add(counted, trial)
            if uneven:
                self.comparable.append(reader.score(counted.without(hidden)))


def _has_critical(trial: ScoredTrial) -> bool:
    score = trial.scores.get("critical_failure_rate")
    return score is not None and score.least > 0
