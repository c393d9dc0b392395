"""From the tally of misses to each agent's leading causes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from osce.analysis.diagnosis.collecting import CauseKey, CauseTally, Miss
from osce.analysis.diagnosis.result import Association, Cause, Example
from osce.analysis.reading import Reader
from osce.analysis.results import estimate_of
from osce.core.scores import Metric, Score, ScoredTrial
from osce.core.transcript import Transcript
from osce.stats.association import more_often_with
from osce.stats.paired import holm

CAUSES_SHOWN = 10
ATTRIBUTES_SHOWN = 3
SIGNIFICANT = 0.05
_FEWEST_CASES = 3
_GRAVEST_FIRST = {"critical": 0, "severe": 0, "expected": 1, "moderate": 1, "good": 2, "mild": 2}

_Scored = list[tuple[ScoredTrial, Score]]


class _Test(NamedTuple):
    cause: CauseKey
    field: str
    value: str
    p: float


class _Attributes:
    """Which case has which value of which tag. One that too few cases share can never be tested, and is left out."""

    def __init__(self, tags: Mapping[str, Mapping[str, str]]) -> None:
        self._row = {case: row for row, case in enumerate(tags)}
        rows: dict[tuple[str, str], list[int]] = defaultdict(list)
        for row, own in enumerate(tags.values()):
            for attribute in own.items():
                rows[attribute].append(row)
        self.names = [attribute for attribute, own in rows.items() if len(own) >= _FEWEST_CASES]
        self._present = np.zeros((len(tags), len(self.names)), dtype=bool)
        for column, attribute in enumerate(self.names):
            self._present[rows[attribute], column] = True

    def of(self, cases: Iterable[str]) -> NDArray[np.bool_]:
        return self._present[[self._row[case] for case in cases]]


def causes_of(reader: Reader, tally: CauseTally, candidate: str) -> list[Cause]:
    """The gravest first, and among equals the commonest."""
    counts = tally.counts[candidate]
    leading = sorted(counts, key=lambda cause: (_GRAVEST_FIRST.get(cause.harm, 3), -counts[cause], cause))
    scored = {cause: list(tally.scores(candidate, cause)) for cause in leading[:CAUSES_SHOWN]}
    metric = Metric("cause", "Cause", "rate", higher_is_better=False, level=reader.level)
    associations = _associations(scored, metric)
    return [
        Cause(
            candidate=candidate,
            name=cause.name,
            harm=cause.harm,
            trials=counts[cause],
            families=len({trial.family for trial, score in own if score.value}),
            rate=estimate_of(own, metric),
            goes_with=associations[cause],
            **_illustration(reader, tally.examples[candidate, cause])._asdict(),
        )
        for cause, own in scored.items()
    ]


def _associations(scored: dict[CauseKey, _Scored], metric: Metric) -> dict[CauseKey, list[Association]]:
    attributes = _Attributes({trial.key.case_id: trial.tags for own in scored.values() for trial, _ in own})
    tests = [test for cause, own in scored.items() for test in _tests(cause, own, attributes)]
    found: dict[CauseKey, list[Association]] = defaultdict(list)
    adjusted = zip(tests, holm([test.p for test in tests]), strict=True)
    for (cause, field, value, _), p in sorted(adjusted, key=lambda pair: (pair[0].p, pair[0])):
        if p is not None and p < SIGNIFICANT and len(found[cause]) < ATTRIBUTES_SHOWN:
            inside = estimate_of([pair for pair in scored[cause] if pair[0].tags.get(field) == value], metric)
            outside = estimate_of([pair for pair in scored[cause] if pair[0].tags.get(field) != value], metric)
            found[cause].append(Association(field=field, value=value, rate=inside, rate_elsewhere=outside, p_holm=p))
    return found


def _tests(cause: CauseKey, scored: _Scored, attributes: _Attributes) -> list[_Test]:
    """One test for each attribute that enough of the cases have, and enough lack. Repeats are averaged first."""
    repeats: dict[str, tuple[ScoredTrial, list[float]]] = {}
    for trial, score in scored:
        if score.value is not None:
            repeats.setdefault(trial.key.case_id, (trial, []))[1].append(score.value)
    failed = [sum(values) / len(values) for _, values in repeats.values()]
    if not _FEWEST_CASES <= sum(failed) < len(failed):
        return []
    present = attributes.of(repeats)
    having = present.sum(0)
    columns = np.flatnonzero((having >= _FEWEST_CASES) & (having <= len(failed) - _FEWEST_CASES))
    tested = [attributes.names[column] for column in columns]
    p_values = more_often_with(failed, present[:, columns], [trial.family for trial, _ in repeats.values()])
    return [_Test(cause, *attribute, p) for attribute, p in zip(tested, p_values, strict=True)]


class _Illustration(NamedTuple):
    example: Example
    should_have: str
    answer_key: str


def _illustration(reader: Reader, miss: Miss) -> _Illustration:
    key, finding = miss.trial.key, miss.finding
    if finding is None:
        ended = reader.record(key).transcript.end_reason
        example = Example(key=key, criterion="agent_failure", text="", source="code", reason=f"It ended as: {ended}.")
        return _Illustration(example, "Answers every message.", "")
    criterion, given = finding.criterion, finding.evidence
    example = Example(key=key, criterion=criterion.id, text=criterion.text, source=finding.source)
    if given:
        example.turn, example.reason = given.turn, given.note
        example.quote = "" if given.quote_found is False else given.quote
    should_have = f"The opposite of this: {criterion.text}" if criterion.avoid else criterion.text
    return _Illustration(example, should_have, _answer_key(reader, key.case_id))


def _answer_key(reader: Reader, case_id: str) -> str:
    """The key that graders are shown, or else the case's reference answer."""
    case = reader.store.case(case_id, reader.revision)
    background = reader.track.grading_material(case, Transcript()).background
    keys: Sequence[str] = [text for title, text in background.items() if "answer key" in title.casefold()]
    return "\n".join(keys) or reader.track.item(case).answer
