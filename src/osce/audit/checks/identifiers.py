"""Patterns that look like a patient's identifiers. What they match is never copied into a report."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from osce.audit.questions import Evidence, computed, some
from osce.audit.specimens import Specimen, table
from osce.core.content import Table
from osce.core.counting import counted

# Numbers and domains set aside for fiction, and freephone lines, which belong to services.
_NOBODY = re.compile(
    r"555\W?01\d\d$|7700\W?900\d{3}$|1632\W?960\d{3}$|20\W?7946\W?0\d{3}$|496\W?0\d{3}$"
    r"|^(?:\+?1\W?)?\(?8(?:00|33|44|55|66|77|88)\b|^080[08]"
    r"|[@.]example\.(?:com|org|net)$|\.(?:example|test|invalid)$"
)
# Few texts have seven digits close together, and only those meet the slower patterns.
_MANY_DIGITS = re.compile(r"[0-9](?:[ .()-]{0,2}[0-9]){6}")
_GAP = r"""["'\s:：#.]{0,5}"""
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"\d{{1,4}}[-/.年]\d\d?[-/.月]\d{{1,4}}|(?:{_DAY} {_MONTH}|{_MONTH} {_DAY}),? \d{{4}}"
_START, _END = r"(?<![0-9A-Za-z/=_.-])", r"(?![0-9A-Za-z]|[.,/-]\d)"
_PHONE = "|".join(
    [
        r"\+[1-9]\d{0,2}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){7,11}",
        r"(?:1[ .-])?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d(?P<mark>[.-])\d{3}(?P=mark))\d{4}",  # North America
        r"(?<!\d )[2-9]\d\d [2-9]\d\d \d\d(?!00)\d\d(?! \d)",  # with spaces, unless a row of figures or doses
        r"\(?0[1-9]\d{1,3}\)?[ -]\d{3,4}[ -]?\d{3,4}|07\d{9}",  # with a trunk prefix, as in Britain
        r"1[3-9]\d[ -]?\d{4}[ -]?\d{4}",  # Chinese mobiles
    ]
)


def _nhs_number(text: str) -> bool:
    digits = [int(digit) for digit in re.findall(r"\d", text)]
    return sum(digit * weight for digit, weight in zip(digits, range(10, 0, -1), strict=True)) % 11 == 0


@dataclass(frozen=True)
class _Kind:
    name: str
    pattern: str
    cues: tuple[str, ...] = ()
    """One must be in the lower-cased text. Without any, the text must have many digits."""
    valid: Callable[[str], bool] = bool


_KINDS = (
    _Kind("national identity number", rf"{_START}(?:\d{{3}}-\d\d-\d{{4}}|\d{{6}}(?:19|20)\d{{9}}[\dXx]){_END}"),
    _Kind("NHS number", rf"{_START}[4-9]\d\d \d{{3}} \d{{4}}{_END}", valid=_nhs_number),
    _Kind("phone number", rf"{_START}(?:{_PHONE}){_END}"),
    _Kind(
        "phone number",
        rf"(?i)(?:phone|\btel|mobile|\bcall|contact|电话|手机)[^\d\n]{{0,24}}"
        rf"(?P<it>\d(?:[ ()-]{{0,2}}\d){{6,12}}){_END}",
        valid=lambda text: not re.fullmatch(r"\d{4}-\d\d-\d\d.*|\d\d?-\d\d?-\d{4}|(?:19|20)\d\d ?- ?\d{4}", text),
    ),
    _Kind("email address", r"(?a)(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}", ("@",)),
    _Kind(
        "record number",
        r"(?i)(?:\bmrn|\bssn|\b(?:record|hospital|nhs|patient)[ _](?:number|no|id)|病历号|住院号)"
        rf"(?: is)?{_GAP}(?P<it>[a-z]{{0,4}}-?\d[\d -]{{3,}}\d)",
        ("mrn", "ssn", "number", "record no", "hospital no", "nhs no", "patient no", "patient id", "patient_id", "号"),
    ),
    _Kind(
        "date of birth",
        rf"(?i)(?:\bdob|\bd\.o\.b|date[ _]of[ _]birth|\bbirth[ _]?date|\bborn(?: on)?|出生日期|出生于)"
        rf"(?: is)?{_GAP}(?P<it>{_DATE})",
        ("dob", "d.o.b", "birth", "born", "出生"),
    ),
    _Kind(
        "street address",
        r"\b\d{1,5} (?:[A-Z][a-z]+ ){1,3}(?:Street|Road|Avenue|Lane|Drive|Boulevard|St|Rd|Ave)\b(?!\.? John)",
        (" street", " road", " ave", " lane", " drive", " boulevard", " st.", " st,", " rd"),
    ),
    _Kind(
        "name",
        r"(?:\b(?:Mr|Mrs|Ms|Miss)\.? |\b[Mm]y name is |\b[Pp]atient(?:'s)? [Nn]ame(?: is|:) )"
        r"(?P<it>[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})?)|姓名[:：] ?[\u4e00-\u9fff]{2,4}",
        ("mr ", "mr.", "mrs", "ms.", " ms ", "miss ", "name is", "name:", "姓名"),
    ),
)


class Hit(BaseModel):
    case: str
    kind: str
    shape: str
    """The match, with 9 for each digit and x for each letter."""


class Identifiers(BaseModel):
    cases: int
    hits: list[Hit]

    def evidence(self) -> list[Evidence]:
        if not self.hits:
            text = f"No pattern matched in {counted(self.cases, 'case')}. Patterns miss most names and rare details."
            return [computed("E1", "partly", text)]
        flagged = list(dict.fromkeys(hit.case for hit in self.hits))
        kinds = Counter(hit.kind for hit in self.hits)
        listed = ", ".join(f"{kind} ({count:,})" for kind, count in kinds.most_common())
        text = f"Likely identifiers in {counted(len(flagged), 'case')} ({some(flagged, 3)}): {listed}."
        # Vignettes often give a made-up name.
        return [computed("E1", "partly" if kinds.keys() == {"name"} else "no", text)]

    def tables(self) -> list[Table]:
        rows = ((hit.case, hit.kind, hit.shape) for hit in self.hits)
        note = "Digits are shown as 9 and letters as x. A pattern cannot tell a real person from a made-up one."
        return table("Likely identifiers", {"Case": "text", "Kind": "text", "Shape": "text"}, rows, note)


def find(specimens: Sequence[Specimen]) -> Identifiers:
    """Reads the whole of each case, with its keys, explanations and tags."""
    hits = []
    for one in specimens:
        text = one.case.model_dump_json(exclude={"id", "family"}).replace("\\n", "\n").replace("\\t", " ")
        for kind, found in dict.fromkeys(matches(text)):
            hits.append(Hit(case=one.case.id, kind=kind, shape=re.sub(r"[^\W\d]", "x", re.sub(r"\d", "9", found))))
    return Identifiers(cases=len(specimens), hits=hits)


def masked(text: str) -> str:
    for kind, found in list(matches(text)):
        text = text.replace(found, f"[{kind}]")
    return text


def matches(text: str) -> Iterator[tuple[str, str]]:
    """The kind and the text of each likely identifier."""
    text = text.replace("\xa0", " ")
    lower, numeric = text.lower(), bool(_MANY_DIGITS.search(text))
    taken: list[tuple[int, int]] = []
    for kind in _KINDS:
        if not (any(map(lower.__contains__, kind.cues)) if kind.cues else numeric):
            continue
        for match in re.finditer(kind.pattern, text):
            start, end = match.span("it" if match.groupdict().get("it") else 0)
            found = text[start:end]
            if kind.valid(found) and not any(start < stop and begin < end for begin, stop in taken):
                taken.append((start, end))
                if not _NOBODY.search(found):
                    yield kind.name, found
