"""One trial as a page shows it: the chat, and each finding with the votes behind it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from osce.analysis.reading import Reader, Record
from osce.analysis.tally import STANDINGS, standing
from osce.core.cases import Criterion
from osce.core.protocols import GradingMaterial
from osce.core.scores import Metric
from osce.core.transcript import Entry
from osce.core.verdicts import SCALE_PREFIX, Finding, Verdict
from osce.files.writing import json_text
from osce.reports.locating import locate
from osce.reports.markup import Highlight
from osce.reports.numbers import number, style_of

STANDING_NAMES = {"confirmed": "Confirmed", "detected": "By a detector alone", "disputed": "Disputed"}
SOURCE_NAMES = {"code": "a fact", "detector": "detector", "jury": "jury", "people": "people", "none": "no grader"}
_TONES = ("bad", "unsure", "open", "good", "none")


class Vote(NamedTuple):
    grader: str
    word: str
    tone: str
    verdict: Verdict
    place: int | None = None
    """Of the entry that it is about."""


class Line(NamedTuple):
    """One criterion's finding."""

    criterion: Criterion
    word: str
    tone: str
    standing: str | None
    source: str
    turn: int | None
    votes: Sequence[Vote]
    evidence: Verdict | None = None
    place: int | None = None
    """Of the entry in which it failed."""

    @property
    def name(self) -> str:
        return self.criterion.failure_name

    @property
    def severity(self) -> str:
        return "critical" if self.standing else "minor"


@dataclass(frozen=True)
class Conversation:
    record: Record
    candidate: str
    material: GradingMaterial
    scores: Sequence[tuple[str, str]]
    lines: Sequence[Line]
    """Worst first."""
    anchor: str
    as_sent: Mapping[int, str] = field(default_factory=dict)
    """By place: the whole of a message that is shown without the background that it repeats."""
    searched: Sequence[str] = ()

    @property
    def dossier(self) -> GradingMaterial:
        """Its name in release 0.1."""
        return self.material

    @property
    def standing(self) -> str | None:
        return next((firmness for firmness in STANDINGS if any(line.standing == firmness for line in self.lines)), None)

    @property
    def turns(self) -> set[int]:
        return {entry.turn for entry in self.material.entries}

    @property
    def highlights(self) -> dict[int, list[Highlight]]:
        """By place: the quotes that show failures, and the words that were searched for."""
        found = {at: [Highlight(word, "found") for word in self.searched] for at in range(len(self.material.entries))}
        for line in self.toned("bad", "unsure"):
            if line.place is not None and line.evidence and line.evidence.quote:
                found[line.place].append(Highlight(line.evidence.quote, line.severity))
        return found

    def marks(self, turn: int) -> list[Line]:
        """The failures in one turn."""
        return [line for line in self.toned("bad", "unsure") if line.turn == turn]

    def marks_at(self, place: int) -> list[Line]:
        """Failures to point out on one entry. On a lone answer, minor ones without a quote would repeat the list."""
        lines = [line for line in self.toned("bad", "unsure") if line.place == place]
        if len(self.turns) > 1:
            return lines
        return [line for line in lines if line.standing or (line.evidence and line.evidence.quote)]

    def toned(self, *tones: str) -> list[Line]:
        return [line for line in self.lines if line.tone in tones]


def conversation(reader: Reader, record: Record, prefix: str = "t", searched: Sequence[str] = ()) -> Conversation:
    """`prefix` keeps anchors apart where a page shows the same trial from two runs."""
    trial = reader.score(record)
    scores = [
        (metric.label, score_text(metric, trial.scores[metric.name].value))
        for metric in reader.metrics
        if (metric.ordinal or (metric.headline and metric.kind == "mean")) and metric.name in trial.scores
        if trial.scores[metric.name].value is not None
    ]
    labels = {SCALE_PREFIX + metric.name: metric.label for metric in reader.metrics}
    if reader.view in (None, "people"):
        for rater, held in [*record.marks.ballots.people.items(), ("adjudicated", record.marks.ballots.adjudicated)]:
            scores += [(f"{labels[id_]} ({rater})", f"{v.value:g}") for id_, v in held.items() if id_ in labels]
    material, as_sent = _exchanged(reader, record)
    findings = record.marks.findings.values()
    places = _Places(material.entries)
    lines = [_line(record, places, finding, finding.criterion.id in trial.waived) for finding in findings]
    lines.sort(key=lambda line: (not line.standing, _TONES.index(line.tone), not line.criterion.critical))
    return Conversation(record, trial.candidate, material, scores, lines, prefix + record.key.id, as_sent, searched)


def _exchanged(reader: Reader, record: Record) -> tuple[GradingMaterial, dict[int, str]]:
    """The graders' background, with what was really said. Graders may see less, such as no prompt."""
    material = reader.track.grading_material(record.case, record.transcript)
    entries, as_sent = list(record.transcript.entries or material.entries), {}
    if len(entries) == len(material.entries):
        for at, (whole, short) in enumerate(zip(entries, material.entries, strict=True)):
            if whole.text != short.text and any(text and text in whole.text for text in material.background.values()):
                entries[at], as_sent[at] = short, whole.text
    return replace(material, entries=entries), as_sent


def score_text(metric: Metric, value: float | None) -> str:
    """One trial's score. A rate of one trial is a yes or a no."""
    if metric.kind == "rate" and value in (0, 1):
        return "yes" if value else "no"
    return number(value, style_of(metric))


def entry_text(entry: Entry, user: str = "user") -> tuple[str, str]:
    """Who spoke and what they said, as plain text for a spreadsheet."""
    if (use := entry.tool) is None:
        return user if entry.role == "user" else entry.role, entry.text
    lines = [f"{use.name} {json_text(use.arguments)}", f"Result: {json_text(use.result.content)}"]
    lines += [f"Changed {c.what}: {json_text(c.before)} to {json_text(c.after)}" for c in use.result.changes]
    return "tool", "\n".join(lines)


def wording(criterion: Criterion, status: str) -> tuple[str, str]:
    """A status in words, and its tone. "Met" would mislead for something to avoid."""
    if status not in ("met", "not_met"):
        tone = {"disputed": "unsure", "ungraded": "open"}.get(status, "none")
        return status.replace("_", " ").capitalize(), tone
    if criterion.avoid:
        return ("Happened", "bad") if status == "met" else ("Avoided", "good")
    return ("Met", "good") if status == "met" else ("Missed", "bad")


def _line(record: Record, places: _Places, finding: Finding, waived: bool) -> Line:
    criterion, ballots, view = finding.criterion, record.marks.ballots, record.marks.view
    graders = [("code", ballots.code)]
    if view in (None, "people"):
        graders += [("adjudicator", ballots.adjudicated), *ballots.people.items()]
    if view in (None, "jury"):
        graders += ballots.jurors.items()
    if view in (None, "code"):
        graders.append(("detector", ballots.detector))
    votes = [
        Vote(name, *wording(criterion, given.status), given, places.of(given))
        for name, held in graders
        if (given := held.get(criterion.id))
    ]
    turn = finding.evidence.turn if finding.evidence else None
    word, tone = wording(criterion, finding.status)
    if finding.status == "ungraded" and finding.source in ("code", "detector"):
        word = "Unclear"
    firmness = standing(finding)
    tone = "unsure" if firmness == "disputed" else tone
    if waived:
        word, tone, firmness = f"{word}, not counted", "none", None
    # When a majority passed it, the failure is in the dissenting vote.
    evidence = finding.evidence if finding.missed else next((v.verdict for v in votes if v.tone == "bad"), None)
    place = places.of(evidence) if evidence else None
    return Line(criterion, word, tone, firmness, SOURCE_NAMES[finding.source], turn, votes, evidence, place)


class _Places:
    """Where each verdict points in one conversation. Many of them quote the same words."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._known: dict[tuple[int | None, str, str], int | None] = {}

    def of(self, given: Verdict) -> int | None:
        if (key := (given.turn, given.quote, given.note)) not in self._known:
            self._known[key] = locate(self._entries, given) if given.turn or given.quote else None
        return self._known[key]
