"""Jurors against each other, on every trial of a run."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations

import numpy as np

from osce.analysis.calibration.measures import as_estimate
from osce.analysis.calibration.result import JurorPair
from osce.analysis.reading import Reader, Record
from osce.analysis.tally import add_counts
from osce.stats.agreement import agreement_of_counts

_TIE_BREAKER = "one of them was asked only where others differed; grade with --full-jury to compare them"


class JurorPairTally:
    def __init__(self, reader: Reader) -> None:
        setup = reader.setup
        self._pairs = list(combinations(sorted(reader.jury), 2))  # by name, whatever the order of --judge
        self._breaks_ties = reader.track.majority_only and not setup.full_jury and len(reader.jury) > 2
        self._first_asked = set(reader.jury[: len(reader.jury) // 2 + 1])
        self._counts: dict[tuple[str, str], dict[str, list[int]]] = {pair: {} for pair in self._pairs}
        """By pair and family: both pass, only the first fails, only the second fails, both fail."""
        self._critical: dict[tuple[str, str], dict[str, list[int]]] = defaultdict(dict)

    def add(self, record: Record) -> None:
        if not self._pairs or record.transcript.outcome != "completed":
            return
        criteria = record.marks.criteria
        avoid, critical = {c.id for c in criteria if c.avoid}, {c.id for c in criteria if c.critical}
        graded, failed, idle = {}, {}, {}
        for name, verdicts in record.marks.ballots.jurors.items():
            by_status = defaultdict(set)
            for id_, given in verdicts.items():
                by_status[given.status].add(id_)
            idle[name] = by_status["not_applicable"]
            graded[name] = by_status["met"] | by_status["not_met"] | idle[name]
            failed[name] = (by_status["met"] & avoid) | (by_status["not_met"] - avoid)
        for first, second in self._pairs:
            # Agreeing that a situation never arose is too easy to count.
            both = (graded[first] & graded[second]) - (idle[first] & idle[second])
            for held, among in ((self._counts, both), (self._critical, both & critical)):
                one, other = failed[first] & among, failed[second] & among
                cells = (among - one - other, one - other, other - one, one & other)
                add_counts(held[first, second], {record.case.family: list(map(len, cells))})

    def merge(self, later: JurorPairTally) -> None:
        for pair in self._pairs:
            add_counts(self._counts[pair], later._counts[pair])
            add_counts(self._critical[pair], later._critical[pair])

    def pairs(self) -> list[JurorPair]:
        found = []
        for pair in self._pairs:
            result = JurorPair(first=pair[0], second=pair[1])
            if self._breaks_ties and not self._first_asked.issuperset(pair):
                result.refused = _TIE_BREAKER
            elif not (tables := _tables(self._counts[pair])).any():
                result.refused = "no criterion has a verdict from both"
            else:
                result.exact, result.kappa = map(as_estimate, agreement_of_counts(tables))
                if (tables := _tables(self._critical[pair])).any():
                    result.critical_exact = as_estimate(agreement_of_counts(tables)[0])
            found.append(result)
        return found


def juror_pairs(reader: Reader) -> list[JurorPair]:
    tally = JurorPairTally(reader)
    for record in reader.records() if len(reader.jury) > 1 else ():
        tally.add(record)
    return tally.pairs()


def _tables(counts: dict[str, list[int]]) -> np.typing.NDArray[np.int64]:
    return np.array(list(counts.values()), dtype=np.int64).reshape(-1, 2, 2)
