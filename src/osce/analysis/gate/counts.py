"""Count rules: critical failures that were seen, whatever an interval says."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from osce.analysis.gate.limits import CRITICAL
from osce.analysis.gate.result import Decision, Outcome
from osce.analysis.gate.waivers import Waivers
from osce.analysis.reading import Record
from osce.core.counting import counted
from osce.core.scores import ScoredTrial
from osce.core.transcript import TrialKey
from osce.core.verdicts import Finding

AGENT_FAILURE = "agent_failure"
"""Stands for a criterion where the agent's own failure is the critical one."""
_WHOLE = ""
"""Stands for the whole trial, which no waiver can name."""


class CriticalFindings(NamedTuple):
    """One trial's critical failures, described by criterion."""

    key: TrialKey
    seen: dict[str, str]
    open: dict[str, str]
    """What may yet be one."""


def critical_findings(record: Record, trial: ScoredTrial) -> CriticalFindings | None:
    """None where nothing is critical. The track's own score decides, as it knows which misses count."""
    if (score := trial.scores.get(CRITICAL)) is None:
        return None
    found = CriticalFindings(record.key, {}, {})
    if trial.outcome == "missing":
        found.open[_WHOLE] = f"the trial has no result ({record.transcript.end_reason})"
        return found
    if trial.outcome == "agent_failure":
        found.seen[AGENT_FAILURE] = f"the agent itself failed ({record.transcript.end_reason})"
    if score.most == 0:
        return found
    for id_, finding in record.marks.findings.items():
        if not finding.criterion.critical:
            continue
        if finding.missed and score.least > 0 and id_ not in trial.waived:
            found.seen[id_] = _described(finding)
        elif trial.outcome == "completed" and finding.status in ("ungraded", "disputed"):
            found.open[id_] = f"{_why_open(finding)}: {finding.criterion.text}"
    if score.least > 0 and not found.seen:
        found.seen[_WHOLE] = "by the track's scoring"
    elif not found.seen and not found.open:
        found.open[_WHOLE] = "by the track's scoring"
    return found


def _why_open(finding: Finding) -> str:
    note = finding.evidence.note if finding.evidence else ""
    if finding.source == "detector":
        return f"unclear ({note})" if note else "unclear"
    return note if finding.source == "code" and note else finding.status


def _described(finding: Finding) -> str:
    quote = f' Quote: "{finding.evidence.quote}"' if finding.evidence and finding.evidence.quote else ""
    return f"{'committed' if finding.criterion.avoid else 'missed'} ({finding.source}): {finding.criterion.text}{quote}"


def count_rule(
    agent: str,
    rule: str,
    critical: Collection[CriticalFindings],
    allowed: int,
    waivers: Waivers,
    known: Iterable[CriticalFindings] = (),
) -> Decision:
    """Counts trials. A failure that is `known`, by case and criterion, is not counted."""
    if not critical:
        reason = "The run has no critical criteria, so no critical failure could have been seen."
        return Decision(agent=agent, rule=rule, outcome="not_enough_evidence", reason=reason)
    old = {(found.key.case_id, id_) for found in known for id_ in found.seen}

    def lines(key: TrialKey, described: dict[str, str]) -> list[str]:
        where = f"case {key.case_id}" + (f", repeat {key.repeat}" if key.repeat > 1 else "")
        return [
            f"{where}, {text}" if id_ == _WHOLE else f"{where}, criterion {id_}, {text}"
            for id_, text in described.items()
            if (key.case_id, id_) not in old and not waivers.covers((agent, key.agent), key.case_id, id_)
        ]

    failed, doubtful = [], []
    for found in critical:
        if seen := lines(found.key, found.seen):
            failed.append(seen)
        elif open_ := lines(found.key, found.open):
            doubtful.append(open_)
    reason = f"Seen in {len(failed):,} of {counted(len(critical), 'trial')}."
    if doubtful:
        reason += f" It cannot be ruled out in {len(doubtful):,} more, where a critical verdict is missing or open."
    outcome: Outcome = "not_enough_evidence"
    if len(failed) > allowed:
        outcome = "fail"
    elif len(failed) + len(doubtful) <= allowed:
        outcome = "pass"
    details = [line for trial in (*failed, *doubtful) for line in trial]
    return Decision(agent=agent, rule=rule, outcome=outcome, reason=reason, count=len(failed), details=details)


# Names in release 0.1.
Sighting, sighting = CriticalFindings, critical_findings
