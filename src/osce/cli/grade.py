from __future__ import annotations

from typing import Any

import click

from osce import api
from osce.cli import flags, showing


@click.command("grade")
@click.argument("run")
@click.option("--suite", metavar="NEW", help="A corrected suite. Only its edited criteria are graded again.")
@flags.settings("reader", *flags.JURY, "limit", *flags.LIMITS, *flags.BATCH, "ray")
@flags.choice
@flags.json_flag
@flags.track_options("scoring")
def command(run: str, suite: str | None, as_json: bool, **values: Any) -> None:
    """Check RUN's stored trials again, and have the jury grade what lacks a verdict.

    The judges that you name become the jury. Earlier jurors' verdicts are kept, and count again if you name them.
    With --reader, every stored conversation is first read again. Jurors' and people's verdicts stay.
    After a run with --critical-only, jurors are asked about the other criteria.
    """
    with showing.progress() as on_progress:
        graded = api.grade(run, suite=suite, on_progress=on_progress, update_report=False, **flags.gather(values))
    chosen = any(values[name] for name in ("cases", "families", "failed_in", "limit"))
    unfinished = on_progress.latest.faults + on_progress.latest.ungraded
    showing.finish(graded, as_json=as_json, rest_may_wait=chosen and not unfinished)
