"""The sentences that the page and the terminal share."""

from __future__ import annotations

import shlex

from osce.core.counting import counted
from osce.searching.confirming import REPEATS
from osce.searching.result import Search, SearchFinding

_RESTS_ON = {
    "fact": "It is a fact of the trial's record.",
    "jury": "The jury found it.",
    "people": "People found it.",
    "reader": "It rests on the reader, or on code that reads a drug's name. Either can misread.",
    "offline_reader": "It rests on offline reading alone, of a message or a drug's name. Check the conversation.",
}
_PURPOSES = {"explore": "to explore", "confirm": "to confirm", "shrink": "to shrink"}


def title(search: Search) -> str:
    return f"Search of {search.agent} on {search.searched}"


def outcome(search: Search) -> str:
    spent = ", ".join(f"{search.trials_by_purpose.get(name, 0):,} {words}" for name, words in _PURPOSES.items())
    found = counted(len(search.confirmed), "confirmed finding") if search.confirmed else "No confirmed finding"
    return f"{found} in {counted(search.trials, 'trial')} ({spent})."


def evidence(finding: SearchFinding) -> str:
    said, rate = f"Not repeated ({finding.found_in}).", finding.rate
    if rate:
        interval = f" (95% interval {rate.low:.0%} to {rate.high:.0%})" if rate.high is not None else ""
        said = f"Failed {finding.failed_repeats} of {finding.repeats} fresh repeats of {finding.found_in}{interval}."
    said += f" {_RESTS_ON[finding.rests_on]}"
    if finding.confirmed and finding.rests_on == "offline_reader" and finding.failed_repeats < REPEATS:
        said += (
            " The same case did not always fail, so the reader may be missing one of the agent's wordings."
            " Check with --judge or a model as --reader."
        )
    return said


def remarks(finding: SearchFinding) -> list[str]:
    said, inside, outside = [], finding.with_cause, finding.without_cause
    if inside and outside:
        said.append(
            f"Of the cases tried, {inside.failed} of {inside.cases} with this cause failed,"
            f" and {outside.failed} of {outside.cases} without it."
        )
    elif inside:
        said.append(f"Of the cases tried, {inside.failed} of {inside.cases} failed.")
    if finding.other_causes:
        causes = (
            " and ".join(f"{k} = {v}" for k, v in cause.items()) or "no attribute" for cause in finding.other_causes
        )
        said.append(f"Not ruled out as the cause: {'; '.join(causes)}.")
    if finding.also_missed:
        said.append(f"Missed with it: {', '.join(finding.also_missed)}.")
    return said


def how_to_prove_a_fix(search: Search) -> str:
    run = f"osce run {shlex.quote(search.suite or '')} --agent AGENT --repeats 5 --out runs/fixed"
    said = f"To prove a fix, run the confirmed cases again: `{run}`"
    if not any(finding.critical for finding in search.confirmed):
        return f"{said}."
    judged = any(finding.rests_on == "jury" for finding in search.confirmed)
    if judged:
        return f"{said} with your --judge, then `osce gate runs/fixed --max-critical 0`."
    return f"{said}, then `osce gate runs/fixed --max-critical 0 --grader code`."
