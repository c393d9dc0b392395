"""What the raters would have given the whole run, for each agent."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal, NamedTuple

from osce.analysis.bounds import bounds_of
from osce.analysis.calibration.corrected_differences import RatedTrial, differences
from osce.analysis.calibration.measures import as_estimate
from osce.analysis.calibration.ratings import Draw, chances, levels, machine_marks, sample_of
from osce.analysis.calibration.result import CorrectedDifference, CorrectedScore
from osce.analysis.reading import AGENT_FAILURE_RATE, Reader, Record
from osce.analysis.results import clipped, estimate
from osce.analysis.short_forms import NEEDS_FULL_FORM, form_as_rated
from osce.core.counting import counted
from osce.core.marks import Marks
from osce.core.scores import Metric, Score, ScoredTrial
from osce.core.transcript import TrialKey
from osce.core.verdicts import SCALE_PREFIX, Verdict
from osce.stats.ppi import MIN_FAMILIES, CannotCorrect, corrected_mean

Basis = Literal["criteria", "scale"]
MOST_UNGRADED = 0.05
"""The share of an agent's trials that may lack the jury's score."""
_LEAST_REPRESENTED = 0.9


@dataclass
class _Trial:
    machine: ScoredTrial
    settled: bool
    """It scores the same whoever grades: the agent failed, or every criterion is a fact."""
    people: dict[tuple[str, Basis], float] = field(default_factory=dict)
    unasked: set[str] = field(default_factory=set)
    """The metrics that depend on criteria which its short form left out."""
    unaffected: set[str] = field(default_factory=set)
    """The metrics that no verdict could change, such as stated confidence."""
    partly_rated: bool = False
    disputed: bool = False


class Corrections(NamedTuple):
    scores: list[CorrectedScore]
    differences: list[CorrectedDifference]
    notices: list[str]


def corrected_scores(reader: Reader, precision: float | None) -> tuple[list[CorrectedScore], list[str]]:
    """The scores, and notices about them."""
    found = corrections(reader, precision)
    return found.scores, found.notices


def corrections(reader: Reader, precision: float | None) -> Corrections:
    metrics = [metric for metric in reader.metrics if not metric.worst_of and metric != AGENT_FAILURE_RATE]
    by_agent = defaultdict(list)
    for record in reader.records():
        if record.transcript.outcome != "missing":
            by_agent[reader.setup.candidate(record.key)].append(_read(reader, record, metrics))
    trials = [trial for own in by_agent.values() for trial in own]
    rated = {target for trial in trials for target in trial.people if target[0] not in trial.unaffected}
    # Short forms give no unbiased score on these. Only the headline ones get a row that says so.
    unasked = {(name, "criteria") for trial in trials for name in trial.unasked}
    rated |= {(metric.name, "criteria") for metric in metrics if metric.headline} & unasked
    sample, bases = sample_of(reader.store), tuple[Basis, ...](("criteria", "scale"))
    found = [
        _correct(agent, own, metric, basis, sample, precision)
        for agent, own in by_agent.items()
        for metric in metrics
        for basis in bases
        if (metric.name, basis) in rated and any(metric.name in trial.machine.scores for trial in own)
    ]
    contrasts = []
    for metric in filter(lambda metric: metric.headline, metrics):
        # Where a dimension was rated both ways, the criteria come first, and so stand.
        usable = {score.agent: rows for score, rows in reversed(found) if score.metric == metric.name and rows}
        contrasts += differences(reader.setup, metric, usable)
    return Corrections([score for score, _ in found], contrasts, _notices(trials, sample))


def _read(reader: Reader, record: Record, metrics: Sequence[Metric]) -> _Trial:
    ballots = record.marks.ballots
    settled = record.transcript.outcome != "completed" or all(c.id in ballots.code for c in record.marks.criteria)
    trial = _Trial(reader.score(replace(record, marks=machine_marks(record.marks))), settled)
    if settled or not (ballots.people or ballots.adjudicated):
        return trial
    without_verdicts = reader.track.assess(record.case, record.transcript, _people_on(record, lambda _: False)).scores
    trial.unaffected = {name for name, score in without_verdicts.items() if score.least == score.most}
    trial.people |= {(name, "scale"): value for name, value in _as_wholes(reader, record, metrics).items()}
    marks = _people_on(record, lambda id_: not id_.startswith(SCALE_PREFIX))
    findings = marks.findings.values()
    if not any(finding.source == "people" for finding in findings):
        return trial
    form = form_as_rated(reader.store, record)
    trial.partly_rated = any(finding.status == "ungraded" and form.chance(finding.criterion) for finding in findings)
    if not trial.partly_rated:
        trial.disputed = any(finding.status == "disputed" for finding in findings)
        for name, score in reader.track.assess(record.case, record.transcript, marks).scores.items():
            # A forced score is known only because the answer was bad, so keeping those alone would be biased.
            if form.not_asked and (score.value is None or score.forced):
                trial.unasked.add(name)
            elif score.value is not None or trial.disputed:
                trial.people[name, "criteria"] = _middle(score)
    return trial


def _as_wholes(reader: Reader, record: Record, metrics: Sequence[Metric]) -> dict[str, float]:
    """People's levels for dimensions, and the metrics that those settle, such as an overall score."""
    found: dict[str, float] = {}
    for metric in filter(lambda metric: metric.ordinal, metrics):
        given, ruling = levels(record, metric)
        if given or ruling is not None:
            found[metric.name] = fmean(given.values()) if ruling is None else ruling
    if not found:
        return found

    def settled(keep: Callable[[str], bool]) -> dict[str, float]:
        scores = reader.track.assess(record.case, record.transcript, _people_on(record, keep)).scores
        return {name: score.value for name, score in scores.items() if score.value is not None and not score.forced}

    anyway = settled(lambda _: False)
    with_levels = settled(lambda id_: id_.startswith(SCALE_PREFIX))
    return {name: value for name, value in with_levels.items() if name not in anyway} | found


def _people_on(record: Record, keep: Callable[[str], bool]) -> Marks:
    """People's marks from some of their verdicts, so that levels and criteria are never mixed in one score."""
    ballots = record.marks.ballots

    def kept(held: Mapping[str, Verdict]) -> dict[str, Verdict]:
        return {id_: given for id_, given in held.items() if keep(id_)}

    people = {name: kept(held) for name, held in ballots.people.items()}
    return Marks(
        record.marks.criteria, replace(ballots, people=people, adjudicated=kept(ballots.adjudicated)), "people"
    )


def _middle(score: Score) -> float:
    return (score.least + score.most) / 2


def _correct(
    agent: str,
    trials: Sequence[_Trial],
    metric: Metric,
    basis: Basis,
    sample: Mapping[TrialKey, Draw],
    precision: float | None,
) -> tuple[CorrectedScore, list[RatedTrial]]:
    """The score, and the trials that it rests on. There are none if it is refused."""
    own = [trial for trial in trials if metric.name in trial.machine.scores]
    uncorrected = estimate([trial.machine for trial in own], metric)
    result = CorrectedScore(agent=agent, metric=metric.name, basis=basis, uncorrected=uncorrected)
    completed = {trial.machine.key: trial for trial in own if not trial.settled}
    drawn = {key: draw for key, draw in sample.items() if key in completed}
    truth = {key: t.people[metric.name, basis] for key, t in completed.items() if (metric.name, basis) in t.people}
    known = chances(drawn, truth)
    scores = [trial.machine.scores[metric.name] for trial in own]
    families = len({completed[key].machine.family for key in known})
    if basis == "criteria" and any(metric.name in completed[key].unasked for key in drawn):
        result.refused = NEEDS_FULL_FORM
    elif truth and not known:
        result.refused = "the ratings are not from a sample of `osce review`, so their chance of being drawn is unknown"
    elif families < MIN_FAMILIES:
        result.refused = f"it needs fully rated trials from at least {MIN_FAMILIES} families, and has {families}"
    elif empty := {draw.stratum for draw in drawn.values()} - {drawn[key].stratum for key in known}:
        result.refused = f"no trial of the stratum {min(empty)!r} is fully rated"
    elif (waiting := sum(score.value is None for score in scores)) > MOST_UNGRADED * len(own):
        result.refused = f"{waiting} of its {len(own)} trials have no score to correct"
    if result.refused:
        return result, []

    rows = []
    for trial, score in zip(own, scores, strict=True):
        key, machine = trial.machine.key, _middle(score) if score.value is None else score.value
        people = truth[key] if key in known else None if key in completed else machine
        rows.append(RatedTrial(trial.machine, machine, people, known.get(key, 1.0)))
    try:
        found = corrected_mean(
            [row.machine for row in rows],
            [row.people for row in rows],
            [row.trial.family for row in rows],
            [row.chance for row in rows],
            bounds=bounds_of(metric, [*(row.machine for row in rows), *truth.values()]),
            level=metric.level,
        )
    except CannotCorrect as reason:
        result.refused = str(reason)
        return result, []
    result.corrected = clipped(as_estimate(found.interval._replace(n=len(known), families=families)), metric)
    result.reliance = found.reliance
    result.more_ratings = found.more_ratings(precision) if precision else None
    return result, rows


def _notices(trials: Sequence[_Trial], sample: Mapping[TrialKey, Draw]) -> list[str]:
    said = []
    if partly := sum(trial.partly_rated for trial in trials):
        said.append(f"Corrected scores leave out {counted(partly, 'trial')} whose criteria are not all rated.")
    if short := sum(bool(trial.unasked) for trial in trials):
        said.append(
            f"Raters had a short form for {counted(short, 'trial')}. Agreement allows for that, but a score that needs"
            " every criterion cannot be corrected until the rest are rated: `osce review draw RUN --questions all`."
        )
    if not sample:
        return said
    if outside := sum(bool(trial.people) and trial.machine.key not in sample for trial in trials):
        said.append(f"Corrected scores leave out {counted(outside, 'rated trial')} from outside the sample.")
    if disputed := sum(trial.disputed for trial in trials):
        said.append(f"Raters are tied in {counted(disputed, 'trial')}. Until adjudicated, those scores count halfway.")
    represented = sum(1 / draw.probability for draw in sample.values() if draw.probability > 0)
    completed = sum(not trial.settled for trial in trials)
    if represented < _LEAST_REPRESENTED * completed:
        said.append(
            f"The sample stands for about {represented:,.0f} of {completed:,} trials that people could rate."
            " Corrected scores assume that the jury errs alike on those that could not be drawn."
        )
    return said
