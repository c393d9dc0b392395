"""A review's state as tables, for the terminal and for the owner's page."""

from __future__ import annotations

import math
from collections.abc import Sequence

from osce.analysis.reading import Reader
from osce.core.content import Cell, Column, Table
from osce.core.counting import counted
from osce.core.transcript import DEFAULT_ARM
from osce.review.flags import Flag, every_flag
from osce.review.sampling import Drawn
from osce.review.status import Disagreement, SampleStatus, sample_status

_SECONDS_AN_ANSWER = 12


def everything(reader: Reader) -> list[Table]:
    status = sample_status(reader)
    found = [*(progress(status) if status.trials else ()), flags(every_flag(reader.store))]
    return [table for table in found if table.rows]


def strata(drawn: Sequence[tuple[str, int, int]]) -> Table:
    columns = [Column(title="Stratum"), *_counts("Sampled", "Of"), Column(title="Probability", style="percent")]
    return Table(title="Sample", columns=columns, rows=[[name, n, held, n / held] for name, n, held in drawn])


def progress(status: SampleStatus) -> list[Table]:
    size, waiting = len(status.trials), status.open_disagreements()
    note = (
        f"Of {size:,} sampled trials, at least one person has rated {size - len(status.short_of(1)):,} in full,"
        f" and at least two have rated {size - len(status.short_of(2)):,}."
        f" Disagreements: {len(status.disagreements):,}, with {len(waiting):,} open."
    )
    if waiting and not any(person.role == "adjudicator" for person in status.reviewers):
        note += " Add an adjudicator with `osce review draw RUN --adjudicator NAME`."
    people = Table(
        title="Progress",
        columns=[Column(title="Name"), Column(title="Role"), *_counts("Assigned", "Done", "Drafts")],
        rows=[[p.name, p.role, p.assigned, p.done, p.drafts] for p in status.reviewers],
        note=note,
    )
    columns = _texts("Case", "Agent", "Criterion", "Ratings")
    overruled = Table(
        title="Rulings against raters who now agree",
        columns=[*columns, Column(title="Ruling")],
        rows=[[*_row(d), (d.ruling or "").replace("_", " ")] for d in status.disagreements if d.overrules_everyone],
        note="The ruling still counts. The adjudicator's list marks these, and they can change it there.",
    )
    return [people, Table(title="Open disagreements", columns=columns, rows=[_row(d) for d in waiting]), overruled]


def _row(found: Disagreement) -> list[Cell]:
    ratings = ", ".join(f"{name}: {answer.replace('_', ' ')}" for name, answer in found.ratings.items())
    key = found.key
    which = [*([key.arm] if key.arm != DEFAULT_ARM else []), *([f"repeat {key.repeat}"] if key.repeat > 1 else [])]
    return [key.case_id, f"{key.agent} [{', '.join(which)}]" if which else key.agent, found.text, ratings]


def workload(drawn: Drawn) -> Table:
    columns = [Column(title="Rater"), *_counts("Trials", "Answers", "Most for one trial", "Minutes")]
    rows: list[list[Cell]] = [
        [load.name, load.trials, load.answers, load.longest, math.ceil(load.answers * _SECONDS_AN_ANSWER / 60)]
        for load in drawn.workload
    ]
    note = f"Minutes assume {_SECONDS_AN_ANSWER} seconds an answer, reading included."
    if drawn.shortened:
        note += (
            f" Short forms, for {counted(drawn.shortened, 'trial')}, ask the critical criteria and a random share of"
            " the rest. That measures the jury's agreement with people. To correct a score that needs every"
            " criterion, draw again with `--questions all`."
        )
    return Table(title="Workload", columns=columns, rows=rows, note=note)


def flags(found: Sequence[Flag]) -> Table:
    rows: list[list[Cell]] = [
        [flag.key.case_id, flag.key.agent, flag.rater, f"{flag.about}: {flag.text}".removesuffix(": "), flag.note]
        for flag in found
    ]
    return Table(title="Flags", columns=_texts("Case", "Agent", "Rater", "About", "Note"), rows=rows)


def _counts(*titles: str) -> list[Column]:
    return [Column(title=title, style="count") for title in titles]


def _texts(*titles: str) -> list[Column]:
    return [Column(title=title) for title in titles]
