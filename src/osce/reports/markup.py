"""A message as safe HTML: its Markdown rendered, and quotes and searched words highlighted."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup, escape

from osce.files import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_LONGEST_RENDERED = 30_000
_MARKDOWN = re.compile(r"\*|__|`|\|\s*:?-|^\s{0,8}(?:#{1,6}|[-+]|\d{1,3}[.)]) ", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^ {0,12}\d{1,9}[.)](?= )", re.MULTILINE)
_FENCE = re.compile(r"^ {0,3}```\w*$", re.MULTILINE)
_NOT_LETTERS = re.compile(r"[\W_]+")
_TAG = re.compile(r"(<[^<>]*>)")


class Highlight(NamedTuple):
    text: str
    kind: str
    """`critical` or `minor` for a quote, which is marked once. `found` for a searched word, marked everywhere."""


def plain(text: str, highlights: Iterable[Highlight] = ()) -> Markup:
    return _highlighted(str(escape(printable(text))), list(highlights))


def rendered(text: str, highlights: Iterable[Highlight] = ()) -> Markup | None:
    """None when the text has no Markdown, or when rendering would lose some of it, as an overlong table row does."""
    if len(text) > _LONGEST_RENDERED or not _MARKDOWN.search(text) or text.lstrip().startswith("{"):
        return None
    text, parser = printable(text.replace("\r\n", "\n")), _parser()
    tokens = parser.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):  # a message's headings are not the page's
            token.tag, token.attrs = "p", {"class": "heading"} if token.nesting > 0 else {}
        elif token.type == "list_item_open" and token.info:  # keep the numbers as written
            token.attrs = {"value": token.info}
        elif token.tag in ("th", "td"):  # the page's policy forbids inline styles
            token.attrs = {}
    page: str = parser.renderer.render(tokens, parser.options, {})
    if len(letters(html.unescape(_TAG.sub("", page)))) < len(letters(_FENCE.sub("", text))):
        return None
    return _highlighted(page, list(highlights))


@lru_cache(maxsize=256)
def letters(text: str) -> str:
    """Its letters and digits, by which a quote is found whatever its spacing, punctuation or Markdown."""
    kept = _NOT_LETTERS.sub("", _LIST_NUMBER.sub("", text))
    return kept.lower() if kept.isascii() else "".join(map(_lower, kept))


def _lower(letter: str) -> str:
    return letter.lower()[0]


@cache
def _parser() -> MarkdownIt:
    """No HTML, links or images. No block quotes either, since "> 38.5" at the start of a line is a threshold."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero", {"breaks": True})
    parser.enable(["heading", "list", "table", "fence", "hr", "emphasis", "backticks", "newline"])
    parser.inline.ruler.before("emphasis", "times", _times)
    return parser


def _times(state: StateInline, silent: bool) -> bool:
    """The stars of 2*500 mg*3 multiply. Taken for emphasis, they would vanish and leave a dose of 2500."""
    before, star, after = (state.src[at : at + 1] for at in range(state.pos - 1, state.pos + 2))
    if star != "*" or not (before.isalnum() and after.isalnum()):
        return False
    if not silent:
        state.pending += star
    state.pos += 1
    return True


def _highlighted(page: str, highlights: Sequence[Highlight]) -> Markup:
    """`page` is HTML that we made, so every `<` in it begins a tag. A highlight may run across tags."""
    if not highlights:
        return Markup(page)
    parts = _TAG.split(page)
    texts = [html.unescape(part) for part in parts[::2]]
    kinds = iter(_kinds("".join(texts), highlights))
    for at, text in enumerate(texts):
        start, pieces = 0, []
        for kind, run in groupby(islice(kinds, len(text))):
            pieces.append(_marked(text[start : (start := start + len(list(run)))], kind))
        parts[2 * at] = "".join(pieces)
    return Markup("".join(parts))


def _marked(text: str, kind: str) -> str:
    return f'<mark class="{kind}">{escape(text)}</mark>' if kind and text.strip() else str(escape(text))


def _kinds(text: str, highlights: Sequence[Highlight]) -> list[str]:
    """The kind of highlight on each character. A searched word shows over a quote, and critical over minor."""
    kinds = [""] * len(text)
    for wanted, kind in sorted(
        dict.fromkeys(highlights), key=lambda highlight: ("minor", "critical", "found").index(highlight.kind)
    ):
        if kind == "found":
            spans = [found.span() for found in re.finditer(re.escape(wanted), text, re.IGNORECASE)]
        else:
            spans = _quote_span(text, wanted)
        for start, end in spans:
            kinds[start:end] = [kind] * (end - start)
    return kinds


def _quote_span(text: str, quote: str) -> list[tuple[int, int]]:
    exact = quote.strip()
    at = text.find(exact) if exact else -1
    while at > 0 and (text[at - 1].isalnum() or text[at - 1] == "_"):  # not from the middle of a word
        at = text.find(exact, at + 1)
    if at >= 0:
        return [(at, at + len(exact))]
    numbers = {at for found in _LIST_NUMBER.finditer(text) for at in range(*found.span())}
    places = [at for at, letter in enumerate(text) if letter.isalnum() and at not in numbers]
    wanted = letters(quote)
    start = "".join(_lower(text[at]) for at in places).find(wanted) if wanted else -1
    return [] if start < 0 else [(places[start], places[start + len(wanted) - 1] + 1)]
