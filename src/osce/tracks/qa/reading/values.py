"""Reads numbers, dates, weeks and days, and short answers."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from osce.core.patterns import compiled_on_use
from osce.tracks.qa.reading.statements import UNCLEAR, Unclear, first_sentence, plain, sentences, spoken, stated

T = TypeVar("T")

_NUMBER = compiled_on_use(
    r"(?<![A-Za-z\d.^/])(?<![A-Za-z\d^]-)(?P<digits>[-+]?(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|\.\d+))"
    r"(?:(?:[eE]| ?[x×] ?10\^\{?)(?P<power>[-+]?\d{1,2})\}?(?!\d| ?/))?"
)
_GROUPED_BY_POINTS = compiled_on_use(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)")
_UNIT = compiled_on_use(r"(?:/|per) ?1\.73 ?m\S*| ?[x×] ?10\^\{?\d+\}? ?/\w+|(?<=\d) out of \d+|\b\d+-(?=[a-z]{3})")
_SECOND_NUMBER = compiled_on_use(r" ?(?:%|[a-zA-Z/]+ )?(?:-|~|/|to\b|or\b|或|至|到|[+×x÷]) ?-?\.?\d")
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ABOUT = compiled_on_use(r"(?i)(?:[(\[~≈]|about |approximately |around |roughly |大?约为?)* ?")
# A first line that is only a value.
_BARE = compiled_on_use(r"(?!\d+[.)] |.*:$)(?:[^ \n]+ ){0,3}[^ \n]+$", re.MULTILINE)
_ARRIVES = compiled_on_use(r"(?i)\b(?:is|be|equals|score of)\b|[:为是]|^\W*\d")
_BOUND = compiled_on_use(r"(?i)(?:\bnot|\b(?:less|more|greater) than|\bat (?:least|most)|[<>≤≥]|不是|[大小]于) ?$")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = rf"(?P<m>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(?P<d>\d{1,2})(?:st|nd|rd|th)?"
_DATES = [
    re.compile(rf"(?<!\d){pattern}(?!\d)", re.IGNORECASE)
    for pattern in (
        r"(?P<y>\d{4})[-/年](?P<m>\d{1,2})[-/月](?P<d>\d{1,2})",
        r"(?P<m>\d{1,2})[/-](?P<d>\d{1,2})[/-](?P<y>\d{4})",
        r"(?P<d>1[3-9]|[23]\d)[/-](?P<m>\d{1,2})[/-](?P<y>\d{4})",
        r"(?P<d>\d{1,2})\.(?P<m>\d{1,2})\.(?P<y>\d{4})",
        rf"{_MONTH} {_DAY},? (?P<y>\d{{4}})",
        rf"{_DAY} (?:of )?{_MONTH},? (?P<y>\d{{4}})",
    )
]
_WEEKS = compiled_on_use(
    r"(?<![\d.])(\d+) ?(?:weeks?|wks?|w(?![a-z])|周)(?:[\"', +]*(?:and |零)?(\d+) ?(?:days?|d\b|天))?"
    r"|^\(?(\d+)(?:, ?| ?\+ ?)([0-6])(?!\d)",
    re.IGNORECASE,
)


def read_number(reply: str, *, cut_off: bool = False, decimal_comma: bool = False) -> float | None:
    """With `decimal_comma`, 1,250 is one and a quarter, and 1.250 is over a thousand."""
    if decimal_comma:
        reply = _GROUPED_BY_POINTS.sub(lambda number: number[0].replace(".", ""), reply)
        reply = re.sub(r"(?<=\d),(?=\d)", ".", reply)
    return _read(reply, _stated_number, _numbers, cut_off)


def read_date(reply: str, *, cut_off: bool = False, day_first: bool = False) -> str | None:
    """An ISO date. 03/05/2027 is read month first, as the question asks for it, unless `day_first`."""
    if day_first:
        reply = re.sub(r"(?<!\d)(\d\d?)[/-](\d\d?)[/-](\d{4})(?!\d)", r"\2/\1/\3", reply)
    reply = re.sub(rf"(?i)\b({'|'.join(_MONTHS)}|sept)\.", r"\1", reply)
    return _read(reply, lambda text: _only(dates(first_sentence(text))), dates, cut_off)


def read_weeks(reply: str, *, cut_off: bool = False) -> str | None:
    return _read(reply, lambda text: _only(weeks(first_sentence(text))), weeks, cut_off)


def read_short(reply: str) -> str | None:
    """The line that is announced as the answer, or else the whole reply."""
    text = plain(spoken(reply))
    found = stated(text, lambda rest: rest.partition("\n")[0].strip(" \"'}") or None)
    return None if found is UNCLEAR else found or text or None


def dates(text: str) -> list[str]:
    found = []
    for match in (match for pattern in _DATES for match in pattern.finditer(text)):
        month = int(match["m"]) if match["m"].isdigit() else _MONTHS.index(match["m"].lower()) + 1
        try:
            found.append(date(int(match["y"]), month, int(match["d"])).isoformat())
        except ValueError:
            continue
    return found


def weeks(text: str) -> list[str]:
    return [f"{int(m[1] or m[3])} weeks {int(m[2] or m[4] or 0)} days" for m in _WEEKS.finditer(text)]


def _read(
    reply: str, statement: Callable[[str], T | Unclear | None], every: Callable[[str], list[T]], cut_off: bool
) -> T | None:
    """The stated value; or the reply's only one; or the one that its last sentence arrives at."""
    text = plain(spoken(reply))
    found = stated(text, statement)
    opening = _BARE.match(text)
    if found is None and opening and len(every(opening[0])) == 1 and ("\n" not in text or text[0] in "-(0123456789"):
        found = statement(opening[0]) if not cut_off or "\n" in text else None
    if found is None and not cut_off:
        holding = [sentence for sentence in sentences(text) if every(sentence)]
        if holding and (len(set(every(text))) == 1 or holding[-1] == sentences(text)[-1]):
            last = holding[-1]
            if re.search("[=≈]", last) or (len(set(every(last))) == 1 and _ARRIVES.search(last)):
                found = statement(last)
    return None if found is UNCLEAR else found


def _only(values: list[T]) -> T | Unclear | None:
    return None if not values else values[0] if len(set(values)) == 1 else UNCLEAR


def _value(match: re.Match[str]) -> float:
    digits = match["digits"]
    grouped = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", digits)
    return float(f"{digits.replace(',', '' if grouped else '.')}e{match['power'] or 0}")


def _numbers(text: str) -> list[float]:
    if (word := text.strip(" .").lower().removesuffix(" points").removesuffix(" point")) in _WORDS:
        return [float(_WORDS.index(word))]
    return [_value(match) for match in _NUMBER.finditer(_UNIT.sub("", text))]


def _stated_number(text: str) -> float | Unclear | None:
    sentence = _UNIT.sub("", first_sentence(text))
    sentence = re.sub(r"(?<=\d) (?=\d{3}(?!\d))|(?<=^-) (?=\d)", "", sentence)  # 1 250, and - 7
    # Working comes before the last equals sign, and remarks come in brackets or after a comma.
    clauses = re.split(
        r", (?=[a-z]{3})(?!or )|,(?=[^\x00-\x7f])| because | since ", re.sub(r" \([^()]*\)", " ", sentence)
    )
    sentence = re.split("[=≈]", next(filter(_numbers, clauses), ""))[-1].strip()
    about = _ABOUT.match(sentence)
    match = _NUMBER.match(sentence, about.end() if about else 0)
    if match is None:
        found = _only(_numbers(sentence))
        if found is None or found is UNCLEAR or (match := _NUMBER.search(sentence)) is None:
            return found
    value = _value(match)
    hedged = _SECOND_NUMBER.match(sentence, match.end()) or _BOUND.search(sentence[: match.start()])
    return UNCLEAR if hedged or not math.isfinite(value) else value
