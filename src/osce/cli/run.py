from __future__ import annotations

from typing import Any

import click

from osce import api
from osce.cli import flags, rules, showing


@click.command("run")
@click.argument("suite")
@click.option("--out", metavar="RUN", help="The run's folder. The default is a new one under runs/.")
@flags.settings(
    "agents", "patient", "reader", *flags.JURY, "track", "limit", "seed", "repeats", *flags.LIMITS, *flags.BATCH, "ray"
)
@flags.choice
@rules.rule_flags
@click.option(
    "--looks", type=int, metavar="N", help="How often a run with rules checks for an answer. The default is 5."
)
@click.option(
    "--critical-only",
    is_flag=True,
    help="With rules on critical failures alone: ask jurors about nothing else. `osce grade` can add the rest.",
)
@click.option("--dry-run", is_flag=True, help="Print calls, tokens, cost and hosts, and make no call.")
@flags.json_flag
@flags.track_options()
def command(
    suite: str, out: str | None, dry_run: bool, as_json: bool, looks: int | None, critical_only: bool, **values: Any
) -> None:
    """Examine agents on SUITE: a file, a folder, an earlier run, or a bundled name such as patient or workflow.

    Running again into the same --out with more cases, agents or jurors pays only for what is new.

    Given the rules of `osce gate`, it stops as soon as their answer is known, and exits with 1 unless they pass.
    """
    stop_when: Any = rules.take_rules(values) | ({} if looks is None else {"looks": looks}) or None
    if critical_only:
        stop_when = (stop_when or {}) | {"critical_only": True}
    if dry_run:
        lines = api.dry_run(suite, stop_when=stop_when, **flags.gather(values))
        showing.forecast(lines, as_json=as_json)
        return
    with showing.progress() as on_progress:
        run = api.run(
            suite, out=out, stop_when=stop_when, on_progress=on_progress, update_report=False, **flags.gather(values)
        )
    showing.finish(run, as_json=as_json)
    if stop_when:
        rules.exit_by_stored_rules(run.folder)
