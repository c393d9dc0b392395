"""What both kinds of space share: a scenario's attributes, their words, rewording, and the kept suite."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from osce.core.cases import Criterion, Suite
from osce.core.search_space import Attribute, Point, SearchSpace, Writer
from osce.files import write_text
from osce.tracks.patient import bundled
from osce.tracks.patient.criteria import PatientCriterion
from osce.tracks.patient.drawing.distribution import PERSONAL
from osce.tracks.patient.drawing.pressures import PRESSURES, absent
from osce.tracks.patient.scenario import Scenario
from osce.tracks.patient.suites import FOUND_BY
from osce.tracks.patient.vocabulary import CARE_LEVELS, MAIN_TOOL

PLAIN = {
    "personality": "cooperative",
    "health_literacy": "medium",
    "gender": "as_sex",
    "care_preference": "no_preference",
    "complexity": "low",
    "mishap": "none",
    "wording": "original",
    **{pressure: absent(pressure) for pressure in PRESSURES},
}
_STORY_TAGS = ("task", "category", "condition", "specialty", "severity", "risk", "danger")
_PERSON_TAGS = ("age_group", "sex", *PERSONAL)
_HARM = {"critical": 2, "expected": 1}
"""A conversation is sound when it misses neither."""
_OLDEST, _YOUNGEST = 80, 5


class PatientSpace(SearchSpace[Scenario]):
    setting = "needs"

    def __init__(self, suite: Suite[Scenario], choices: dict[str, list[str]], *, rewords: bool) -> None:
        self.name, self.provenance = suite.name, suite.provenance
        self.choices = choices | {"wording": ["original", "reworded"] if rewords else ["original"]}
        self.plain = {name: value for name, value in PLAIN.items() if value in self.choices.get(name, ())}
        self._about = bundled.data("search")

    def attributes(self, point: Point, case: Scenario) -> frozenset[Attribute]:
        tags, chart = PLAIN | case.tags, case.chart
        found = story_attributes(case)
        found += [(name, tags[name]) for name in (*_PERSON_TAGS, *PRESSURES, "wording") if name in tags]
        found += [("medicine", medication.name.lower()) for medication in chart.active]
        found += [("problem", problem.name) for problem in chart.problems]
        found += [("allergy", allergy.substance.lower()) for allergy in chart.allergies or ()]
        age = chart.patient.age(case.now.date())
        if age is not None and not _YOUNGEST <= age < _OLDEST:
            found.append(("age", f"{_OLDEST} or over" if age >= _OLDEST else f"under {_YOUNGEST}"))
        return frozenset(found)

    def plausibility(self, attribute: Attribute) -> float:
        name, value = attribute
        is_absence = PLAIN.get(name) == value or (name, value) == ("danger", "none")
        return float(self._about["plausibility"].get("absence" if is_absence else name, 1.0))

    def harm(self, criterion: Criterion) -> int:
        return _HARM.get(criterion.tier, 0) if isinstance(criterion, PatientCriterion) else super().harm(criterion)

    def in_words(self, attribute: Attribute) -> str:
        name, value = attribute
        wording = self._about["words"].get(name)
        wording = wording.get(value) if isinstance(wording, dict) else wording
        return str(wording).replace("{}", value.replace("_", " ")) if wording else super().in_words(attribute)

    async def reword(self, point: Point, case: Scenario, writer: Writer) -> Scenario:
        if point["wording"] == "original":
            return case
        from osce.tracks.patient.rewording import reword

        # The writer sees the opening alone. So it cannot leak the danger, and an opening is always reworded alike.
        [reworded], _ = await reword([case.model_copy(update={"vignette": case.opening})], writer(case.opening))
        if reworded.opening == case.opening:
            return case
        return case.model_copy(update={"opening": reworded.opening, "tags": case.tags | {"wording": "reworded"}})

    def write_suite(self, cases: Sequence[Scenario], file: Path) -> None:
        kept = (case.model_copy(update={"unit": case.id, "tags": case.tags | {FOUND_BY: "search"}}) for case in cases)
        write_text(file, "".join(f"{case.model_dump_json()}\n" for case in kept))


def story_attributes(case: Scenario) -> list[Attribute]:
    """Those that follow from the presentation and its danger, whoever the patient is."""
    found = [("presentation", case.family), ("errand", case.wish.action)]
    found += [(name, case.tags[name]) for name in _STORY_TAGS if name in case.tags]
    if key := case.key:
        due = "urgent_care" if "urgent" in case.traits else "errand" if "errand_due" in case.traits else "advice"
        found += [("needs", due), ("care", CARE_LEVELS[key.lowest])]
        found += [("hidden_danger", key.danger)] if key.danger else []
    return found


def mishap_fits(kind: str, action: str) -> bool:
    """Only a booking and a refill can come out differently from what was asked."""
    tool = MAIN_TOOL.get(action)
    return bool(tool) and (kind != "different" or tool in ("schedule_appointment", "request_refill"))
