"""Figures over a whole run: classes, confusion and position bias."""

from __future__ import annotations

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase as LETTERS

import numpy as np

from osce.core.content import Cell, Chart, Column, Point, Section, Table
from osce.core.scores import Estimate, Metric, ScoredTrial
from osce.core.track import Results
from osce.stats._families import Families, Numbers, family_codes
from osce.stats.intervals import interval_of

Trials = Sequence[ScoredTrial]

_SHARE = Metric("share", "Share", "rate")
_LEAN = Metric("lean", "Lean", low=-1.0)
MOST_CLASSES = 12
_SHUFFLED = "Options were shuffled, except for answers collected elsewhere."
_UNSHUFFLED = (
    "Options were in the file's order. Add --shuffle-options to tell a liking for a position from a quirk of the file."
)


def sections(results: Results, *, credit_ties: bool) -> list[Section]:
    by_classes: dict[tuple[str, ...], dict[str, list[ScoredTrial]]] = defaultdict(lambda: defaultdict(list))
    lettered: dict[str, list[ScoredTrial]] = defaultdict(list)
    for name, trials in results.by_candidate.items():
        for trial in trials:
            if "classes" in trial.details:
                by_classes[tuple(trial.details["classes"])][name].append(trial)
            elif "letters" in trial.details:
                lettered[name].append(trial)
    found = [_labels(classes, held) for classes, held in by_classes.items()]
    if lettered:
        letters = LETTERS[: max(trial.details["letters"] for trials in lettered.values() for trial in trials)]
        found.append(_positions(letters, lettered))
        text = "Each letter is a class, over the questions that have one right option."
        found.append(Section(title="Precision, recall and F1", text=text, blocks=[_averages(letters, lettered)]))
    found = [*_ties(results, credit_ties), *found]
    _state_coverage(results, (block for section in found for block in section.blocks))
    return found


def _state_coverage(results: Results, blocks: Iterable[Table | Chart]) -> None:
    """These figures rest on the trials that have a result, so each takes its agent's share of those."""
    coverage = {
        name: statistics.fmean(trial.outcome != "missing" for trial in trials)
        for name, trials in results.by_candidate.items()
        if trials
    }
    for row in (row for block in blocks if isinstance(block, Table) for row in block.rows):
        for cell in row:
            if isinstance(cell, Estimate) and cell.n:
                cell.coverage = coverage[str(row[0])]


def _labels(classes: Sequence[str], held: dict[str, list[ScoredTrial]]) -> Section:
    blocks: list[Table | Chart] = [_averages(classes, held)]
    if len(classes) <= MOST_CLASSES:
        rows: list[list[Cell]] = [
            [name, label, sum(trial.details["key"] == label for trial in trials), *_of_class(trials, label)]
            for name, trials in held.items()
            for label in classes
        ]
        columns = [
            *_texts("Agent", "Label"),
            Column(title="Keyed", style="count"),
            *_shares("Precision", "Recall", "F1"),
        ]
        blocks += [Table(title="Each label", columns=columns, rows=rows), _confusion(classes, held)]
    return Section(
        title=f"Labels: {', '.join(classes[:6])}{', ...' * (len(classes) > 6)}", blocks=blocks, in_terminal=True
    )


def _confusion(classes: Sequence[str], held: dict[str, list[ScoredTrial]]) -> Table:
    rows: list[list[Cell]] = []
    for name, trials in held.items():
        counts = Counter((trial.details["key"], trial.details["given"]) for trial in trials)
        rows += [[name, key, *(counts[key, given] for given in (*classes, None))] for key in classes]
    given = [Column(title=title, style="count") for title in (*classes, "Unreadable")]
    return Table(title="Answers given, by key", columns=[*_texts("Agent", "Key"), *given], rows=rows)


def _of_class(trials: Trials, label: str) -> tuple[Estimate, Estimate, Estimate]:
    """Precision, recall and F1. F1 is 2J / (1 + J) of a plain rate J, and takes its interval from that."""

    involved = [trial for trial in trials if trial.details["key"] == label or trial.details["given"] == label]
    shared = _right_among(involved)
    ends = {name: getattr(shared, name) for name in ("value", "low", "high")}
    f1 = shared.model_copy(update={name: 2 * end / (1 + end) for name, end in ends.items() if end is not None})
    given, keyed = ([trial for trial in involved if trial.details[side] == label] for side in ("given", "key"))
    return _right_among(given), _right_among(keyed), f1


def _right_among(trials: Trials) -> Estimate:
    return _estimate(trials, [trial.details["key"] == trial.details["given"] for trial in trials])


def _averages(classes: Sequence[str], held: dict[str, list[ScoredTrial]]) -> Table:
    rows: list[list[Cell]] = []
    for name, trials in held.items():
        used = [figures for label in classes if (figures := _of_class(trials, label))[2].n]
        rows.append([name, *(_macro(each, trials) for each in zip(*used, strict=True))])
    return Table(
        title="Macro averages",
        columns=[*_texts("Agent"), *_shares("Precision", "Recall", "F1")],
        rows=rows,
        note="Means over the classes that are keyed or given; a figure with no cases counts as 0. An unreadable answer "
        "lowers recall. The interval's ends are the means of the classes' ends, which errs on the wide side.",
    )


def _macro(figures: Sequence[Estimate], trials: Trials) -> Estimate:
    families = len({trial.family for trial in trials})
    return Estimate(
        value=statistics.fmean(figure.value or 0.0 for figure in figures),
        low=statistics.fmean(figure.low or 0.0 for figure in figures) if families > 1 else None,
        high=statistics.fmean(1.0 if one.high is None else one.high for one in figures) if families > 1 else None,
        n=len(trials),
        families=families,
    )


def _positions(letters: str, held: dict[str, list[ScoredTrial]]) -> Section:
    shuffled = {name: [trial for trial in trials if trial.details["shuffled"]] for name, trials in held.items()}
    rows: list[list[Cell]] = []
    points = []
    for name, every in held.items():
        trials = shuffled[name] or every
        read = [trial for trial in trials if trial.details["given"]]
        families = family_codes([trial.family for trial in read], len(read))
        given, keys = (np.array([trial.details[side] for trial in read], dtype=str) for side in ("given", "key"))
        for letter in letters:
            chosen, keyed = ((side == letter).astype(float) for side in (given, keys))
            lean = _estimate_over(families, chosen - keyed, _LEAN)
            shares = [_estimate_over(families, values) for values in (chosen, keyed)]
            rows.append([name, letter, *shares, lean, _right_among([t for t in trials if t.details["key"] == letter])])
            if lean.value is not None:
                points.append(Point(label=letter, series=name, x=lean.value, low=lean.low, high=lean.high, n=lean.n))
    columns = [
        *_texts("Agent", "Position"),
        *_shares("Chosen", "Holds the key", "Lean", "Accuracy when it holds the key"),
    ]
    note = "Lean is the share of readable answers at a position, minus the share of their keys there."
    blocks: list[Table | Chart] = [Table(title="Answers by position", columns=columns, rows=rows, note=note)]
    if points:
        blocks.append(Chart(title="Lean", shape="intervals", points=points, style="percent", reference=0.0))
    blocks += _steadiness(shuffled)
    mixed = [trial for name, trials in held.items() if shuffled[name] for trial in trials]
    text = _SHUFFLED if mixed else _UNSHUFFLED
    if kept := len({trial.key.case_id for trial in mixed if not trial.details["shuffled"]}):
        text += f' Left out of the lean, for options such as "none of the above" that cannot move: {kept} questions.'
    return Section(title="Position bias", text=text, blocks=blocks, in_terminal=bool(mixed))


def _steadiness(shuffled: dict[str, list[ScoredTrial]]) -> Iterator[Table]:
    rows: list[list[Cell]] = []
    for name, trials in shuffled.items():
        by_case = defaultdict(list)
        for trial in trials:
            by_case[trial.key.case_id].append(trial)
        if repeated := [group for group in by_case.values() if len(group) > 1]:
            options = ({trial.details["option"] for trial in group} for group in repeated)
            same = (len(chosen) == 1 and None not in chosen for chosen in options)
            rows.append([name, _estimate([group[0] for group in repeated], same)])
    if rows:
        yield Table(
            title="Across orders", columns=[*_texts("Agent"), *_shares("Same option in every order")], rows=rows
        )


def _ties(results: Results, credited: bool) -> Iterator[Section]:
    rows: list[list[Cell]] = []
    for name, trials in results.by_candidate.items():
        if tied := sum(bool(trial.details.get("tied")) for trial in trials):
            scored = [(trial, score.value) for trial in trials if (score := trial.scores.get("accuracy"))]
            known = [(trial, value) for trial, value in scored if value is not None]
            either = [
                _estimate([trial for trial, _ in known], (tie if t.details.get("tied") else v for t, v in known))
                for tie in (0.0, 1.0)
            ]
            rows.append([name, tied, *either])
    if rows:
        columns = [*_texts("Agent"), Column(title="Ties", style="count"), *_shares("As answered", "With ties credited")]
        counted = (
            "They count as right here, under --credit-ties."
            if credited
            else "They count as wrong, unless --credit-ties is given."
        )
        note = f"These answers name the wrong one of two labels with a confidence of 0.5. {counted}"
        yield Section(
            title="Ties",
            blocks=[Table(title="Accuracy with and without ties", columns=columns, rows=rows, note=note)],
            in_terminal=True,
        )


def _estimate(trials: Trials, values: Iterable[float]) -> Estimate:
    return _estimate_over([trial.family for trial in trials], list(values))


def _estimate_over(families: Families, values: Numbers, metric: Metric = _SHARE) -> Estimate:
    """The run's own statistics, on a figure that is not one of its metrics."""
    return Estimate(**interval_of(metric, values, families)._asdict(), coverage=1.0 if len(values) else None)


def _texts(*titles: str) -> list[Column]:
    return [Column(title=title) for title in titles]


def _shares(*titles: str) -> list[Column]:
    return [Column(title=title, style="percent") for title in titles]
