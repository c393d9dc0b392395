from __future__ import annotations

import gc
import logging
from pathlib import Path
from typing import Any

import click

from osce.api.auditing import audit
from osce.audit.outputs import credit, scorecard_table
from osce.audit.scorecard import Audit
from osce.cli import flags
from osce.core.counting import counted
from osce.reports.terminal import print_table, say

_STYLES = {"yes": "green", "partly": "yellow", "no": "bold red"}


@click.command("audit")
@click.argument("suite")
@flags.json_flag
@click.option("--out", metavar="FOLDER", help="Write the scorecard, a dataset card and a questionnaire here.")
@click.option("--other-split", "other_splits", multiple=True, metavar="FILE", help="Look for overlap with this split.")
@click.option("--run", "runs", multiple=True, metavar="RUN", help="A run of this suite.")
@click.option("--card", metavar="FILE", help="Its Hugging Face dataset card.")
@click.option("--questionnaire", "questionnaires", multiple=True, metavar="FILE", help="A filled questionnaire.")
@click.option("--annotations", metavar="FILE", help="Several annotators' labels, to measure their agreement.")
@click.option(
    "--tag",
    "tags",
    multiple=True,
    metavar="FIELD=TAG",
    callback=flags.pairs,
    help="Which tag holds specialty, icd10, reasoning, type or difficulty; or annotators=TAG,TAG.",
)
@click.option("--judge", metavar="SPEC", help="A model that labels a sample of the cases, and reads the paper.")
@click.option("--paper", metavar="FILE", help="A paper or README, as text, for the judge to suggest answers from.")
@click.option("--sample", type=click.IntRange(0), default=50, metavar="N", help="Cases that the judge labels (50).")
@flags.settings("track", "limit", "seed", *flags.LIMITS)
@flags.track_options("cases")
def command(suite: str, as_json: bool, **values: Any) -> None:
    """Audit SUITE on 24 questions adapted from READY: Reliable, Ethical, Annotated, Diverse, Yield-validated."""
    # A large suite is millions of objects that all stay alive, so searching them for cycles only costs time.
    gc.disable()
    try:
        found = audit(suite, **flags.gather(values))
    finally:
        gc.enable()
    if as_json:
        print(found.model_dump_json(indent=1))
    else:
        _show(found)
    log = logging.getLogger("osce")
    if values["out"]:
        log.info("The scorecard is %s.", Path(values["out"], "scorecard.html"))
    elif not as_json:
        log.info("For the findings in full, a dataset card and a questionnaire, add --out FOLDER.")


def _show(found: Audit) -> None:
    size = counted(found.findings.size.cases, "case")
    say(f"{found.suite}: {size}, {found.track} track, hash {found.hash[:12]}", "bold")
    for principle in found.principles:
        say(f"\n{principle.name}", "bold")
        for one in (one for one in found.questions if one.principle == principle.name):
            conflict = " (evidence conflicts)" if one.conflict else ""
            say(f"{one.id}  {one.answer:<14}  {one.question}{conflict}", _STYLES.get(one.answer, ""))
            for evidence in one.evidence:
                say(f"    {evidence.text} [{credit(evidence)}]", "dim")
    for table in [*(found.auditors.tables() if found.auditors else ()), scorecard_table(found)]:
        print_table(table)
    say("\nFix first", "bold")
    for number, one in enumerate(map(found.question, found.fix_first[:5]), 1):
        say(f"{number}. {one.id} {one.topic} ({one.answer}): {one.fix}")
    say("")
    for notice in found.notices:
        say(f"- {notice}")
