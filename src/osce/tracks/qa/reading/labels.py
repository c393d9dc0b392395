"""Reads which label a reply gives: yes, no or maybe, a triage level, or any other closed set."""

from __future__ import annotations

import re
from collections.abc import Sequence

from osce.core.patterns import compiled_on_use
from osce.tracks.qa.reading import languages
from osce.tracks.qa.reading.phrases import OR, Phrases
from osce.tracks.qa.reading.statements import UNCLEAR, Unclear, first_sentence, plain, spoken, stated

SYNONYMS = {
    "yes": ("是", "是的", "对", *languages.YES),
    "no": ("否", "不是", "不", *languages.NO),
    "maybe": ("可能", "也许", "不确定", *languages.MAYBE),
    "true": ("正确", "对"),
    "false": ("错误", "错"),
    "是": ("是的", "yes"),
    "否": ("不是", "no"),
    "可能": ("也许", "不确定", "maybe"),
}
_STOPS = compiled_on_use(r"$|[.,;:!)\"'}\n。—]| [-(]| (?:because|as|since|but|given|based|it|the|this|there|they)\b")


def read_label(reply: str, labels: Sequence[str], *, cut_off: bool = False) -> int | None:
    """The position of the label given. A reply that was `cut_off` counts only if it had already answered."""
    reader = _Reader(labels)
    text = plain(spoken(reply))
    found = stated(text, reader.statement)
    if found is None:
        found = reader.unannounced(text)
    if found is None and not cut_off:
        found = reader.mentioned(text)
    return None if found is UNCLEAR else found


class _Reader:
    def __init__(self, labels: Sequence[str]) -> None:
        wordings = list(enumerate(labels))
        self.phrases = Phrases(
            wordings + [(at, word) for at, label in wordings for word in SYNONYMS.get(label.lower(), ())]
        )
        # "No", "A" and "2" turn up in any prose, so a mention of them says nothing.
        self.everyday = any(label.lower() in SYNONYMS or len(label) == 1 or label.isdigit() for label in labels)

    def statement(self, text: str) -> int | Unclear | None:
        text = text if self.phrases.opening(text) else re.sub(r"(?i)^[(\[<]?(?:(?:level|category|ESI) )*", "", text)
        found = self._opening(text)
        return self.mentioned(first_sentence(text)) if found is None else found

    def unannounced(self, text: str) -> int | Unclear | None:
        lines = [line.lstrip("-\"'( ") for line in text.splitlines() if line]
        hits = ((line, self.phrases.opening(line)) for line in lines)
        alone = {hit.position for line, hit in hits if hit and not line[hit.end :].strip(" .。!)\"'")}
        if alone:
            return alone.pop() if len(alone) == 1 else UNCLEAR
        if self.everyday:
            return self._opening(lines[0]) if lines else None
        opened = {self._opening(line) for line in lines} - {None}
        return self._opening(lines[0]) if len(opened) == 1 else None

    def mentioned(self, text: str) -> int | None:
        if not self.everyday:
            return self.phrases.asserted(text)
        ending = re.search(r"(?i)\b(?:so|therefore|thus|overall),? (\w+)\.?$", text)
        hit = self.phrases.opening(ending[1]) if ending else None
        return hit.position if hit else None

    def _opening(self, text: str) -> int | Unclear | None:
        hit = self.phrases.opening(text)
        if hit is None:
            return None
        joint = OR.match(text, hit.end) or re.compile(r" and |, ").match(text, hit.end)
        other = self.phrases.opening(text, joint.end()) if joint else None
        if other and other.position != hit.position and re.match(r"$|[^\w ]| or\b", text[other.end :]):
            return UNCLEAR
        return hit.position if _STOPS.match(text, hit.end) else None
