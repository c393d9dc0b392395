from __future__ import annotations

import logging

import click

from osce.analysis.comparison.tables import notes, tables
from osce.api.deciding import compare
from osce.cli import flags
from osce.core.counting import counted
from osce.core.verdicts import View
from osce.reports.terminal import print_table, say


@click.command("compare")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@click.option("--metric", "metrics", multiple=True, metavar="NAME", help="The default is the headline metrics.")
@click.option("--out", metavar="FILE", help="Also write the tables, as .xlsx, .docx or .html.")
@flags.grader_flag
@flags.json_flag
def command(
    runs: tuple[str, ...], metrics: tuple[str, ...], out: str | None, grader: View | None, as_json: bool
) -> None:
    """Compare all the agents of one run or several, on the cases and criteria that they share."""
    found = compare(*runs, metrics=metrics, grader=grader, out=out)
    for warning in found.warnings:
        logging.getLogger("osce").warning("%s", warning)
    if as_json:
        print(found.model_dump_json(indent=1))
        return
    size = f"{counted(found.cases, 'shared case')} in {counted(found.families, 'family', 'families')}"
    say(f"{len(found.agents)} agents on {size}, {found.track} track", "bold")
    for table in tables(found):
        print_table(table)
    say("")
    for notice in notes(found):
        say(f"- {notice}")
