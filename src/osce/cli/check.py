from __future__ import annotations

import logging
from typing import Any

import click

from osce import api
from osce.cli import flags
from osce.core.counting import counted
from osce.reports.terminal import print_sections, say


@click.command("check")
@click.argument("suite")
@flags.json_flag
@click.option("--faults", is_flag=True, help="Plant known faults, and print how well each code check finds them.")
@flags.settings("track", "limit", "seed")
@flags.track_options("cases", "scoring")
def command(suite: str, as_json: bool, faults: bool, **values: Any) -> None:
    """Validate SUITE, naming the place of each problem."""
    found = api.check(suite, faults=faults, **flags.gather(values))
    if as_json:
        print(found.model_dump_json(indent=1))
        return
    for warning in found.warnings:
        logging.getLogger("osce").warning("%s", warning)
    size = f"{counted(found.cases, 'case')} in {counted(found.families, 'family', 'families')}"
    say(f"{found.name}: {size}, {found.track} track")
    say(f"Version {found.version}, hash {found.hash[:12]}; {found.provenance.statement()}.")
    print_sections([*found.grading, *found.faults])
