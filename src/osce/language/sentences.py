"""Splits Markdown into sentences and clauses, each with the heading or lead-in that it stands under."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from osce.core.patterns import compiled_on_use

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

LONGEST = 1200
"""A longer sentence is cut into pieces of this many characters, so that a runaway reply is read in linear time."""

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "‑": "-", "\u00a0": " ", "\u202f": " "})
_HAS_MARKUP = compiled_on_use(r"[\n*_`#\[<>|\\]|&\w+;|^\W|^\d+[.)]")
_DECORATION = compiled_on_use(
    r"[*`]+|</?(?:[biup]|br|em|strong|[ou]l|li) ?/?>|[\U0001f000-\U0001faff\u2600-\u27bf\ufe0f]"
)
_BULLET = compiled_on_use(r"(?:[-•·▪→]|\(?\d{1,2}[.)]|[a-h]\)) ")
_END = compiled_on_use(
    r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\bMs\.)(?<!Mrs\.)(?<!Prof\.)(?<!Conf\.)(?<![Rr]ef\.)(?<!\b[Nn]o\.(?= \d))"
    r"(?<!\bSt\.)(?<!\bal\.)(?<!\bvs\.)(?<!\.[a-z]\.)[\"')]? |(?<=[。！？])"
)
_END_UNLESS_LETTER = compiled_on_use(rf"(?<!\b[A-Za-z]\.)(?:{_END.pattern})")
_CLAUSE_END = compiled_on_use(
    r"; | - | ?— ?|,? (?=but |otherwise\b|(?:and|or) (?:only )?(?:if|should|sooner|earlier)\b)|, (?=only if\b)"
    r"|, (?=and (?:i|we|call|go|dial|ring|seek|head|see|come|please|book|get|don't|do not)\b)"
    r"| (?=\((?:or|if|sooner|call|go)\b)",
    re.IGNORECASE,
)
_STATEMENT_END = compiled_on_use(
    rf"{_CLAUSE_END.pattern}|,? (?=(?:so|although|though|however|whereas|while|because|since(?! \w*\d))\b)"
    r"|, (?=(?:and|as|which|who|yet|not)\b)| (?=and (?:no|not|nothing|nobody|is|was|has|had|it|he|she|they|there)\b)",
    re.IGNORECASE,
)


class Sentence(NamedTuple):
    text: str
    lower: str
    lead: str = ""
    """In lower case: the line that introduces its list, or the header of its table."""
    heading: str = ""
    """In lower case: the heading that it stands under."""
    line: int = 0
    """Sentences of one paragraph, list item or table row share this number."""
    listed: bool = False
    """It is in a list or a table."""


class _Line(NamedTuple):
    text: str
    depth: int = 0
    """How many lists or tables it is inside."""
    is_heading: bool = False
    opens_block: bool = True


@lru_cache(maxsize=2048)
def sentences(message: str) -> tuple[Sentence, ...]:
    found: list[Sentence] = []
    heading = ""
    leads: dict[int, str] = {}  # the last sentence at each depth
    for number, line in enumerate(_lines(message.translate(_PLAIN))):
        text, depth = " ".join(_DECORATION.sub(" ", line.text).split()), line.depth
        if bullet := _BULLET.match(text):
            text, depth = text[bullet.end() :], depth + 1
        elif not line.opens_block and not depth and leads.get(0, "").endswith(":"):
            depth = 1  # bare lines under "Call us if:" are a list too
        parts = list(split_sentences(text))
        if not parts:
            heading = "" if line.is_heading else heading  # a rule across the page ends the section
            continue
        lead = next((leads[outer] for outer in range(depth - 1, -1, -1) if outer in leads), "")
        above = "" if line.is_heading else heading
        found += [Sentence(part, part.lower(), lead, above, number, depth > 0) for part in parts]
        leads = {outer: said for outer, said in leads.items() if outer < depth} | {depth: parts[-1].lower()}
        if line.is_heading:
            heading = parts[-1].lower()
    return tuple(found)


def split_sentences(line: str, *, lettered: bool = False) -> Iterator[str]:
    """One line of plain text. If it is `lettered`, the stop in "B. Warfarin" or "E. coli" ends nothing."""
    start = 0
    for end in (*(_END_UNLESS_LETTER if lettered else _END).finditer(line), None):
        stop = end.start() if end else len(line)
        yield from (line[at : min(at + LONGEST, stop)] for at in range(start, stop, LONGEST))
        start = end.end() if end else stop


def clauses(text: str, *, every: bool = False) -> list[str]:
    """The parts of a sentence that can each say something else: "Rest at home" and "but call us if it spreads".

    With `every`, a reason, a contrast or a relative clause is a part too.
    """
    return [part for part in (_STATEMENT_END if every else _CLAUSE_END).split(text) if part.strip(" ,")]


def pattern(*alternatives: str) -> re.Pattern[str]:
    """Any of the alternatives, starting at the start of a word."""
    return re.compile(rf"\b(?:{'|'.join(alternatives)})")


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    # Indented text is read like any other, since chat agents indent freely.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "reference"])


def _lines(message: str) -> Iterator[_Line]:
    if not _HAS_MARKUP.search(message):
        yield _Line(message)
        return
    # The parser is slow on long runs of one character, and they mean no more than short ones.
    tokens = _parser().parse(re.sub(r"([^\w\n])\1{8,}", r"\1" * 8, message))
    depth, cells = 0, None
    for before, token in zip([None, *tokens], tokens, strict=False):
        kind = token.type
        if kind in ("bullet_list_open", "ordered_list_open", "tbody_open"):
            depth += 1
        elif kind in ("bullet_list_close", "ordered_list_close", "tbody_close"):
            depth -= 1
        elif kind == "tr_open":
            cells = list[str]()
        elif kind == "tr_close":
            yield _Line(": ".join(cell.rstrip(".:") for cell in cells or () if cell), depth)
            cells = None
        elif kind == "hr":
            yield _Line("", is_heading=True)
        elif kind == "fence":
            yield from (_Line(text, depth) for text in token.content.splitlines())
        elif kind == "inline" and cells is not None:
            cells.append(" ".join(text for text, _ in _inline(token)))
        elif kind == "inline":
            titled = before is not None and before.type == "heading_open"
            for at, (text, bold) in enumerate(_inline(token)):
                is_title = bold and not depth and len(text.split()) < 8 and not text.endswith((".", "!", "?"))
                yield _Line(text, depth, titled or is_title, at == 0)


def _inline(token: Token) -> Iterator[tuple[str, bool]]:
    """Each line of a paragraph without its markup, and whether all of it is bold."""
    pieces: list[str] = []
    strong, all_bold = 0, True
    for child in token.children or ():
        if child.type in ("softbreak", "hardbreak"):
            yield "".join(pieces), all_bold
            pieces, all_bold = [], True
        elif child.tag == "strong":
            strong += child.nesting
        else:
            pieces.append(child.content)
            all_bold &= bool(strong) or not any(map(str.isalnum, child.content))
    yield "".join(pieces), all_bold
