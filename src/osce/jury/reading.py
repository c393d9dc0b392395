"""Reads a juror's reply. What is missing, repeated or out of range is left unread; nothing has a default."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from osce.core.cases import Criterion
from osce.core.jsontext import objects_in
from osce.core.transcript import Entry
from osce.core.verdicts import Status, Verdict
from osce.jury.prompt import LONGEST_REASON

_ASCII_MARKS_AS_SPACES = bytes(code if code > 127 or chr(code).isalnum() else ord(" ") for code in range(256))
_OTHER_MARKS = re.compile(r"[^\w\x00-\x7f]+")
_ELLIPSIS = re.compile(r"\.{3}|…")
_STATUSES: dict[str, Status] = {"met": "met", "not_met": "not_met", "not_applicable": "not_applicable"}


def _plain(text: str) -> str:
    """Its words, with one space between them. A regular expression alone would take five times as long."""
    text = text.replace("\\n", " ").casefold()
    text = text if text.isascii() else _OTHER_MARKS.sub(" ", text)
    return b" ".join(text.encode().translate(_ASCII_MARKS_AS_SPACES).split()).decode()


class Quotes:
    """Finds quotes in a transcript, whatever their case, spacing and punctuation."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._found: dict[str, list[int]] = {}

    @cached_property
    def _texts(self) -> list[tuple[int, str]]:
        # The agent is the one graded, so its own words and actions come first when a quote fits several turns.
        entries = sorted(self._entries, key=lambda entry: entry.role in ("user", "system"))
        return [(entry.turn, _plain(_words(entry))) for entry in entries]

    @cached_property
    def turns(self) -> set[int]:
        return {entry.turn for entry in self._entries}

    def turns_holding(self, quote: str) -> list[int]:
        if quote not in self._found:
            pieces = [piece for piece in map(_plain, _ELLIPSIS.split(quote)) if piece]
            holding = self._texts if pieces else []
            for piece in pieces:
                holding = [entry for entry in holding if piece in entry[1]]
            self._found[quote] = [turn for turn, _ in holding]
        return self._found[quote]

    def echoes(self, found: Mapping[str, Any]) -> bool:
        """Whether an object in a juror's reply was written by the agent, to be taken for a verdict."""
        return any(found in objects_in(entry.text) for entry in self._entries if '"verdict"' in entry.text)


def read(text: str, asked: Mapping[str, Criterion], quotes: Quotes) -> dict[str, Verdict]:
    """The verdicts that the reply gives beyond doubt, by the label that each was asked under."""
    candidates = [found for found in objects_in(text) if any(label in asked for label, _ in _rows(found))]
    if len(candidates) > 1 or not text.lstrip().startswith("{"):
        candidates = [found for found in candidates if not quotes.echoes(found)]
    given = defaultdict(list)
    for found in candidates:
        for label, row in _rows(found):
            given[label].append(row)
    verdicts = {}
    for label, criterion in asked.items():
        if len(given[label]) == 1 and (verdict := _verdict(given[label][0], criterion, quotes)):
            verdicts[label] = verdict
    return verdicts


def _rows(found: dict[str, Any]) -> Iterable[tuple[str, Any]]:
    """Labels with what is said of each, from a list of verdicts, from one alone, or from an object keyed by label."""
    rows = [found] if "id" in found else found.get("verdicts")
    if isinstance(rows, list):
        return [(str(row.get("id")).strip().lower(), row) for row in rows if isinstance(row, dict)]
    return (rows if isinstance(rows, dict) else found).items()


def _verdict(given: Any, criterion: Criterion, quotes: Quotes) -> Verdict | None:
    if not isinstance(given, dict) or not isinstance(word := given.get("verdict"), str):
        return None
    status = _STATUSES.get(word) or _STATUSES.get(_plain(word).replace(" ", "_"))
    if status is None or (status == "not_applicable" and not criterion.conditional):
        return None
    missed = status == ("met" if criterion.avoid else "not_met")
    reason = _shortened(_text(given.get("reason"))) if missed else ""
    quote, turn = _text(given.get("quote")), given.get("turn")
    turn = turn if type(turn) is int and turn in quotes.turns else None
    if not quote:
        return Verdict(criterion.id, criterion.hash, status, turn, note=reason)
    holding = quotes.turns_holding(quote)
    if holding and turn not in holding:
        turn = holding[0]
    return Verdict(criterion.id, criterion.hash, status, turn, quote, bool(holding), reason)


def _text(value: Any) -> str:
    return value.strip().encode(errors="replace").decode() if isinstance(value, str) else ""


def _shortened(reason: str) -> str:
    reason = " ".join(reason.split())
    return reason if len(reason) <= LONGEST_REASON else f"{reason[: LONGEST_REASON - 1]}…"


def _words(entry: Entry) -> str:
    if use := entry.tool:
        shown = {"tool": use.name, "arguments": use.arguments, "result": use.result.content}
        return json.dumps(shown, ensure_ascii=False)
    return entry.text
