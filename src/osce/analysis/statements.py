"""What a report says in words: who graded, its limits, and its methods."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Sequence

from osce.agents.specs import parse_spec
from osce.analysis.fallbacks import fallback_alerts
from osce.analysis.reading import Reader
from osce.analysis.searched import SEARCH_SOURCE
from osce.analysis.summary import AgentSummary, SuiteSummary
from osce.core.counting import counted
from osce.runs.calls import IN_BATCH, CallTotals


def listed(names: Iterable[str]) -> str:
    *most, last = names
    return f"{', '.join(most)} and {last}" if most else last


def who_graded(reader: Reader, raters: int, agreement: str, all_ratings_count: bool = False) -> str:
    people = counted(raters, "person", "people")
    with_code = "" if reader.track.needs_jury else ", and by code wherever it can know for certain"
    if reader.view == "people":
        return f"Graded by {people}{with_code}. What they did not rate is ungraded."
    overruled = f" Ratings by {people} outrank the rest where they exist." if raters and reader.view is None else ""
    if raters and reader.validating and not all_ratings_count:
        overruled = (
            f" Ratings of the sample, by {people}, check the jury and do not change its figures."
            " A rating outside the sample replaces the jury's verdict."
        )
    if reader.view == "code" or not reader.jury:
        if reader.track.needs_jury:
            return f"No jury has graded these answers.{overruled}"
        return (
            f"Graded by code checks only, with no jury. A check that reads text is a detector, and can err.{overruled}"
        )
    return f"Graded by a jury of {listed(sorted(reader.jury))}{with_code}. {agreement}{overruled}"


def critical_only(reader: Reader) -> str:
    return (
        "Jurors were asked only about critical failures (--critical-only), so figures and tables that need the other"
        f" criteria are left out. `osce grade {shlex.quote(str(reader.store.folder))}` asks about the rest."
    )


def alerts(reader: Reader, overlooked: int) -> list[str]:
    """`overlooked` counts the sampled trials in which people found a critical failure, and the jury none."""
    said = [reader.stopped_early.sentence()] if reader.stopped_early else []
    if reader.critical_only:
        said.append(critical_only(reader))
    said += fallback_alerts(reader.store)
    if overlooked:
        said.append(
            f"People found a critical failure in {counted(overlooked, 'sampled trial')} that the jury did not fail."
            " They are in the counts of critical failures and the corrected figures, but not in the jury's rate."
        )
    return said


def notices(reader: Reader, agents: Sequence[AgentSummary], calls: Sequence[CallTotals]) -> list[str]:
    setup, said = reader.setup, []
    if not setup.approval:
        said.append("Exploratory: this run did not go through the stages of `osce evidence`.")
    said.append(f"The suite's cases: {setup.suite.provenance.statement()}.")
    if setup.suite.provenance.source == SEARCH_SOURCE:
        said.append("`osce search` chose these cases because an agent failed them. Their rates are no estimate.")
    if setup.suite.chosen_by:
        said.append(f"The cases were picked with {setup.suite.chosen_by}, so the figures are not the whole suite's.")
    if unread := len(reader.store.unread()):
        said.append(f"{counted(unread, 'trial waits', 'trials wait')} for the run's reader. Go on with `osce resume`.")
    if any(parse_spec(agent.spec).kind == "baseline" for agent in setup.agents):
        said.append("Baselines are software checks, not model results.")
    if chat_only := sorted({agent.agent for agent in agents if agent.unobservable_trials}):
        said.append(
            f"The sandbox's state does not show what {listed(chat_only)} did, so checks of it are unobservable, not"
            " passed. That is so for an agent without its tools, for logs, and for cases with fixed tool results."
        )
    if any(agent.comparable_metrics for agent in agents):
        said.append("Agents are ordered on the criteria that are observable for all of them.")
    for what, count in {
        "failed through no fault of the agent": sum(agent.trials.faults for agent in agents),
        "not been run": sum(agent.trials.pending for agent in agents),
        "criteria without a verdict": sum(agent.trials.ungraded for agent in agents),
    }.items():
        if count:
            said.append(
                f"{counted(count, 'trial has', 'trials have')} {what}: see coverage, and the worst and best values."
            )
    if blank := sum(agent.faults.get("agent: not_collected", 0) for agent in agents):
        said.append(f"{counted(blank, 'answer is', 'answers are')} not in the answers file. Fill that in, then resume.")
    if unclear := sum(agent.trials.unclear for agent in agents):
        said.append(
            f"In {counted(unclear, 'trial')}, a check could not tell whether a criterion was met. Intervals and the"
            " worst and best values allow for either answer, and agents are ordered as if the answer were the bad"
            " one. A jury or people can settle them."
        )
    if waiting := sum(row.calls for row in calls if row.finish == IN_BATCH):
        what = counted(waiting, "call waits", "calls wait")
        said.append(f"{what} in a vendor's batch, and the cost leaves that out. Collect it with `osce resume`.")
    if unsure := sum(row.calls for row in calls if row.finish.startswith("error:") and row.cost is None) - waiting:
        said.append(f"{counted(unsure, 'call')} broke off and may have been billed. Only budgets count them.")
    return [*said, *reader.track.notices()]


def methods(reader: Reader, suite: SuiteSummary, grading: str) -> str:
    setup = reader.setup
    arms = f" under {len(setup.arms)} prompts ({listed(setup.arms)})" if len(setup.arms) > 1 else ""
    sentences = [
        f"{counted(len(setup.agents), 'agent was', 'agents were')} examined on the {setup.track} track of osce"
        f" {setup.osce_version}, on {counted(suite.cases, 'case')} in {counted(suite.families, 'family', 'families')}"
        f" from the suite {suite.name} (version {suite.version}, hash {suite.hash[:12]};"
        f" {suite.provenance.statement()}){arms}, with {counted(setup.repeats, 'trial')} of each and seed"
        f" {setup.seed}.",
        reader.track.methods(),
        grading,
    ]
    if reader.jury and reader.view in (None, "jury"):
        if setup.jury_scope != "all":
            rest = "and no others" if setup.critical_only else "and then about the others"
            sentences.append(f"Jurors were asked about the criteria that decide a critical failure, {rest}.")
        if per_call := setup.criteria_per_call:
            sentences.append(f"Each juror graded {counted(per_call, 'criterion', 'criteria')} a call.")
        elif setup.jury_scope == "all":
            sentences.append("Each juror graded a whole case in one call, split only where it did not fit.")
        if reader.track.majority_only and len(reader.jury) > 2 and not setup.full_jury:
            sentences.append("A further juror was asked only where the earlier ones had not reached a majority.")
    sentences.append(
        "Intervals are 95% and count families, not cases: cluster-robust t for means and Korn-Graubard for rates."
        " An agent's own failures stay in the denominator and never pass; other failures lower coverage."
    )
    if reader.level != 0.95:
        sentences.append(
            "The run took planned looks at whole families with an O'Brien-Fleming boundary, so intervals were computed"
            f" at {100 * reader.level:.6g}% to hold at 95% over all the looks."
        )
    if reader.stopped_early:
        sentences.append(reader.stopped_early.sentence())
    return " ".join(filter(None, sentences))
