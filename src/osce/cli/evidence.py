from __future__ import annotations

from typing import Any

import click

from osce.api.publishing import Evidence, verify
from osce.cli import flags, showing
from osce.core.counting import counted
from osce.core.errors import RunStopped
from osce.evidence import publishing, status
from osce.evidence.study import DRAFT
from osce.reports.terminal import say

_study = click.argument("study", type=Evidence)
_by = click.option("--by", required=True, metavar="NAME", help="Who does this. It goes on record.")
_head = click.option("--head", metavar="HASH", help="A ledger head noted earlier, which the ledger must still hold.")


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group("evidence", cls=_InOrder)
def command() -> None:
    """Take a suite through the five stages to a published result.

    STUDY is a folder. Each command says what is pending next. Ordinary runs need none of this.
    """


def _next(study: Evidence) -> None:
    state = study.status()
    for warning in state.warnings:
        say(warning, "bold")
    for stage in state.stages:
        if stage.pending:
            say(f"Pending in stage {stage.number}, {stage.name.lower()}:", "bold")
        for reason in stage.pending:
            say(f"  {reason}")
    say(f"Ledger head, for the minutes: {state.pinned['ledger head']}", "dim")


@command.command()
@_study
@click.argument("suite")
@click.option(
    "--author", "authors", multiple=True, required=True, metavar="NAME", help="Wrote cases or the rubric. Published."
)
@click.option("--protocol", required=True, metavar="NAME", help="The protocol that the rubric follows.")
@click.option("--title", default="", metavar="TEXT", help="The published page's title.")
@click.option("--introduction", default="", metavar="TEXT", help="Its first paragraph: why the study was made.")
@flags.settings("track")
@flags.track_options()
def init(study: Evidence, suite: str, **values: Any) -> None:
    """Stage 1: start a study whose development set is SUITE."""
    study.init(suite, **flags.gather(values))
    _next(study)


@command.command()
@_study
@click.argument("reviewer")
@click.option("--out", required=True, metavar="FILE", help="An xlsx or csv file.")
@click.option("--all", "everything", is_flag=True, help="Include what they have reviewed already.")
def sheet(study: Evidence, reviewer: str, out: str, everything: bool) -> None:
    """Stage 1: write the rubric and cases for REVIEWER to accept or reject."""
    asked = study.sheet(reviewer, out, everything=everything)
    say(f"{out} asks for {counted(asked, 'verdict')}. Bring it back with: osce evidence review {study.folder} {out}")


@command.command()
@_study
@click.argument("file")
def review(study: Evidence, file: str) -> None:
    """Stage 1: record a returned sheet."""
    say(f"Recorded {counted(study.review(file), 'new verdict')}.")
    _next(study)


@command.command()
@_study
@click.argument("subject")
@click.argument("verdict", type=click.Choice(["accept", "reject"]))
@_by
@click.option("--reason", required=True, metavar="TEXT", help="It goes on record.")
def resolve(study: Evidence, subject: str, verdict: str, by: str, reason: str) -> None:
    """Stage 1: settle a disagreement about a case, or about `rubric`."""
    study.resolve(subject, accept=verdict == "accept", by=by, reason=reason)
    _next(study)


@command.command()
@_study
@click.argument("bank")
@_by
@click.option("--author", "authors", multiple=True, metavar="NAME", help="A further author, of the bank's cases.")
@click.option("--unreviewed", is_flag=True, help="Go on without a review of the bank's cases. The artifact says so.")
@click.option(
    "--collected", metavar="TEXT", help="Admit answers:FILE, saying who collected it and how. It is published."
)
@flags.settings("agents", "patient", *flags.JURY, "track", "limit", "seed", "repeats", *flags.LIMITS)
@flags.track_options("cases", "arms", "trials")
def freeze(study: Evidence, bank: str, **values: Any) -> None:
    """Stage 2: freeze a private BANK with its prompts, models and limits.

    It needs --max-calls and --budget.
    """
    say(f"Frozen: {study.freeze(bank, **flags.gather(values))}")
    say(f"What the approver should read: {study.folder / status.FILE}")
    _next(study)


@command.command()
@_study
@click.argument("frozen", metavar="HASH")
@_by
@click.option("--max-calls", required=True, type=int, metavar="N", help="The frozen limit on calls.")
@click.option("--budget", required=True, type=float, metavar="USD", help="The frozen limit on spending.")
def approve(study: Evidence, frozen: str, by: str, max_calls: int, budget: float) -> None:
    """Stage 3: approve a run, naming the frozen HASH and its limits."""
    study.approve(frozen, by=by, max_calls=max_calls, budget=budget)
    _next(study)


@command.command()
@_study
@click.option("--again", metavar="REASON", help="Start another run. The reason is published.")
def run(study: Evidence, again: str | None) -> None:
    """Stage 3: make the approved run, or go on with it."""
    with showing.progress() as on_progress:
        made = study.run(again=again, on_progress=on_progress)
    complete = showing.show(made)
    _next(study)
    if not complete:
        raise RunStopped(
            f"Some trials lack a result or a verdict. Try them again with: osce evidence run {study.folder}"
        )


@command.command()
@_study
def draft(study: Evidence) -> None:
    """Stage 4: close the evidence review, and draft the artifact.

    Before this, have a sample of the run rated with `osce review`.
    """
    say(f"Draft: {study.draft()}")
    say(f"What the approver should read: {study.folder / DRAFT / publishing.PAGE}")
    _next(study)


@command.command()
@_study
@click.argument("artifact", metavar="HASH")
@_by
def publish(study: Evidence, artifact: str, by: str) -> None:
    """Stage 5: approve the draft, naming its HASH."""
    say(f"Approved. Make this folder public, and nothing else of the study: {study.publish(artifact, by=by)}")
    _next(study)


@command.command("verify")
@click.argument("artifact")
@click.option("--study", metavar="STUDY", help="Also check the ledger, and that the approval still holds.")
@click.option("--hash", "expected", metavar="HASH", help="The hash that its publisher announced.")
@_head
@flags.json_flag
def verify_artifact(artifact: str, study: str | None, expected: str | None, head: str | None, as_json: bool) -> None:
    """Check that a published ARTIFACT's folder is the one approved."""
    found = verify(artifact, study=study, expected=expected, head=head)
    if as_json:
        print(found.model_dump_json(indent=1))
        return
    say(f"Artifact {found.artifact} matches its approval by {found.approved_by} on {found.approved_at[:10]}.")
    if found.checked_against_study:
        say("The ledger is whole, and all that the approval rests on is unchanged.")
    else:
        forged = "" if expected else " Nor would files rewritten along with their approval: compare the hash."
        say(f"Without --study, a later change or retraction would not show.{forged}")


@command.command()
@_study
@_by
@click.option("--reason", required=True, metavar="TEXT", help="It is shown in the notice.")
@click.option("--edition", type=int, metavar="N", help="Which, if several are published.")
def retract(study: Evidence, by: str, reason: str, edition: int | None) -> None:
    """Withdraw a published artifact, leaving a notice with no values."""
    say(f"Retracted. Replace every public copy with: {study.retract(by=by, reason=reason, edition=edition)}")
    _next(study)


@command.command("status")
@_study
@_head
@flags.json_flag
def show_status(study: Evidence, head: str | None, as_json: bool) -> None:
    """Say what is pending, and write status.html. It calls no model."""
    state = study.status(head=head)
    if as_json:
        print(state.model_dump_json(indent=1))
        return
    for stage in state.stages:
        say(f"{stage.number}. {stage.name}: {stage.state}", "bold")
        for reason in stage.pending:
            say(f"   {reason}")
    for line in (*state.warnings, "", *(f"{name}: {value}" for name, value in state.pinned.items())):
        say(line)
    say(f"\nPage: {study.folder / status.FILE}")
