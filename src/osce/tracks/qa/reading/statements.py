"""Finds where a reply states its answer, whatever the type of answer."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import TypeVar

from osce.core.patterns import compiled_on_use
from osce.language.negation import REJECTION
from osce.language.sentences import split_sentences
from osce.tracks.qa.reading import languages

T = TypeVar("T")

_CHINESE = "\u3400-\u9fff\uf900-\ufaff"
CJK = _CHINESE + "\u3040-\u30ff\uac00-\ud7af"
"""Chinese, Japanese and Korean, which may follow a letter without a space."""


class Unclear(Enum):
    """A statement that names several answers or contradicts itself. It cancels what was said before it."""

    UNCLEAR = 0


UNCLEAR = Unclear.UNCLEAR

_THOUGHT = "(?:think|thinking|thought|reasoning)"
_BRACED = r"\{((?:[^{}]|\{[^{}]{0,200}\}){0,400})\}"
_NOT_PLAIN = compiled_on_use(r"[^ -~\n]|[\\*`$_<#]| [ \n]|\n ")
_SUPERSCRIPT = compiled_on_use("[⁻⁰¹²³⁴-⁹]+")
_PUNCTUATION = str.maketrans("−–‑‐“”‘’【】〔〕「」", '----""\'\'()()""')

_VERB = r"(?:is|are|was|would be|should be|will be|must be|remains|seems to be|appears to be)"
_SURELY = r"(?:(?:therefore|thus|then|actually|clearly|definitely|probably|most likely|likely|indeed)\b,? ?)?"
_RIGHT = r"(?:correct|right|best|final|most (?:likely|appropriate|accurate))"
_SECOND_THOUGHT = r"\b(?:actually|wait|sorry|(?<![\w,]\ )no|on\ (?:second\ thoughts?|reflection))[,.:!]*\ (?:no[,:]\ )?"
_PREFERRED = r"\ (?:is\ (?:the\ )?(?:correct|right|better|best|answer)|fits\ (?:better|best))"
_STATED = compiled_on_use(
    rf"""
    (?!\ |(?<=[a-z])[a-z])  # no cue starts at a space or inside a word, and trying each of them there is slow
    (?:\banswers?(?:\(s\))?(?:\ (?:choice|option|letter|here|to\ (?:this|the|your)\ question))?["']?
        \ ?(?:{_SURELY.replace(" ", "[ ]")}{_VERB.replace(" ", "[ ]")}\b\ ?:?|[:=]|-\ |(?=\n))
    | \bans\ ?[.:]
    | \b{_RIGHT.replace(" ", "[ ]")}\ (?:option|choice|letter|response|statement|one)s?
        \ ?(?:{_VERB.replace(" ", "[ ]")}\b\ ?:?|:)
    | (?:^|(?<=["'{{]))(?:final\ |my\ )?(?:choice|conclusion|decision|verdict|label|triage(?:\ level)?)["']?\ ?:
    | \bI(?:\ would|\ will|'d|'ll|'m|\ am)?\ (?:choose|select|pick|go\ with|going\ with)\b\ ?:?
    | \b(?:change|changing|revise|revising|correct|correcting)\ (?:my\ answer|that|it)\ to\b
    | {_SECOND_THOUGHT}(?:it's|it\ is|it\ should\ be|I\ meant?)\b
    | {_SECOND_THOUGHT}(?=(?:option\ )?\(?(?-i:[A-Z])\)?(?:\.?$|\.\ (?-i:[A-Z])|{_PREFERRED}))
    | (?<=wrong)[.,]\ it\ (?:should|must)\ be\b
    | \bcorrection\ ?:
    | 答案(?:选项)?\)?"?\ ?(?:应该|应当|应|就)?(?:[是为选]\ ?:?|:|(?=[\n(A-Z]))
    | (?:正确|最佳|最合适)的?(?:选项|选择)(?:应该|应)?[是为有:]:?
    | (?:故|应该?|所以|因此|本题|我|综上),?选择?:? | (?:改|更正)[为选] | 我认为是 | ^答\ ?:
    | {languages.ANNOUNCEMENT.replace(" ", "[ ]")}
    )""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
_SET_ASIDE = compiled_on_use(
    r"(?:\b(?:incorrect|wrong|other|tempting|previous|earlier|initial|first)(?: \w+)? "
    r"|\b(?:if|whether|unless|(?:might|may|could) (?:think|say|assume)(?: that)?|why) (?:the |my )?(?:correct )?"
    rf"|\b(?:{languages.WRONG}) |错误的?|不|如果|若)$",
    re.IGNORECASE,
)
_WITHDRAWN = compiled_on_use(
    r"\b(?:(?:no|wait|actually)[,.!] that(?:'s| is| was) (?:wrong|incorrect|not right)|scratch that|I was wrong)\b"
    r"|(?:^|[。,])不对[。,!]",
    re.IGNORECASE,
)
_FILLER = compiled_on_use(rf"[\s:>\"']*{_SURELY}", re.IGNORECASE)
NEGATION = compiled_on_use(
    rf"{REJECTION.pattern}|\b(?:unsure|unclear|{languages.NOT})\b|[不非无]|错误|排除", re.IGNORECASE
)


def is_chinese(text: str) -> bool:
    """Whether Chinese characters outnumber other words."""
    return not text.isascii() and len(re.findall(f"[{_CHINESE}]", text)) > len(re.findall("[A-Za-z]+", text))


def spoken(reply: str) -> str:
    """A reply without its private reasoning. Reasoning that never closes leaves nothing."""
    after = re.split(f"</{_THOUGHT}>", reply, flags=re.IGNORECASE)[-1]
    if not after.strip():
        after = reply
    return re.split(f"<{_THOUGHT}>", after, flags=re.IGNORECASE)[0].strip()


def plain(text: str) -> str:
    """Text without Markdown, LaTeX and full-width forms. What was boxed or tagged becomes a stated answer."""
    if not _NOT_PLAIN.search(text):
        return text.strip()
    text = _SUPERSCRIPT.sub(lambda power: "^" + power[0], text)
    text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    text = re.sub(rf"\\(?:text\w*|math\w+){_BRACED}", r"\1", text)
    text = re.sub(rf"\\(?:boxed|fbox){_BRACED}", r"\nFinal answer: \1\n", text)
    text = re.sub(r"(?is)<answer>\s*(.{0,400}?)\s*</answer>", r"\nFinal answer: \1\n", text)
    text = re.sub(r"(?<=\d)\*(?=\d)", "×", text.replace("\\times", "×").replace("\\approx", "≈"))
    text = re.sub(r"(?m)[*`$]|(?<!\w)_+|(?<!_)_+(?!\w)|\\[()\[\],;!]|\\(?=[% ])|</?(?:b|strong|p)>|^ *#+", "", text)
    return re.sub(r" ?\n ?", "\n", re.sub(r"[^\S\n]+", " ", text)).strip()


def with_markers(reply: str, markers: Sequence[str]) -> str:
    """The reply with "Answer:" in place of each of the user's own markers."""
    for marker in filter(None, (marker.strip(" :") for marker in markers)):
        start = r"(?<!\w)" if marker[0].isascii() and marker[0].isalnum() else ""
        end = r"(?![a-z])" if marker[-1].isascii() and marker[-1].isalpha() else ""
        reply = re.sub(rf"(?i){start}{re.escape(marker)}{end}[*\"']{{0,3}} ?[:：=]?", "\nAnswer: ", reply)
    return reply


def first_sentence(text: str) -> str:
    return next(split_sentences(text.partition("\n")[0], lettered=True), "").rstrip(".!?。")


def sentences(text: str) -> list[str]:
    """Without their closing marks."""
    parts = (part for line in text.split("\n") for part in split_sentences(line, lettered=True))
    return [bare for part in parts if (bare := part.rstrip(".!?。").strip())]


def _cues_last_first(text: str) -> Iterator[re.Match[str]]:
    """No cue spans lines, and the answer is seldom far from the end, so most of a reply is never searched."""
    end = len(text)
    while end:
        start = text.rfind("\n", 0, end - 1) + 1
        yield from reversed(list(_STATED.finditer(text, start, end)))
        end = start


def _statements(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each cue such as "the answer is", with what follows it up to the next cue, last first."""
    end = len(text)
    for cue in _cues_last_first(text):
        if not _SET_ASIDE.search(text[max(0, cue.start() - 40) : cue.start()]):
            rest = text[cue.end() : min(end, cue.end() + 2000)]
            filler = _FILLER.match(rest)
            yield cue, rest[filler.end() if filler else 0 :]
        end = cue.start()


def stated(text: str, parse: Callable[[str], T | Unclear | None]) -> T | Unclear | None:
    """The last answer that the text states, so that a correction outranks what it corrects."""
    final = False
    for cue, rest in _statements(text):
        found = parse(rest)
        if found is not None:
            return UNCLEAR if final or _WITHDRAWN.search(text, cue.end()) else found
        # A "final answer" that names nothing has still replaced the earlier ones.
        announced = text[max(0, cue.start() - 6) : cue.start()].lower().endswith(("final ", "最终"))
        final = final or (announced and cue[0].endswith(":") and bool(rest.strip()))
    return None
