from __future__ import annotations

from typing import Any

import click

from osce import api
from osce.cli import flags, rules, showing


@click.command("resume")
@click.argument("run")
@flags.settings(*flags.LIMITS, *flags.BATCH, "ray")
@flags.json_flag
def command(run: str, as_json: bool, **values: Any) -> None:
    """Finish RUN, paying only for what is missing. --budget and --max-calls are totals over its whole life."""
    with showing.progress() as on_progress:
        resumed = api.resume(run, on_progress=on_progress, update_report=False, **flags.gather(values))
    showing.finish(resumed, as_json=as_json)
    rules.exit_by_stored_rules(resumed.folder)
