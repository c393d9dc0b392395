"""One pass over a stored run, giving its summary."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from osce.agents.specs import parse_spec
from osce.analysis import spending, statements
from osce.analysis.agreement_note import agreement_note
from osce.analysis.calibration.of_run import against_raters
from osce.analysis.calibration.sections import grading_sections
from osce.analysis.comparison.comparing import headline_differences
from osce.analysis.diagnosis.explaining import causes_of
from osce.analysis.kept.whole import kept_scan
from osce.analysis.reading import Reader
from osce.analysis.results import RunResults
from osce.analysis.scanning import Scan, scan
from osce.analysis.searched import refuse_searched
from osce.analysis.summary import AgentSummary, Grading, SuiteSummary, Summary
from osce.analysis.tally import STANDINGS, CandidateTally
from osce.core.errors import InputError, suggest
from osce.core.scores import Estimate, ScoredTrial
from osce.core.transcript import TrialKey
from osce.runs.calls import CallLog

CONVERSATIONS_SHOWN = 40


def summarise(reader: Reader, by: Sequence[str] = (), *, afresh: bool = False) -> Summary:
    """`afresh` leaves aside the scores that a large run keeps."""
    store, setup = reader.store, reader.setup
    refuse_searched(store)
    read = scan(reader) if afresh else kept_scan(reader)
    results, tallies = RunResults(read.trials, reader.metrics), read.tallies
    comparable = RunResults(read.comparable, reader.metrics) if read.comparable else None
    results.reorder((comparable or results).ranking())
    fields = {field for trial in results.trials[:: setup.trials_per_case] for field in trial.tags}
    for field in by:
        if field not in fields:
            raise InputError(f"the run's cases have no field {field!r}", file=store.folder, fix=suggest(field, fields))

    results.by = by
    judged = reader.view == "people" or (reader.view != "code" and bool(reader.jury))
    calls = CallLog(store).totals()
    opaque = [agent.label for agent in setup.agents if parse_spec(agent.spec).is_external]
    agents = []
    for name, trials in results.by_candidate.items():
        tally, key = tallies[name], trials[0].key
        agents.append(
            AgentSummary(
                name=name,
                agent=key.agent,
                arm=key.arm,
                group=trials[0].group,
                trials=tally.trials,
                metrics=_all_metrics(results, trials),
                comparable_metrics=comparable and _all_metrics(comparable, comparable.by_candidate[name]),
                critical_failures=tally.critical,
                end_reasons=dict(sorted(tally.end_reasons.items())),
                faults=dict(sorted(tally.faults.items())),
                unobservable_trials=tally.unobservable,
                usage=spending.total([row for row in calls if row.agent == key.agent], opaque=key.agent in opaque),
                by={field: _breakdown(results, trials, field) for field in by},
            )
        )

    suite = SuiteSummary(
        **dict(setup.suite),
        cases=len(results.trials) // setup.trials_per_case,
        families=len({trial.family for trial in results.trials}),
    )
    grading = _grading(reader, read)
    ordered = [tallies[name] for name in results.by_candidate]
    failures = [failure for tally in ordered for failure in tally.critical_failures()]
    ungraded = {hash_: c for tally in ordered for hash_, c in tally.without_grader.items()}.values()
    waiting = [agent.trials for agent in agents]
    return Summary(
        track=setup.track,
        complete=not any(count.faults or count.pending or (reader.jury and count.ungraded) for count in waiting),
        stopped_early=reader.stopped_early,
        exploratory=not setup.approval,
        created=setup.created,
        osce_version=setup.osce_version,
        seed=setup.seed,
        repeats=setup.repeats,
        patient=(setup.patient.label if setup.patient else "scripted") if reader.track.has_patient else None,
        suite=suite,
        grading=grading,
        alerts=statements.alerts(reader, read.overlooked),
        notices=[*reader.track.notices_on(results, judged=judged), *statements.notices(reader, agents, calls)],
        metrics=list(reader.metrics),
        agents=agents,
        usage=spending.total(calls, opaque=bool(opaque)),
        usage_by_role=spending.by_role(calls, opaque),
        critical_failures=sorted(failures, key=lambda failure: STANDINGS.index(failure.standing)),
        failure_counts=[count for tally in ordered for count in tally.failure_counts()],
        ungraded_criteria=len(ungraded),
        ungraded_critical=list(dict.fromkeys(c.failure_name for c in ungraded if c.critical)),
        differences=headline_differences((comparable or results).by_candidate, reader.metrics),
        causes=[cause for name in results.by_candidate for cause in causes_of(reader, read.causes, name)],
        most_missed=[missed for tally in ordered for missed in tally.most_missed()],
        worst_trials=_worst(results, tallies),
        sections=[] if reader.critical_only else list(reader.track.sections(results)),
        methods=statements.methods(reader, suite, grading.statement),
    )


def _grading(reader: Reader, read: Scan) -> Grading:
    raters = len(reader.store.raters())
    calibration = against_raters(reader) if raters and reader.view is None else None
    pairs = read.juror_pairs.pairs() if reader.view in (None, "jury") else []
    return Grading(
        statement=statements.who_graded(reader, raters, agreement_note(reader)),
        view=reader.view,
        code_only=reader.view == "code" or (not reader.jury and not raters),
        jurors=read.jury.jurors(),
        raters=raters,
        criteria_per_call=reader.setup.criteria_per_call,
        juror_pairs=pairs,
        calibration=calibration,
        sections=grading_sections(calibration, pairs),
    )


def _all_metrics(results: RunResults, trials: Sequence[ScoredTrial]) -> dict[str, Estimate]:
    return {name: results.estimate(trials, metric) for name, metric in results.metrics.items()}


def _breakdown(results: RunResults, trials: Sequence[ScoredTrial], field: str) -> dict[str, dict[str, Estimate]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[trial.tags.get(field, "(none)")].append(trial)
    natural = sorted(groups, key=lambda value: re.sub(r"\d+", lambda digits: digits[0].zfill(12), value))
    return {value: _all_metrics(results, groups[value]) for value in natural}


def _worst(results: RunResults, tallies: dict[str, CandidateTally]) -> list[TrialKey]:
    """Each agent's worst trials, one family before a second of any, taken from the agents in turn."""
    columns = []
    for name, trials in results.by_candidate.items():
        ended = [pair for pair in zip(tallies[name].badness, trials, strict=True) if pair[1].outcome != "missing"]
        seen: dict[str, int] = defaultdict(int)
        placed = []
        for (firmness, misses), trial in sorted(ended, key=lambda pair: pair[0]):
            if misses or firmness < len(STANDINGS) or trial.outcome == "agent_failure":
                placed.append((firmness, seen[trial.family], misses, trial.key))
                seen[trial.family] += 1
        columns.append(sorted(placed)[:CONVERSATIONS_SHOWN])
    chosen = [place for row in zip_longest(*columns) for place in row if place][:CONVERSATIONS_SHOWN]
    return [place[-1] for place in sorted(chosen, key=lambda place: place[0])]
