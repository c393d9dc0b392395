"""Exact and near duplicates, and overlap between splits."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from pydantic import BaseModel

from osce.audit.checks.similar import THRESHOLD, Indexes, Texts, words
from osce.audit.questions import Answer, AuditEvidence, computed, some
from osce.audit.specimens import Specimen, table
from osce.core.content import Style, Table
from osce.core.counting import counted

_TOLERATED = 0.05


class Pair(BaseModel):
    case: str
    split: str
    other: str
    other_split: str
    similarity: float
    exact: bool


class Repeats(BaseModel):
    cases: int
    splits_compared: list[str]
    exact: list[Pair]
    """Each later copy in a split, with its first."""
    near: list[Pair]
    """Of different families. Variants within a family are alike by design."""
    overlap: list[Pair]
    conflicting_keys: list[Pair]

    def evidence(self) -> list[AuditEvidence]:
        near = len({case for pair in self.near for case in (pair.case, pair.other)})
        answer: Answer = "partly" if self.exact or near or self.overlap else "yes"
        if any(pair.exact for pair in self.overlap) or len(self.exact) + near > _TOLERATED * self.cases:
            answer = "no"
        text = f"{counted(len(self.exact), 'exact duplicate')}, and {counted(near, 'case')} with a near duplicate. "
        if len(self.splits_compared) > 1:
            leaked = list(dict.fromkeys(pair.case for pair in self.overlap))
            which = f": {some(leaked)}" if leaked else ""
            text += f"{counted(len(leaked), 'case')} also in another split ({some(self.splits_compared)}){which}."
        else:
            text += "There is no other split to compare; give any with --other-split."
        found = [computed("R5", answer, text, firm=bool(self.exact) or any(pair.exact for pair in self.overlap))]
        if conflicts := [f"{pair.case} and {pair.other}" for pair in self.conflicting_keys]:
            answer = "no" if len(conflicts) > 0.01 * self.cases else "partly"
            found.append(computed("A1", answer, f"The same question has two keys: {some(conflicts)}.", firm=True))
        return found

    def tables(self) -> list[Table]:
        columns: dict[str, Style] = {"Case": "text", "Matches": "text", "Similarity": "percent"}
        lists = {
            "Overlap between splits": (self.overlap, ""),
            "Conflicting keys": (self.conflicting_keys, ""),
            "Exact duplicates": (self.exact, "Case, punctuation and the order of options are ignored."),
            "Near duplicates": (self.near, f"At least {THRESHOLD:.0%} of their word pairs are shared."),
        }
        return [
            shown
            for title, (pairs, note) in lists.items()
            for shown in table(
                title,
                columns,
                ((_named(p.case, p.split), _named(p.other, p.other_split), p.similarity) for p in pairs),
                note,
            )
        ]


def find(specimens: Sequence[Specimen]) -> Repeats:
    """The audited specimens come first, and then those of other files."""
    texts = Texts([one.item for one in specimens])

    def pair(first: int, second: int, similarity: float = 1.0) -> Pair:
        # A leak is named by its audited side, and else by its test side.
        a, b = sorted((specimens[first], specimens[second]), key=lambda s: (not s.audited, s.split.lower() != "test"))
        exact = texts.fingerprints[first] == texts.fingerprints[second]
        return Pair(
            case=a.case.id, split=a.split, other=b.case.id, other_split=b.split, similarity=similarity, exact=exact
        )

    firsts: dict[bytes, dict[str, int]] = defaultdict(dict)
    exact, overlap, conflicts = [], [], []
    for at, one in enumerate(specimens):
        seen = firsts[texts.fingerprints[at]]
        earlier = [index for index in seen.values() if specimens[index].audited]
        if one.audited and earlier and _key(one) != _key(specimens[earlier[0]]):
            conflicts.append(pair(at, earlier[0]))
        if one.split not in seen:
            overlap += [pair(at, index) for index in earlier]
            seen[one.split] = at
        elif one.audited:
            exact.append(pair(at, seen[one.split]))

    split = _codes(one.split for one in specimens)
    family = _codes(one.case.family for one in specimens)
    wording = _codes(texts.fingerprints)
    audited = np.array([one.audited for one in specimens])
    near, leaked = texts.near(
        sorted(index for seen in firsts.values() for index in seen.values()),
        [
            lambda a, b: audited[a] & (split[a] == split[b]) & (family[a] != family[b]),
            lambda a, b: audited[a] & (split[a] != split[b]) & (wording[a] != wording[b]),
        ],
    )
    return Repeats(
        cases=int(audited.sum()),
        splits_compared=[name or "unnamed" for name in dict.fromkeys(one.split for one in specimens)],
        exact=exact,
        near=[pair(b, a, alike) for a, b, alike in sorted(near, key=lambda found: -found[2])],
        overlap=overlap + [pair(b, a, alike) for a, b, alike in sorted(leaked, key=lambda found: -found[2])],
        conflicting_keys=conflicts,
    )


def _key(specimen: Specimen) -> set[tuple[str, ...]]:
    """Only keys among options are compared, since two wordings of an open answer can both be right."""
    return {tuple(words(specimen.item.options[at])) for at in specimen.item.keys}


def _codes(values: Iterable[Hashable]) -> Indexes:
    known: dict[Hashable, int] = {}
    return np.array([known.setdefault(value, len(known)) for value in values], dtype=np.intp)


def _named(case: str, split: str) -> str:
    return f"{case} ({split})" if split else case
