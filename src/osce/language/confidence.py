"""Reads the confidence that an answer states, and takes the statement out. What is in doubt is left unread."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from osce.core.patterns import compiled_on_use, folded

_NUMBER = r"(?:\d{1,3}(?:[.,]\d+)?|[.,]\d+)(?!\d)"
_PERCENT = r"(?:\\?[%％]|per ?cent\b|prozent\b)"
_VALUE = (
    rf"(?P<first>{_NUMBER})(?:[ ]?{_PERCENT}?[ ]?(?:[-–—]|to|bis)[ ]?(?P<second>{_NUMBER}))?"
    rf"(?:[ *]*(?P<percent>{_PERCENT})"
    rf"|[ *]*(?:/|out of|of|von|on a scale of [01] ?(?:[-–]|to))[ ]*(?P<scale>100|10|5|1)(?:\.0)?(?!\d))?"
)
_ROUGHLY = r"(?:(?:about|around|approximately|approx\.|roughly|nearly|over|at least|ca\.|etwa|[~≈>≥])[ ]*)?"
_WORDS = r"(?:very |fairly )?(?:high|moderate(?:ly high)?|medium|low|hoch|mittel|niedrig)"
_LEVEL = rf"(?:{_WORDS}[ *,:(–—-]+)?"
_NOT_STATISTICS = r"(?![ -]*(?:interval|limit|bound|band))"
_LABEL = (
    r"(?:(?:my|overall|final|estimated|diagnostic|stated) )*"
    rf"(?:\b(?:confidence|certainty|konfidenz|gewissheit|sicherheit(?=\W*:)|confiance|confianza)\b|置信度){_NOT_STATISTICS}"
    r"(?: (?:level|score|rating|estimate))?"
    r"(?: (?:in|for|that) (?:this|the|my|these)\b[^\d\n.:;]{0,50}?)?"
    r"(?: ?\((?:(?:scale )?[01] ?(?:[-–]|to) ?(?P<range>100|10|5|1) ?%?|%)\))?"
)
_FLAGS = re.IGNORECASE
_STATEMENTS = (
    compiled_on_use(
        rf"{_LABEL}(?P<link>[ *_\"]*(?:[:：=|–—-]|\bis\b:?|\bof\b|\bat\b|\n)?)[\s*_\"$(\[]{{0,8}}"
        rf"(?P<level>{_LEVEL}){_ROUGHLY}{_VALUE}",
        _FLAGS,
    ),
    compiled_on_use(
        rf"(?:\bI(?: am|['’]m) |\bwith )?\**{_ROUGHLY}(?<![\d.,]){_VALUE}[ *]*"
        rf"(?P<word>confident|confidence|certainty|certain|sure|sicher)\b{_NOT_STATISTICS}",
        _FLAGS,
    ),
)
_CUE = compiled_on_use(r"[ckgs](?:onfi|ertain|ewissheit|icher|(?<![a-z]s)ure\b)|置信度", _FLAGS)
_CUE_WORDS = ("confi", "konfi", "certain", "gewissheit", "sicher", "sure", "置信度")
"""Every statement holds one of these."""
_LONGEST_LEAD = 100
_CELL = compiled_on_use(rf"{_LEVEL}{_ROUGHLY}{_VALUE}\)?", _FLAGS)
_IN_WORDS = compiled_on_use(
    rf"^[^\w\n]*{_LABEL}[ *_]*[:：][ *_]*(?:{_WORDS}|-[\d.,]+ ?%?)[ *_.]*$",
    _FLAGS | re.MULTILINE,
)
_SPACES = str.maketrans("\xa0\u202f\u2009", "   ")
_ENDS = compiled_on_use(r"[ *_\"$]*(?:[.,;)\]}|(]|\n|\Z)")
_MARK = "\x00"


def read_cell(text: str) -> float | None:
    """A confidence that stands alone, as in a spreadsheet's cell."""
    if not (text := unicodedata.normalize("NFKC", text).strip()):
        return None
    if re.fullmatch(r"\d(?:[.,]\d+)?[eE][-+]?\d\d?", text):
        text = f"{float(text.replace(',', '.')):.10f}"
    found = _CELL.fullmatch(text)
    return _value(found) if found else read_answer(text)


def read_answer(text: str) -> float | None:
    """Where an answer states several, the overall one, or the only one on a line of its own."""
    stated = [(found, value) for found in _statements(text) if (value := _value(found)) is not None]
    overall = [pair for pair in stated if re.search("overall|final", pair[0][0], _FLAGS)][-1:]
    alone = [pair for pair in stated if _alone(pair[0])]
    values = {value for _, value in overall or alone or stated}
    return values.pop() if len(values) == 1 else None


def without_confidence(text: str) -> str:
    """The answer as it is graded."""
    if not _may_state_one(text):
        return text.strip()
    text = _IN_WORDS.sub("", text).strip()
    statements = list(_statements(text))
    if not statements:
        return text
    text = text.replace(_MARK, " ")
    for found in reversed(statements):
        closes = "(" in found[0].rpartition(")")[2] and text[found.end() : found.end() + 1] == ")"
        text = f"{text[: found.start()]}{_MARK}{text[found.end() + closes :]}"
    text = re.sub(rf"(?m)^[^\w\n{_MARK}]*{_MARK}[^\w\n]*$\n?", "", text)
    return re.sub(rf" ?[(\[]\**{_MARK}\**[)\]]|{_MARK}", "", text).strip()


def _may_state_one(text: str) -> bool:
    return any(map(folded(text).__contains__, _CUE_WORDS))


def _statements(text: str) -> Iterator[re.Match[str]]:
    if not (cue := _may_state_one(text) and _CUE.search(text)):
        return
    # The patterns are slow, and most of an answer comes before its first such word.
    text, start, end = text.translate(_SPACES), max(0, cue.start() - _LONGEST_LEAD), 0
    for found in sorted((m for pattern in _STATEMENTS for m in pattern.finditer(text, start)), key=re.Match.start):
        if found.start() >= end and _is_statement(found):
            end = found.end()
            yield found


def _is_statement(found: re.Match[str]) -> bool:
    """Not "regain confidence 6 weeks later", "confidence is 50% lower", or the first number of a list."""
    has_unit, after = bool(found["percent"] or found["scale"]), found.string[found.end() :]
    if "word" in found.re.groupindex:
        return has_unit
    if re.match(r" (?:of|lower|higher|more|less)\b", after):
        return False
    if "\n" in found[0] and not has_unit:
        return re.match(r"[ *]*(?:\n|\Z)", after) is not None
    return has_unit or _ENDS.match(after) is not None


def _alone(found: re.Match[str]) -> bool:
    return not re.search(r"\w", found.string[: found.start()].rpartition("\n")[2])


def _value(found: re.Match[str]) -> float | None:
    if found.groupdict().get("link", "").endswith("-") and found.string[found.start("first") - 1] == "-":
        return None  # a minus sign
    numbers = [float(text.replace(",", ".")) for text in (found["first"], found["second"]) if text]
    scale = 100 if found["percent"] or "(%)" in found[0] else int(found["scale"] or found.groupdict().get("range") or 0)
    if not scale:
        if 1 < max(numbers) <= 10:
            return None  # 8 could be out of 10 or out of 100
        scale = 1 if max(numbers) <= 1 else 100
    if max(numbers) > scale or numbers != sorted(numbers):
        return None
    return round(sum(numbers) / len(numbers) / scale, 10)
