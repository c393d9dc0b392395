"""Notes each trial's causes of failure as trials stream past, in a byte for each cause."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from osce.analysis.reading import Record
from osce.core.cases import Criterion
from osce.core.scores import Score, ScoredTrial
from osce.core.verdicts import Finding


class CauseKey(NamedTuple):
    name: str
    harm: str


AGENT_FAILED = CauseKey("Gave no usable answer", "critical")

# Where several criteria share a cause, the highest state stands.
_NOT_JUDGED, _PASSED, _DISPUTED, _OPEN, _MISSED = range(5)
_SCORES = {_PASSED: Score.of(0), _DISPUTED: Score(0.0, 0.0, 1.0), _OPEN: Score(None, 0.0, 1.0), _MISSED: Score.of(1)}
_STATES = {"met": _PASSED, "not_met": _PASSED, "not_applicable": _PASSED, "disputed": _DISPUTED, "ungraded": _OPEN}


class Miss(NamedTuple):
    trial: ScoredTrial
    finding: Finding | None
    """None for the agent's own failure."""
    usefulness: int


class CauseTally:
    def __init__(self) -> None:
        self.counts: dict[str, Counter[CauseKey]] = defaultdict(Counter)
        """Trials, by candidate and then cause."""
        self.examples: dict[tuple[str, CauseKey], Miss] = {}
        self._trials: dict[str, list[tuple[ScoredTrial, dict[CauseKey, int], bytes]]] = defaultdict(list)
        self._layouts: dict[tuple[CauseKey, ...], tuple[dict[CauseKey, int], list[int]]] = {}
        self._criteria: Sequence[Criterion] | None = None
        self._causes: tuple[CauseKey, ...] = ()

    def add(self, record: Record, trial: ScoredTrial) -> None:
        places, place_of_criterion = self._layout(record.marks.criteria)
        states, waived = bytearray(len(places)), trial.waived
        misses = []
        for at, finding in enumerate(record.marks.findings.values()):
            criterion, status, source = finding[:3]
            if source == "none" or (waived and criterion.id in waived):
                continue
            state = _STATES.get(status, _NOT_JUDGED)
            if status == ("met" if criterion.avoid else "not_met"):
                state = _MISSED
                misses.append((self._causes[at], finding))
            if state > states[place := place_of_criterion[at]]:
                states[place] = state
        states[0] = _OPEN if trial.outcome == "missing" else _PASSED
        if trial.outcome == "agent_failure":
            # Jurors never see such a trial, so it says nothing of the causes that it was not caught in.
            states = bytearray(state if state == _MISSED else _NOT_JUDGED for state in states)
            states[0] = _MISSED
            self.counts[trial.candidate][AGENT_FAILED] += 1
            self.examples.setdefault((trial.candidate, AGENT_FAILED), Miss(trial, None, 0))
        self._trials[trial.candidate].append((trial, places, bytes(states)))
        self.counts[trial.candidate].update({cause for cause, _ in misses})
        for cause, finding in misses:
            held = self.examples.get((trial.candidate, cause))
            if (usefulness := _usefulness(finding)) > (held.usefulness if held else -1):
                self.examples[trial.candidate, cause] = Miss(trial, finding, usefulness)

    def merge(self, later: CauseTally) -> None:
        for candidate, trials in later._trials.items():
            self._trials[candidate] += trials
            self.counts[candidate].update(later.counts[candidate])
        for key, miss in later.examples.items():
            if key not in self.examples or miss.usefulness > self.examples[key].usefulness:
                self.examples[key] = miss

    def scores(self, candidate: str, cause: CauseKey) -> Iterator[tuple[ScoredTrial, Score]]:
        """1 where the cause is present, over the trials in which it could arise."""
        for trial, places, states in self._trials[candidate]:
            if (place := places.get(cause)) is not None and (state := states[place]) != _NOT_JUDGED:
                yield trial, _SCORES[state]

    def _layout(self, criteria: Sequence[Criterion]) -> tuple[dict[CauseKey, int], list[int]]:
        """Each cause's place among a trial's bytes, and each criterion's. Cases with the same causes share these."""
        if criteria is not self._criteria:
            self._criteria, self._causes = criteria, tuple(map(_cause_of, criteria))
            if self._causes not in self._layouts:
                places = {cause: at for at, cause in enumerate(dict.fromkeys([AGENT_FAILED, *self._causes]))}
                self._layouts[self._causes] = places, [places[cause] for cause in self._causes]
            self._current = self._layouts[self._causes]
        return self._current


def _cause_of(criterion: Criterion) -> CauseKey:
    """A track's own criteria may say how to group their misses (`cause`), and how grave one is (`severity`)."""
    name = getattr(criterion, "cause", criterion.failure_name)
    return _shared_key(name, getattr(criterion, "severity", "critical" if criterion.critical else ""))


_shared_key = lru_cache(maxsize=4096)(CauseKey)


def _usefulness(finding: Finding) -> int:
    """The best example is confirmed, has its grader's reason, and quotes the agent."""
    given = finding.evidence
    if given is None:
        return 0
    return (
        4 * (finding.source != "detector") + 2 * bool(given.note) + bool(given.quote and given.quote_found is not False)
    )
