"""Paired differences between all the agents of one run or several."""

from __future__ import annotations

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from osce.agents.specs import parse_spec
from osce.analysis.agreement_note import agreement_note
from osce.analysis.bounds import bounds_of
from osce.analysis.comparison import matching
from osce.analysis.comparison.result import Comparison, Difference, Flip, LeftOut, Standing
from osce.analysis.reading import Reader
from osce.analysis.results import clipped
from osce.analysis.statements import critical_only, who_graded
from osce.analysis.unclear import for_ranking, widened_difference, widened_estimate
from osce.core.errors import InputError, suggest
from osce.core.scores import Estimate, Metric, Score, ScoredTrial
from osce.stats.intervals import interval_of
from osce.stats.paired import holm, paired_difference, rank_ranges, smallest_detectable
from osce.stats.sequential import p_allowing_for_looks

FLIPS_LISTED = 100
SIGNIFICANT = 0.05

_Scores = Mapping[str, Mapping[str, Score]]
"""By agent, then case."""


def compare(readers: Sequence[Reader], metrics: Sequence[str] = ()) -> Comparison:
    matching.same_track(readers)
    known, names, matched = matching.shared_metrics(readers), _names(readers), matching.match_cases(readers)
    for name in metrics:
        if name not in known:
            raise InputError(f"there is no metric {name!r} to compare", fix=suggest(name, known))
    if sum(map(len, names)) < 2:
        fix = "Give a second run, or add an agent with `osce run --out`."
        raise InputError("it has only one agent", file=readers[0].store.folder, fix=fix)
    if not matched.shared:
        raise InputError("the runs have no unchanged case in common", fix="Run them on the same suite and seed.")

    trials, left_out = _read(readers, names, matched.shared)
    left_out += [
        LeftOut(kind="cases", reason="changed between runs", ids=matched.changed),
        LeftOut(kind="cases", reason="not in every run", ids=matched.absent),
    ]
    families = {trial.key.case_id: trial.family for own in trials.values() for trial in own}
    chosen = [known[name] for name in dict.fromkeys(metrics)] or [m for m in known.values() if m.headline]
    values, differences, lacking = _pair_up(trials, chosen, matched.shared, FLIPS_LISTED)
    unscored = [metric.name for metric in chosen if metric not in values and (lacking[metric] or metrics)]
    gaps = defaultdict(list)
    for metric in values:
        gaps[lacking[metric]].append(metric.name)
    if not values:
        fix = "Finish or grade the runs, or choose another --metric. `osce report` shows which have values."
        raise InputError("no case has a score for every agent", fix=fix)
    left_out += [
        LeftOut(kind="cases", reason=f"some agent has no score on {', '.join(on)}", ids=list(ids))
        for ids, on in gaps.items()
    ]
    left_out.append(LeftOut(kind="metrics", reason="no case has a score for every agent", ids=unscored))
    standings = [standing for metric, own in values.items() for standing in _standings(metric, own, differences)]
    return Comparison(
        track=readers[0].setup.track,
        agents=list(dict.fromkeys(standing.agent for standing in standings)),
        cases=len(families),
        families=len(set(families.values())),
        metrics=list(values),
        standings=standings,
        differences=differences,
        left_out=[entry for entry in left_out if entry.ids],
        warnings=list(matching.differences(readers)),
        notices=notices(readers),
    )


def headline_differences(trials: Mapping[str, Sequence[ScoredTrial]], metrics: Sequence[Metric]) -> list[Difference]:
    """What `compare` finds within one run, from trials that are already scored."""
    if len(trials) < 2:
        return []
    cases = list(dict.fromkeys(trial.key.case_id for own in trials.values() for trial in own))
    return _pair_up(trials, [metric for metric in metrics if metric.headline], cases, flips_listed=0)[1]


def _pair_up(
    trials: Mapping[str, Sequence[ScoredTrial]], metrics: Sequence[Metric], cases: Sequence[str], flips_listed: int
) -> tuple[dict[Metric, dict[str, Estimate]], list[Difference], dict[Metric, tuple[str, ...]]]:
    """Each agent's values, the differences between them, and the cases that some agent has no score for."""
    families = {trial.key.case_id: trial.family for own in trials.values() for trial in own}
    values, differences, lacking = {}, [], {}
    for metric in metrics:
        scores = {agent: matching.by_case(own, metric) for agent, own in trials.items()}
        applying = [id_ for id_ in cases if any(id_ in own for own in scores.values())]
        whole = {id_: families[id_] for id_ in applying if all(_value(own, id_) is not None for own in scores.values())}
        lacking[metric] = tuple(id_ for id_ in applying if id_ not in whole)
        if not whole:
            continue
        # A case that is unclear for any agent leaves every agent's value, but stays in the intervals.
        doubted = set().union(*(matching.unclear_cases(own, metric) for own in trials.values()))
        unclear = {id_: families[id_] for id_ in sorted(doubted) if all(id_ in own for own in scores.values())}
        values[metric] = {agent: _estimate(metric, own, whole, unclear, len(applying)) for agent, own in scores.items()}
        differences += [
            _difference(metric, a, b, scores, whole, unclear, flips_listed)
            for a, b in combinations(_order(metric, values[metric]), 2)
        ]
    _correct(differences, {metric.name: metric for metric in metrics})
    return values, differences, lacking


def notices(readers: Sequence[Reader], *, all_ratings_count: bool = False) -> list[str]:
    said = [
        who_graded(reader, len(reader.store.raters()), agreement_note(reader), all_ratings_count) for reader in readers
    ]
    if len(set(said)) > 1:
        said = [f"{reader.store.folder}: {text}" for reader, text in zip(readers, said, strict=True)]
    said += [f"The suite's cases: {reader.setup.suite.provenance.statement()}." for reader in readers]
    said += [f"{reader.store.folder}: {reader.stopped_early.sentence()}" for reader in readers if reader.stopped_early]
    said += [critical_only(reader) for reader in readers if reader.critical_only]
    if any(parse_spec(agent.spec).kind == "baseline" for reader in readers for agent in reader.setup.agents):
        said.append("Baselines are software checks, not model results.")
    return list(dict.fromkeys(said))


def _names(readers: Sequence[Reader]) -> list[dict[str, str]]:
    """For each run, what to call its candidates. A name that is in several runs gains its run's."""
    own = [matching.candidates_of(reader) for reader in readers]
    uses = Counter(name for names in own for name in names)
    return [
        {name: name if uses[name] == 1 else f"{name} ({reader.store.folder})" for name in names}
        for reader, names in zip(readers, own, strict=True)
    ]


def _read(
    readers: Sequence[Reader], names: Sequence[Mapping[str, str]], cases: Sequence[str]
) -> tuple[dict[str, list[ScoredTrial]], list[LeftOut]]:
    trials = defaultdict(list)
    changed: set[str] = set()
    unobservable: set[str] = set()
    for id_ in cases:
        by_run = [matching.records_of(reader, id_) for reader in readers]
        reworded = matching.changed_criteria(by_run)
        unseen = set().union(*(record.unobservable() for records in by_run for record in records))
        changed, unobservable = changed | reworded, unobservable | unseen
        for reader, called, records in zip(readers, names, by_run, strict=True):
            for record in records:
                trial = reader.score(reader.for_figures(record).without(reworded | unseen))
                trials[called[trial.candidate]].append(trial)
    return trials, [
        LeftOut(kind="criteria", reason="changed between runs", ids=sorted(changed)),
        LeftOut(kind="criteria", reason="not observable for every agent", ids=sorted(unobservable)),
    ]


def _value(scores: Mapping[str, Score], case_id: str) -> float | None:
    return scores[case_id].value if case_id in scores else None


def _estimate(
    metric: Metric, scores: Mapping[str, Score], cases: Mapping[str, str], unclear: Mapping[str, str], applying: int
) -> Estimate:
    known = [(scores[id_].value or 0.0, family) for id_, family in cases.items()]
    interval = interval_of(metric, [value for value, _ in known], list(cases.values()))
    found = Estimate(**interval._asdict(), coverage=len(cases) / applying)
    if unclear:
        every = [scores[id_] for id_ in (*cases, *unclear)]
        least, most = fmean(score.least for score in every), fmean(score.most for score in every)
        found.worst, found.best = (least, most) if metric.higher_is_better else (most, least)
        found = widened_estimate(found, known, [(scores[id_], family) for id_, family in unclear.items()], metric)
    return clipped(found, metric)


def _order(metric: Metric, values: Mapping[str, Estimate]) -> list[str]:
    sign = -1 if metric.higher_is_better else 1
    return sorted(values, key=lambda agent: (sign * (for_ranking(values[agent]) or 0.0), agent))


def _difference(
    metric: Metric,
    first: str,
    second: str,
    scores: _Scores,
    cases: Mapping[str, str],
    unclear: Mapping[str, str],
    flips_listed: int,
) -> Difference:
    a, b = ([scores[agent][id_].value or 0.0 for id_ in cases] for agent in (first, second))
    families, bounds = list(cases.values()), bounds_of(metric, [*a, *b])
    found = widened_difference(
        paired_difference(a, b, families, bounds=bounds, level=metric.level),
        list(zip(a, b, families, strict=True)),
        [(scores[first][id_], scores[second][id_], family) for id_, family in unclear.items()],
        bounds,
        metric.level,
    )
    both = [(score, scores[second][id_]) for id_, score in scores[first].items() if id_ in scores[second]]
    estimate = Estimate(**found.interval._asdict(), coverage=len(cases) / len(both), unclear=len(unclear))
    least, most = fmean([x.least - y.most for x, y in both]), fmean([x.most - y.least for x, y in both])
    if (least != most or len(cases) < len(both)) and math.isfinite(most - least):
        estimate.worst, estimate.best = (least, most) if metric.higher_is_better else (most, least)
    flips = [(id_, x, y) for id_, x, y in zip(cases, a, b, strict=True) if abs(x - y) > 1e-9]
    ahead = sum((x > y) == metric.higher_is_better for _, x, y in flips)
    largest = heapq.nlargest(flips_listed, flips, key=lambda flip: abs(flip[1] - flip[2]))
    return Difference(
        metric=metric.name,
        first=first,
        second=second,
        difference=estimate,
        p=p_allowing_for_looks(found.p, metric.level),
        smallest_detectable=smallest_detectable(a, b, families, bounds=bounds, level=metric.level),
        first_better=ahead,
        second_better=len(flips) - ahead,
        flips=[Flip(case_id=id_, first=x, second=y) for id_, x, y in largest],
    )


def _correct(differences: Sequence[Difference], metrics: Mapping[str, Metric]) -> None:
    """Over every pair on every metric: any one of them may be picked out as the finding."""
    for found, p in zip(differences, holm([found.p for found in differences]), strict=True):
        found.p_holm = p
        if p is not None and p < SIGNIFICANT:
            ahead = ((found.difference.value or 0) > 0) == metrics[found.metric].higher_is_better
            found.better = found.first if ahead else found.second


def _standings(metric: Metric, values: Mapping[str, Estimate], differences: Sequence[Difference]) -> list[Standing]:
    wins = [
        (found.better, found.second if found.better == found.first else found.first)
        for found in differences
        if found.metric == metric.name and found.better
    ]
    return [
        Standing(agent=agent, metric=metric.name, estimate=values[agent], best_rank=best, worst_rank=worst)
        for agent, (best, worst) in rank_ranges(_order(metric, values), wins).items()
    ]
