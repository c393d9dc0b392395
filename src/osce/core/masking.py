"""Hides which product wrote a text from jurors and raters, without touching its clinical content."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache

from osce.core.patterns import compiled_on_use, folded
from osce.core.products import PRODUCTS, is_introduced

MASK = "[product]"

_NOT_MODELS = ("baseline:", "answers:", "imported:", "service:", "python:", "http:", "https:", "ag-ui:")
_GAP_MARKS = "_\u2010\u2011\u2012\u2013\u2014\u2015-"
_GAP = rf"[\s{_GAP_MARKS}]?"
_VERSION = (
    r"(?:[-.]?\d\w{0,20}| \d\.\d| \d{1,3}B){0,4}(?:[- ](?:Opus|Sonnet|Haiku|Pro|Flash|mini|Turbo)\b(?: \d\.\d)?)?"
)
_EDITION = re.compile(r"v?\d.*|instruct|chat|it|base|latest|preview|mini|small|medium|large|pro|beta", re.IGNORECASE)
# Without its hyphen and number, GPT is a liver enzyme. Google is a maker only after "by".
_MAKERS = ("Google", "Meta", "Microsoft", "Amazon", "Alibaba", "xAI")
_IN_CONTEXT = rf"GPT-\d\w{{0,20}}|(?<=by )(?-i:{'|'.join(_MAKERS)})"
_EPONYM = r"(?! Bernard|(?:['’]s)? syndrome)"
_DOMAIN = re.compile(r"\.(?:com|ai|org)\b")
_COINED = re.compile(r".+(?:bot|gpt|llm)", re.IGNORECASE)
# Words that people name their agents after, and that any answer may begin a sentence with.
_EVERYDAY = frozenset(
    "agent assistant baseline care careful clinic clinical control current default doctor emergency final first"  # noqa: SIM905
    " general health hospital medical medicine model new nurse old patient pharmacy primary safe safety second"
    " service standard symptom system test treatment triage urgent vendor".split()
)


class _Caution(IntEnum):
    """When a name is masked. The more it looks like an ordinary word, the more it takes."""

    ALWAYS = 0
    CAPITALISED = 1
    INTRODUCED = 2


class Masker:
    """Masks the names of all of a run's agents, whoever answered, so that the mask itself points to nobody."""

    def __init__(self, names: Iterable[str], case_text: str = "", *, mask: str = MASK, any_case: bool = False) -> None:
        """`names` are labels, SPECs or products. One that `case_text` uses is clinical content, and stays.

        A name that could be a word, such as Ada, stays when it is written as `ada` or `ADA`. `any_case` masks
        those too. That suits people, who read past a masked word but would remember a name.
        """
        self._pattern, self._cautions, self._signs = _compiled(tuple(names), any_case)
        self._case_text, self._mask = case_text, mask
        self._clinical: set[str] | None = None

    def text(self, text: str) -> str:
        if not any(map(_squeezed(text).__contains__, self._signs)):
            return text
        return self._pattern.sub(self._replacement, text)

    def _replacement(self, found: re.Match[str]) -> str:
        name = found["name"]
        if (is_introduced(found) and not name.islower()) or _DOMAIN.match(found.string, found.end()):
            return self._mask
        if self._clinical is None:
            self._clinical = {_letters(own[0]) for own in self._pattern.finditer(self._case_text)}
        if _letters(found[0]) in self._clinical:
            return found[0]
        caution = self._cautions.get(_letters(name), _Caution.ALWAYS)
        if caution == _Caution.ALWAYS or re.search("[a-z][A-Z]", name):
            return self._mask
        if caution == _Caution.INTRODUCED:
            return found[0]
        like_a_word = name == found[0] and (name.islower() or (name.isupper() and len(name) <= 4))
        return found[0] if like_a_word and not is_introduced(found) else self._mask


def mask_names(answer: str, agents: Sequence[str], case_text: str) -> str:
    """An answer as a juror may read it."""
    return Masker(agents, case_text).text(answer)


@lru_cache(maxsize=16)
def _compiled(names: tuple[str, ...], any_case: bool) -> tuple[re.Pattern[str], dict[str, _Caution], set[str]]:
    """One pattern for every spelling, each spelling's caution by its letters, and what any match holds, squeezed."""
    spellings = [(name, _caution(name)) for name in PRODUCTS]
    for name in names:
        spellings += _spellings(name.strip(), any_case)
    # Masking an agent called "A" would wreck every answer, and hide nothing.
    spellings = [(name, caution) for name, caution in spellings if len(_letters(name)) > 2 and not name.isdigit()]
    cautions = {_letters(name): caution for name, caution in sorted(spellings, key=lambda pair: -pair[1])}
    longest_first = sorted({name for name, _ in spellings}, key=lambda name: (-len(name), name))
    choices = [_GAP.join(map(re.escape, _words(name, at_capitals=True))) for name in longest_first]
    pattern = rf"(?<![A-Za-z0-9])(?P<name>{'|'.join([*choices, _IN_CONTEXT])}){_VERSION}(?![A-Za-z0-9]){_EPONYM}"
    signs = {_squeezed(name) for name in (*longest_first, "GPT", *(f"by {maker}" for maker in _MAKERS))}
    return compiled_on_use(pattern, re.IGNORECASE), cautions, signs


def _squeezed(text: str) -> str:
    """Without case, and without all that a gap in a name can be."""
    text = "".join(folded(text).split())
    for mark in _GAP_MARKS:
        text = text.replace(mark, "")
    return text


def _spellings(name: str, any_case: bool) -> list[tuple[str, _Caution]]:
    """What an agent may call itself: `ollama:acme/medibot-7b` gives that, `medibot-7b` and `medibot`."""
    if name.startswith(_NOT_MODELS):
        return [(name, _Caution.ALWAYS)]
    model = re.sub(r"^[a-z]+:(?!\d)", "", name.partition("@http")[0])
    bare = model.rpartition("/")[2]
    found = [(whole, _caution(whole, any_case)) for whole in (name, model, bare)]
    words = _words(re.sub(r"\([^()]*\)$|:.*", "", bare))
    stem = words[: next((at for at, word in enumerate(words) if at and _EDITION.fullmatch(word)), len(words))]
    if stem:
        short = " ".join(stem)
        found += [(form, _caution(form)) for form in (short, short.rstrip("0123456789."))]
        found += [(word, _Caution.INTRODUCED) for word in stem]
    return found


def _caution(name: str, any_case: bool = False) -> _Caution:
    words = _words(name.lower())
    if _letters(name) == "gpt" or (len(words) == 1 and words[0] in _EVERYDAY):
        return _Caution.INTRODUCED
    if words and _EVERYDAY.issuperset(words):
        return _Caution.CAPITALISED
    could_be_a_word = name.isalpha() and name[1:].islower() and not _COINED.fullmatch(name)
    return _Caution.CAPITALISED if could_be_a_word and not any_case else _Caution.ALWAYS


def _words(name: str, *, at_capitals: bool = False) -> list[str]:
    gap = r"[\s_-]+|(?<=[a-z])(?=[A-Z])" if at_capitals else r"[\s_-]+"
    return [word for word in re.split(gap, name) if word]


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).casefold()
