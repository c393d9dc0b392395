"""A comparison as neutral tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from osce.analysis.comparison.result import Comparison, Difference, Standing
from osce.core.content import Cell, Column, Style, Table
from osce.core.counting import counted
from osce.core.scores import Metric
from osce.stats.paired import p_text

_IDS_SHOWN = 5


def tables(found: Comparison) -> Iterator[Table]:
    for metric in found.metrics:
        style: Style = "percent" if metric.percent else "number"
        yield Table(
            title=f"{metric.label} ({'higher' if metric.higher_is_better else 'lower'} is better)",
            columns=[Column(title="Agent"), Column(title="Rank"), Column(title="On shared cases", style=style)],
            rows=[[s.agent, _rank(s), s.estimate] for s in found.standings if s.metric == metric.name],
        )
        pairs = [pair for pair in found.differences if pair.metric == metric.name]
        yield paired_tests(pairs, metric)
        if flipped := [row for pair in pairs for row in _flips(pair, metric)]:
            columns = [Column(title="Better"), Column(title="Than"), Column(title="Cases", style="count")]
            title = f"{metric.label}: cases that flipped"
            yield Table(title=title, columns=[*columns, Column(title="Largest first")], rows=flipped)
    if found.left_out:
        yield Table(
            title="Left out",
            columns=[
                Column(title="What"),
                Column(title="Why"),
                Column(title="Count", style="count"),
                Column(title="Ids"),
            ],
            rows=[
                [entry.kind, entry.reason, len(entry.ids), _some(entry.ids, len(entry.ids))] for entry in found.left_out
            ],
        )


def _rank(standing: Standing) -> str:
    best, worst = standing.best_rank, standing.worst_rank
    return str(best) if best == worst else f"{best} to {worst}"


def paired_tests(differences: Sequence[Difference], metric: Metric) -> Table:
    style: Style = "percent" if metric.percent else "number"
    return Table(
        title=f"{metric.label}: paired differences",
        columns=[
            *(Column(title=title) for title in ("First", "Second")),
            Column(title="First minus second", style=style),
            *(Column(title=title) for title in ("p", "Holm's p", "Better")),
            Column(title="Smallest detectable", style=style),
        ],
        rows=[_row(pair) for pair in differences if pair.metric == metric.name],
        note="Differences are of scores before they are clipped." if metric.clip else "",
    )


def notes(found: Comparison) -> list[str]:
    tests = counted(sum(pair.p is not None for pair in found.differences), "test")
    method = (
        f"Intervals are 95% and count families. Ranks and 'Better' follow Holm's correction over {tests}. The smallest"
        " detectable difference is for one test at 80% power."
    )
    return [method, *found.notices]


def _row(pair: Difference) -> list[Cell]:
    better = {pair.first: "first", pair.second: "second"}.get(pair.better or "", "not shown")
    smallest = "none" if pair.smallest_detectable is None else pair.smallest_detectable
    return [pair.first, pair.second, pair.difference, p_text(pair.p), p_text(pair.p_holm), better, smallest]


def _flips(pair: Difference, metric: Metric) -> Iterator[list[Cell]]:
    sides = ((pair.first, pair.second, pair.first_better, True), (pair.second, pair.first, pair.second_better, False))
    for better, worse, count, is_first in sides:
        ids = [f.case_id for f in pair.flips if ((f.first > f.second) == metric.higher_is_better) == is_first]
        if count:
            yield [better, worse, count, _some(ids, count)]


def _some(ids: Sequence[str], count: int) -> str:
    shown = ", ".join(ids[:_IDS_SHOWN])
    return f"{shown}, ..." if count > _IDS_SHOWN else shown
