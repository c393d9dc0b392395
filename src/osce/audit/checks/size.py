"""How many cases there are, and of what kinds."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median

from pydantic import BaseModel

from osce.audit.checks.identifiers import masked
from osce.audit.questions import AuditEvidence, computed, graded
from osce.audit.specimens import Specimen, table
from osce.core.content import Table
from osce.core.counting import counted

# With these many families, a 95% interval round a score of 50% reaches 5 and 10 points each way.
_ENOUGH, _SOME = 385, 97
_MOST_VALUES = 30


class Size(BaseModel):
    cases: int
    families: int
    scored_families: int
    """Those of the test split, where there is one."""
    median_characters: int
    splits: dict[str, int]
    formats: dict[str, int]
    tags: dict[str, dict[str, int]]
    """Cases by value, for each tag with few values."""

    def evidence(self) -> list[AuditEvidence]:
        margin = min(50, 98 / math.sqrt(self.scored_families))
        test = f", {self.scored_families:,} of them in the test split" if self.scored_families < self.families else ""
        families = "1 family" if self.families == 1 else f"{self.families:,} independent families"
        text = (
            f"{counted(self.cases, 'case')} in {families}{test}. "
            f"A score near 50% is known to about {margin:.1f} points either way."
        )
        return [computed("R3", graded(self.scored_families, yes=_ENOUGH, partly=_SOME), text, firm=True)]

    def tables(self) -> list[Table]:
        fields = {"format": self.formats, **self.tags}
        rows = [(name, ", ".join(f"{value} ({n:,})" for value, n in found.items())) for name, found in fields.items()]
        note = f"The median case has {self.median_characters:,} characters."
        return table("Composition", {"Field": "text", "Cases": "text"}, rows, note)


def measure(specimens: Sequence[Specimen]) -> Size:
    values: dict[str, Counter[str]] = {}
    for (name, value), count in Counter(pair for one in specimens for pair in one.case.tags.items()).items():
        values.setdefault(name, Counter())[value] = count
    families = {one.case.family for one in specimens}
    tested = {one.case.family for one in specimens if one.split.casefold() == "test"}
    return Size(
        cases=len(specimens),
        families=len(families),
        scored_families=len(tested or families),
        median_characters=round(median(len(one.item.text) for one in specimens)),
        splits=dict(Counter(one.split for one in specimens if one.split).most_common()),
        formats=dict(Counter(map(_format, specimens)).most_common()),
        # A tag that differs from case to case is no category, and may be a name or a record number.
        tags={
            name: {masked(value): count for value, count in found.most_common()}
            for name, found in values.items()
            if len(found) <= min(_MOST_VALUES, found.total() / 2)
        },
    )


def _format(specimen: Specimen) -> str:
    item = specimen.item
    return f"{len(item.keys)} of {len(item.options)} options" if item.options else "open answer"
