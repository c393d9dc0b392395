"""Finds options and labels by their wording."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from osce.core.patterns import compiled_on_use, folded
from osce.tracks.qa.reading import languages
from osce.tracks.qa.reading.statements import CJK, NEGATION, plain, sentences

_WORD = rf"[^\W{CJK}]"
_STARTS_INSIDE = compiled_on_use(rf"(?:(?<={_WORD})|(?<=\d[.,])|(?<=-))(?={_WORD})")
_ENDS_INSIDE = compiled_on_use(rf"(?<={_WORD})(?:{_WORD}|[.,]\d|-{_WORD})")
OR = compiled_on_use(
    rf" ?[,(]? ?(?:\bor\b|/|\bto\b|或者?|还是|(?-i:{languages.OR})(?![a-z])) ?(?:(?:possibly|maybe|perhaps) (?=\S))?",
    re.IGNORECASE,
)
_IN_PASSING = compiled_on_use(r"\b(?:no|non|without|for|past|last|after) \x00|\x00 ago", re.IGNORECASE)


class Hit(NamedTuple):
    position: int
    start: int
    end: int


class _Wording:
    """One wording, found whatever its case and hyphens."""

    def __init__(self, text: str) -> None:
        self.text = plain(text).rstrip(".。; ")
        self._joined = _joined(self.text)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Compiling takes longer than all the rest of a trial, and most replies do not hold the wording."""
        words = map(re.escape, re.split(r"(?<=\w)[- ](?=\w)", self.text))
        return re.compile("[- ]?".join(words).replace(r"\ ", " ?"), re.IGNORECASE)

    def starts(self, text: str) -> list[int]:
        return [found.start() for found in self._pattern.finditer(text)] if self._joined in _joined(text) else []

    def end(self, text: str, start: int) -> int | None:
        """Where it ends if it stands at `start`, and not inside a longer word or number: 5 is not in 0.5 or -5."""
        if not _joined(text[start : start + len(self.text)]).startswith(self._joined):
            return None
        found = self._pattern.match(text, start)
        if not found or _STARTS_INSIDE.match(text, start) or _ENDS_INSIDE.match(text, found.end()):
            return None
        return found.end()


def _joined(text: str) -> str:
    return folded(text).replace(" ", "").replace("-", "")


_wording = lru_cache(maxsize=1024)(_Wording)


class Phrases:
    """The wordings of a question's options, each with the position that it stands for."""

    def __init__(self, wordings: Sequence[tuple[int, str]]) -> None:
        self._wordings = [(at, wording) for at, text in wordings if (wording := _wording(text)).text]

    def opening(self, text: str, start: int = 0) -> Hit | None:
        """The longest wording that stands at `start`. Case settles a tie, as between Co and CO."""
        hits = [
            (end, wording.text == text[start:end], -at)
            for at, wording in self._wordings
            if (end := wording.end(text, start))
        ]
        return Hit(-max(hits)[2], start, max(hits)[0]) if hits else None

    def opens_with(self, position: int, text: str, start: int) -> int | None:
        """Where one option's wording ends, if it stands at `start` and no longer one does."""
        longest = self.opening(text, start)
        own = (wording.end(text, start) for at, wording in self._wordings if at == position)
        return longest.end if longest and longest.end in own else None

    def within(self, text: str) -> list[Hit]:
        """Every mention, except those inside a longer one."""
        starts = sorted({start for _, wording in self._wordings for start in wording.starts(text)})
        hits: list[Hit] = []
        for start in starts:
            if (hit := self.opening(text, start)) and (not hits or hit.end > hits[-1].end):
                hits.append(hit)
        return hits

    def asserted(self, text: str) -> int | None:
        """The one option that a text mentions, if nothing in the same sentence denies it."""
        hits = self.within(text)
        if len({hit.position for hit in hits}) != 1:
            return None
        for hit in reversed(hits):
            text = f"{text[: hit.start]}\0{text[hit.end :]}"
        if re.search("\0 ?[?]", text):
            return None
        mentions = (part for part in sentences(text) if "\0" in part)
        denied = any(NEGATION.search(part) or _IN_PASSING.search(part) for part in mentions)
        return None if denied else hits[0].position
