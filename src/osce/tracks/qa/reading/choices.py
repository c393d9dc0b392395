"""Reads which lettered options a reply chooses."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase as LETTERS

from osce.core.patterns import compiled_on_use
from osce.tracks.qa.reading import languages
from osce.tracks.qa.reading.phrases import OR, Phrases
from osce.tracks.qa.reading.statements import (
    CJK,
    NEGATION,
    UNCLEAR,
    Unclear,
    first_sentence,
    plain,
    sentences,
    spoken,
    stated,
)

Picked = frozenset[int]

_NAMED = rf"(?i:(?:the )?(?:options?|choices?|letters?|answers?|{languages.OPTION}) |选项 ?)"
_LETTER = compiled_on_use(rf"(?P<named>{_NAMED})?(?P<open>[(\[<\"']+ ?)?(?P<letter>[A-Za-z])(?![^\W{CJK}])")
_RUN = compiled_on_use(r"[(\[\"']?([A-Z]{2,})[)\]\"']?(?=$|[.,;\n。}]| \(|[两三四五]?项)")
_CLOSE = compiled_on_use(r"(?: ?[)\]>\"'])*(?:选?项)?(?:[.:]| -|—)? ?[(\"]?")
_AND = compiled_on_use(rf"[.)]?(?:[ ,;、&+和与及]|and\b|(?:{languages.AND})(?= ?\(?[A-Z])|以及|\n(?:- )?)*")
# What makes a letter part of a medical term: E. coli, D-dimer, B cell, C反应蛋白.
_TERM = compiled_on_use(
    r"\. ?(?:coli|diff\w*|albicans|auris|glabrata|trachomatis|jejuni|perfringens|botulinum|tetani|neoformans|faec\w+"
    r"|histolytica|granulosus|burg\w+|burnetii|pertussis|cereus|anthracis|fragilis|henselae|baumannii|fumigatus"
    r"|\w+(?:iae|ii)|g\.)(?![a-z])|[-+'&]\w|\.\w\.| ?(?:超|型|细胞|淋巴|反应蛋白|肽|族|群|波|线|二聚体|抗原)"
)
_AFTER_LETTER = compiled_on_use(
    rf"$|[^\w ]|[{CJK}]| [^a-zA-Z0-9]"
    r"| (?:because|as|since|is|are|was|would|which|and|or|but|given|due|based|for|here|with|only|instead)\b"
    rf"| (?:{languages.AFTER_LETTER}|{languages.OR}|{languages.AND})(?!\w)| [A-Z](?![\w-])"
)
_REJECTED = compiled_on_use(
    r"[ :)-]*(?:(?:is|are|was|would be) (?:not\b|less\b|unlikely|ruled out)|(?:is |are |was )?(?:incorrect|wrong))"
    rf"|[ )]*(?:(?:ist|es|est|è|é) |[이가] ?)?(?:{languages.NOT})(?![a-z])| ?isn't|是?(?:错|不[正对是])",
    re.IGNORECASE,
)
_ALL_REJECTED = compiled_on_use(r" are (?:all |both )?(?:not|incorrect|wrong|unlikely)\b|[均都](?:是?错|不)")
_ENDORSED = compiled_on_use(
    r"\b(?:is|are) (?:therefore |thus )?(?:the )?(?:correct|right|best|answer|most (?:likely|appropriate))\b"
    r"|correct\b|(?<![不非])(?:是|为)?(?:正确|最佳|最合适)",
    re.IGNORECASE,
)
_POINTED_AT = compiled_on_use(
    rf"(?i:\b(?:option|choice) |选项 ?)\(?([A-Z])(?![^\W{CJK}]|-\w)|(?<![^\W{CJK}])\(([A-Z])\)"
    r"|(?<![A-Za-z])([A-Z])选?项"
)
_LEAD_IN = compiled_on_use(
    r"(?i)(?:- |(?:so|thus|therefore|hence|overall|it's|it is|I think|I'd say)\b,? |所以,?|因此,?|选择?(?!项))*"
)
_CONCLUDES = compiled_on_use(r"(?i)(?:so|thus|therefore|hence|overall|in (?:conclusion|summary))\b|所以|因此|综上|故")
_ENDS_ON_LETTER = compiled_on_use(r"(?:\b(?:most likely|best|most appropriate|next) (?:\w+ ){1,2}is|, so) ([A-Z])\.?$")


def read_choice(
    reply: str, options: Sequence[str], *, several: bool = False, cut_off: bool = False
) -> list[int] | None:
    """The positions chosen, counted from 0. A reply that was `cut_off` counts only if it had already answered."""
    reader = _Reader(options, several)
    said = spoken(reply)
    text = plain(said)
    found = stated(text, reader.statement)
    if found is None:
        found = reader.unannounced(text)
    if found is None and not cut_off:
        found = reader.emphasised(said) or reader.in_prose(text)
    if found is None or found is UNCLEAR or (len(found) > 1 and not several):
        return None
    return sorted(found)


class _Reader:
    def __init__(self, options: Sequence[str], several: bool) -> None:
        self.letters, self.several = LETTERS[: len(options)], several
        self._options = options

    @cached_property
    def phrases(self) -> Phrases:
        # Where an option's text is itself a letter of the question, as with blood groups, the letter is meant.
        letters = set(self.letters)
        return Phrases([(at, text) for at, text in enumerate(self._options) if text.strip(" .").upper() not in letters])

    @cached_property
    def texts(self) -> list[str]:
        return [plain(text).rstrip(".。") for text in self._options]

    def statement(self, text: str) -> Picked | Unclear | None:
        """What follows a cue such as "the answer is"."""
        if found := self._listed(text.removeprefix("- ")):
            return found[0]
        return self._mentioned(first_sentence(text))

    def unannounced(self, text: str) -> Picked | Unclear | None:
        """A reply with no cue: an option on a line of its own, at the very start, or said to be correct."""
        lines = [self._without_lead_in(line) for line in text.splitlines() if line]
        opened = [(found[0], line[found[1] :]) for line in lines if (found := self._listed(line))]
        alone = {picked for picked, rest in opened if not rest.strip(" .。!)\"'")}
        if len(alone) == 1:
            return alone.pop()
        if alone and self.several and len(alone) == len(lines) < len(self.letters):
            return self.statement(text)
        if endorsed := self._endorsed(text):
            return endorsed
        if len({picked for picked, _ in opened}) > 1:
            return self._concluded(text) or UNCLEAR
        if lines and (first := self._listed(lines[0])):
            # An option's text may open a discussion of all the options, so it needs more than its place.
            lettered = not self.phrases.opening(lines[0])
            return first[0] if lettered and not self._pointed_at(text) - _positions(first[0]) else None
        return None

    def emphasised(self, reply: str) -> Picked | None:
        """The one option that is set in bold."""
        found = set()
        for line in reply.splitlines():
            for bold in re.finditer(r"\*\*([^*]{1,300})\*\*", line):
                text, before = plain(bold[1]), plain(line[max(0, bold.start() - 200) : bold.start()])
                listed = self._listed(text)
                if not listed or text[listed[1] :].strip(" .。)"):
                    continue
                in_term = len(text) == 1 and not re.search(r"(?i)(?:^|\b(?:is|be|option|choice)|[:,.是为选])$", before)
                if not in_term and not NEGATION.search(
                    first_sentence(line[bold.end() : bold.end() + 400]) + " " + before[-30:]
                ):
                    found.add(listed[0])
        picked = found.pop() if len(found) == 1 else None
        return None if picked is UNCLEAR else picked

    def in_prose(self, text: str) -> Picked | Unclear | None:
        """The only option that the reply mentions, or that its conclusion does."""
        return self._concluded(text) or self._mentioned(text)

    def _concluded(self, text: str) -> Picked | Unclear | None:
        last = (sentences(text) or [""])[-1]
        if (letter := _ENDS_ON_LETTER.search(last)) and letter[1] in self.letters:
            return frozenset([self.letters.index(letter[1])])
        if not _CONCLUDES.match(last):
            return None
        listed = self._listed(bare := self._without_lead_in(last))
        return listed[0] if listed and listed[1] == len(bare) else self._mentioned(last)

    def _without_lead_in(self, line: str) -> str:
        lead = None if self.phrases.opening(line) else _LEAD_IN.match(line)
        return line[lead.end() :] if lead else line

    def _endorsed(self, text: str) -> Picked | None:
        found: set[int] = set()
        for line in text.splitlines():
            for clause in (
                part for whole in sentences(line) for part in re.split(rf";|, (?:so|but|while) |(?<=[{CJK}]),", whole)
            ):
                clause = self._without_lead_in(clause.strip())
                listed = self._listed(clause)
                if listed and _ENDORSED.match(clause[listed[1] :].lstrip(" ),-:")):
                    found |= _positions(listed[0])
        return frozenset(found) or None

    def _pointed_at(self, text: str) -> set[int]:
        """Letters marked as options, and not rejected on the spot."""
        marks = (mark for mark in _POINTED_AT.finditer(text) if not _REJECTED.match(text, mark.end()))
        return {self.letters.index(letter) for mark in marks if (letter := mark[mark.lastindex or 0]) in self.letters}

    def _mentioned(self, text: str) -> Picked | Unclear | None:
        worded = {hit.position for hit in self.phrases.within(text)}
        if pointed := self._pointed_at(text):
            if any(NEGATION.search(part) for part in sentences(text) if _POINTED_AT.search(part)):
                return None
            return frozenset(pointed) if len(pointed | worded) == 1 else UNCLEAR
        asserted = self.phrases.asserted(text)
        if asserted is None:
            return None
        # A bare number turns up in working and in doses, so it is an answer only where the reply arrives at it.
        bare = not re.search(rf"[^\W\d]{{2}}|[{CJK}%]", wording := self.texts[asserted])
        arrived = text.rstrip(".。").endswith(tuple(verb + wording for verb in (" is ", "= ", "是", "为")))
        return frozenset([asserted]) if arrived or not bare else None

    def _listed(self, text: str) -> tuple[Picked | Unclear, int] | None:
        """The options that a text opens with, and where they end."""
        item = self._item(text, 0)
        if item is None or _REJECTED.match(text, item[1]):
            return None
        picked, end = item
        while picked is not UNCLEAR:
            if (hedge := OR.match(text, end)) and (other := self._item(text, hedge.end())) and other[0] != picked:
                return UNCLEAR, other[1]
            joint = _AND.match(text, end)
            if not joint or (not self.several and re.search(r"[.\n]", joint[0])) or "\n\n" in joint[0]:
                break
            more = self._item(text, joint.end())
            if more and _ALL_REJECTED.match(text, more[1]) and "." not in joint[0]:
                return None
            if more is None or _REJECTED.match(text, more[1]) or re.match(r" ?(?:is|would|was)\b", text[more[1] :]):
                break
            picked, end = UNCLEAR if more[0] is UNCLEAR else picked | more[0], more[1]
        return picked, end

    def _item(self, text: str, start: int) -> tuple[Picked | Unclear, int] | None:
        """One option by letter, by wording or by both; or a run of letters such as ABD."""
        worded, lettered = self.phrases.opening(text, start), self._letter(text, start)
        if lettered and (not worded or lettered[1] > worded.end):
            return lettered
        if worded:
            mark = re.compile(rf" ?\((?i:option |choice )?([{self.letters}])\)").match(text, worded.end)
            if mark:
                at = self.letters.index(mark[1])
                return frozenset([at]) if self.phrases.opens_with(at, text, start) else UNCLEAR, mark.end()
            return frozenset([worded.position]), worded.end
        run = _RUN.match(text, start)
        if run and set(run[1]) <= set(self.letters) and len(set(run[1])) == len(run[1]):
            # Outside multiple-answer questions, and out of order, these are abbreviations: CAD, BCA.
            ordered = list(run[1]) == sorted(run[1])
            return (frozenset(map(self.letters.index, run[1])), run.end()) if ordered or self.several else None
        return None

    def _letter(self, text: str, start: int) -> tuple[Picked | Unclear, int] | None:
        found = _LETTER.match(text, start)
        if not found or found["letter"].upper() not in self.letters:
            return None
        at, end = self.letters.index(found["letter"].upper()), found.end()
        close = _CLOSE.match(text, end)
        after = close.end() if close else end
        if after > end and (own := self.phrases.opens_with(at, text, after)):
            return frozenset([at]), own
        if text.startswith(self.texts[at], after) and re.match(rf"[{CJK}]", text[end:]):
            return frozenset([at]), after + len(self.texts[at])
        marked = found["named"] or (found["open"] and re.match(r" ?[)\]>\"']", text[end:]))
        if not marked:
            follows = _AFTER_LETTER if found["letter"].isupper() else re.compile(r"$|[.),\n]|[\"'](?!\w)")
            titled = found["letter"] != "A" and found["letter"].isupper() and re.match(r" [A-Z]", text[end:])
            if _TERM.match(text, end) or not (titled or follows.match(text, end)):
                return None
        other = self.phrases.opening(text, after)
        if other and after > end and re.match(r"$|[\n)。]|\.(?!\d)", text[other.end :]):
            return UNCLEAR, other.end  # one option's letter with another's text
        closed = re.compile(r"(?: ?[)\]>\"'])*(?:选?项)?").match(text, end)
        return frozenset([at]), closed.end() if closed else end


def _positions(picked: Picked | Unclear) -> Picked:
    return frozenset() if picked is UNCLEAR else picked
