from __future__ import annotations

import sys
from typing import Any

import click

from osce.analysis.calibration.tables import tables
from osce.api.deciding import calibrate
from osce.cli import flags
from osce.core.counting import counted
from osce.core.errors import RunStopped
from osce.reports.terminal import print_table, say


def _progress(done: int, total: int) -> None:
    if 10 * done // total > 10 * (done - 1) // total:
        print(f"{done:,}/{total:,} answers judged", file=sys.stderr)


@click.command("calibrate")
@click.argument("source", metavar="RUN|FILE")
@click.option("--precision", type=float, metavar="HALF-WIDTH", help="Say how many more ratings this needs, as in 0.05.")
@click.option("--rater", "raters", multiple=True, metavar="COLUMN", help="A rater's column in a plain table.")
@click.option("--out", metavar="FILE", help="Also write the tables, as .xlsx, .docx or .html.")
@flags.settings("judges", "criteria_per_call", "limit", "seed", *flags.LIMITS)
@flags.json_flag
def command(source: str, precision: float | None, raters: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Measure graders against people, and people against each other.

    For a RUN that people have rated, this also gives corrected scores, and calls no model. FILE is K-QA's NLI
    file or HealthBench's meta-evaluation, on which --judge tests a judge, or a table with a column for each rater.
    """
    found = calibrate(source, precision=precision, raters=raters, on_progress=_progress, **flags.gather(values))
    if as_json:
        print(found.model_dump_json(indent=1))
    else:
        size = f"{counted(found.items, 'rated item')} in {counted(found.families, 'family', 'families')}"
        say(f"{found.source}: {size}, with 95% intervals over families", "bold")
        for table in tables(found):
            print_table(table)
        say("")
        for notice in found.notices:
            say(f"- {notice}")
    if not found.complete:
        raise RunStopped("Not every answer was judged. Nothing is stored, so giving the command again starts afresh.")
