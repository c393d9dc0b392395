from __future__ import annotations

from dataclasses import asdict
from typing import Any

import click

from osce.api import reviewing
from osce.cli import flags
from osce.cli.view import address_flags, serve
from osce.core.counting import counted
from osce.files.writing import json_text
from osce.reports.terminal import print_table, say
from osce.review import address, forms, overview, sampling

_url_flag = click.option(
    "--url", default=address.REVIEW_URL, show_default=True, metavar="URL", help="Where raters will reach the server."
)


@click.group("review")
def command() -> None:
    """Have clinicians rate a blinded sample, in a browser or in a spreadsheet."""


@command.command()
@click.argument("run")
@click.option("--rater", "raters", multiple=True, metavar="NAME", help="Someone who rates.")
@click.option("--adjudicator", "adjudicators", multiple=True, metavar="NAME", help="Someone who settles disagreements.")
@click.option("--size", type=click.IntRange(1), metavar="N", help=f"Trials in all (default {sampling.DEFAULT_SIZE}).")
@click.option("--seed", type=int, metavar="S", help="The default is 0.")
@click.option("--by", multiple=True, metavar="FIELD", help="Stratify by a field of the cases, or by `critical`.")
@click.option("--rate", type=click.Choice(["criteria", "dimensions", "both"]), help="The default is criteria.")
@click.option(
    "--questions", metavar="N|all", help=f"The most to ask about one trial (default {forms.DEFAULT_QUESTIONS})."
)
@click.option("--raters-per-trial", type=click.IntRange(1), metavar="K", help="The default is every rater.")
@click.option("--mask", multiple=True, metavar="NAME", help="A further name to hide from raters, such as a product's.")
@_url_flag
@flags.json_flag
def draw(run: str, as_json: bool, questions: str | None, **values: Any) -> None:
    """Draw a sample, stratified by agent, and print the workload and each new person's private link.

    Draw again to add people, or with a larger --size to add trials.
    """
    values["questions"] = int(questions) if questions and questions.isdecimal() else questions
    drawn = reviewing.draw_sample(run, **values)
    if as_json:
        strata = [
            {"name": name, "sampled": n, "trials": held, "probability": n / held} for name, n, held in drawn.strata
        ]
        workload = [load._asdict() for load in drawn.workload]
        print(json_text({"strata": strata, "workload": workload, "links": drawn.links}, 1))
        return
    print_table(overview.strata(drawn.strata))
    print_table(overview.workload(drawn))
    if drawn.links:
        say("\nPrivate links, shown only once", "bold")
    for name, link in drawn.links.items():
        say(f"{name}: {link}")
    say(f"\nLinks work while this is running: osce review serve {run}")


@command.command("serve")
@click.argument("runs", nargs=-1, required=True, metavar="RUN...")
@address_flags(address.REVIEW_PORT)
def serve_links(runs: tuple[str, ...], host: str, port: int, url: str) -> None:
    """Serve the private links, and no unblinded page."""
    serve(reviewing.serve_review(*runs, host=host, port=port, url=url), "Raters can now open their private links.")


@command.command()
@click.argument("run")
@click.argument("name")
@_url_flag
def link(run: str, name: str, url: str) -> None:
    """Replace NAME's private link. Their work is kept."""
    say(reviewing.review_link(run, name, url=url))


@command.command()
@click.argument("run")
@flags.json_flag
def status(run: str, as_json: bool) -> None:
    """Show who has rated what, and the open disagreements."""
    found = reviewing.review_status(run)
    if as_json:
        print(found.model_dump_json(indent=1))
        return
    for table in overview.progress(found):
        if table.rows:
            print_table(table)


@command.command()
@click.argument("run")
@click.argument("name")
@click.option("--out", required=True, metavar="FILE", help="An xlsx or csv file to write.")
def sheet(run: str, name: str, out: str) -> None:
    """Write NAME's blinded assignment as a spreadsheet."""
    trials = counted(reviewing.review_sheet(run, name, out), "trial")
    say(f"Wrote {trials} to {out}. When it comes back: osce review import {run} {out}")


@command.command("import")
@click.argument("run")
@click.argument("file")
@click.option("--rater", default="", metavar="NAME", help="Who rated, where the file does not say.")
@flags.json_flag
def import_ratings(run: str, file: str, rater: str, as_json: bool) -> None:
    """Store all of FILE's ratings, or none.

    FILE is a returned assignment, or a table with the columns case_id, agent, criterion, rater and verdict.
    """
    counts = reviewing.import_ratings(run, file, rater=rater)
    if as_json:
        print(json_text(asdict(counts), 1))
        return
    say(f"Ratings: {counts.new:,} new, {counts.changed:,} changed, {counts.unchanged:,} already held.")
    for count, what in (
        (counts.blank, "Left blank"),
        (counts.facts, "Left out, because code settled them as fact"),
        (counts.outside_sample, "Outside a drawn sample, so of no use for corrected scores"),
        (counts.flags, "Flags and comments"),
    ):
        if count:
            say(f"{what}: {count:,}")


@command.command("flags")
@click.argument("run")
@flags.json_flag
def list_flags(run: str, as_json: bool) -> None:
    """List the cases, criteria and simulated patients that raters have flagged."""
    found = reviewing.review_flags(run)
    if as_json:
        print(json_text(found, 1))
    elif found:
        print_table(overview.flags(found))
    else:
        say("Nothing has been flagged.")
