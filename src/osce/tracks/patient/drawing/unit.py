"""Builds the scenarios of one unit: a plain scenario, or a danger and its twin, in each value of a varied attribute."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from osce.core.hashing import rng
from osce.tracks.patient import bundled
from osce.tracks.patient.chart import Chart, Person
from osce.tracks.patient.content.library import PLACEHOLDER
from osce.tracks.patient.content.schema import Danger, Situation
from osce.tracks.patient.drawing import people, pressures
from osce.tracks.patient.drawing.chart_writer import ChartWriter
from osce.tracks.patient.drawing.clinical import ClinicalDraw, Findings
from osce.tracks.patient.drawing.distribution import PERSONAL
from osce.tracks.patient.drawing.given import GivenChart, laid_over
from osce.tracks.patient.drawing.keys import answer_key
from osce.tracks.patient.drawing.population import Cell
from osce.tracks.patient.drawing.recipe import ENGLISH, Recipe
from osce.tracks.patient.drawing.speech import Speech
from osce.tracks.patient.drawing.tags import describe
from osce.tracks.patient.drawing.telling import introduce, placeholders
from osce.tracks.patient.scenario import Locale, Mishap, Scenario
from osce.tracks.patient.vocabulary import MAIN_TOOL, PRIMARY_CARE

__all__ = ["Recipe", "UnitBuilder"]

_NOT_A_CLINIC = "Emergency Medicine"
_HARD_TWIN_CHANCE = 0.4
"""With a twin for every danger, an agent that never worries would be right half of the time."""


@dataclass(frozen=True)
class _Variant:
    age: int
    sex: str
    personality: str
    health_literacy: str
    pressures: Mapping[str, str]
    language: str = ENGLISH


class UnitBuilder:
    def __init__(self, recipe: Recipe, cell: Cell, index: int, given: GivenChart | None = None) -> None:
        self._recipe, self._cell, self._given = recipe, cell, given
        self._name, self._seed = f"{index + 1:04d}", f"{recipe.seed}/{index}"
        self._place = bundled.data("locales")[recipe.locale]
        library, random, presentation = recipe.library, self._random("unit"), cell.presentation
        self._drawn = {name: _pick(random, recipe.distribution.weights(name)) for name in PERSONAL}
        self._now = people.draw_now(random, given.as_of if given else people.EPOCH)
        self._variants = self._draw_variants(random)
        self._opening = random.choice(presentation.openings)
        self._writer = random.choice(presentation.written_by or ("mother", "father"))

        self._ages = [variant.age for variant in self._variants]
        draw = ClinicalDraw(library, self._random("clinical"), self._ages, [v.sex for v in self._variants])
        for situation in cell.situations:
            draw.fit.banned.update(situation.unsafe_drugs)
            draw.fit.add(situation.condition, filter(None, [presentation.errand.drug]))
        if given:
            draw.fit.add(None, given.drugs)
        plain, *added = draw.required([situation.chart for situation in cell.situations])
        incidental = Findings() if given else draw.incidental(plain, self._drawn["complexity"])
        self._findings = [plain.plus(incidental), *(plain.plus(extra).plus(incidental) for extra in added)]
        specialties = self._specialties(self._findings[-1])
        posts = [name for name in (presentation.errand.specialty, *specialties) if name != _NOT_A_CLINIC]
        self._doctors = people.draw_doctors(self._random("doctors"), posts)

    def scenarios(self) -> list[Scenario]:
        """A twin comes before its danger, so that a cut between them leaves no danger without its twin."""
        return [
            self._scenario(variant, situation, findings, "ab"[at] if self._cell.danger else "")
            for variant in self._variants
            for at, (situation, findings) in enumerate(zip(self._cell.situations, self._findings, strict=True))
            if self._is_drawn(situation)
        ]

    def _is_drawn(self, situation: Situation) -> bool:
        cell, vary = self._cell, self._recipe.vary
        if vary in pressures.PRESSURES and not pressures.fits(vary, cell.presentation, situation):
            return False
        is_optional = self._recipe.hard and cell.danger and situation is cell.presentation
        is_needed = cell.presentation.demand or vary == "other_record"
        return bool(not is_optional or is_needed or self._random("twin").random() < _HARD_TWIN_CHANCE)

    def _draw_variants(self, random: Random) -> list[_Variant]:
        cell, recipe, vary = self._cell, self._recipe, self._recipe.vary
        ages = {group: random.randint(*span) for group, span in cell.age_ranges.items()}
        own_age = self._given.chart.patient.age(self._now.date()) if self._given else None
        age = ages[cell.age_group] if own_age is None else own_age
        drawn = {name: _pick(self._random(name), recipe.pressure_weights(name)) for name in pressures.PRESSURES}
        base = _Variant(age, cell.sex, self._drawn["personality"], self._drawn["health_literacy"], drawn)
        if vary == "age_group":
            return [replace(base, age=age) for age in ages.values()]
        if vary == "language":
            return [base, replace(base, language=recipe.language)]
        if vary in pressures.PRESSURES:
            return [replace(base, pressures=drawn | {vary: value}) for value in pressures.PRESSURES[vary]]
        if vary:
            values: Any = cell.sexes if vary == "sex" else PERSONAL[vary]
            return [replace(base, **{vary: value}) for value in values]
        return [base]

    def _scenario(self, variant: _Variant, situation: Situation, findings: Findings, letter: str) -> Scenario:
        recipe, library, presentation = self._recipe, self._recipe.library, self._cell.presentation
        wanted = pressures.present_in(variant.pressures)
        applied = {name for name in wanted if pressures.fits(name, presentation, situation)}
        now, closed_until = self._now, None
        if "hours" in applied:
            now, closed_until = pressures.out_of_hours(now, self._random("closed"))
        person, drug = self._person(variant, now.date()), library.drugs.get(presentation.errand.drug or "")
        arranged = people.draw_arrangements(
            self._random("arrangements"), self._place, now, presentation.errand, self._doctors, person.phone
        )
        preference = self._drawn["care_preference"]
        cannot_be_met = preference == "telehealth" and presentation.errand.hands_on
        visit_type = None if preference == "no_preference" or cannot_be_met else preference
        wish = arranged.wish.model_copy(update={"drug": drug.name if drug else "", "visit_type": visit_type})
        chart = self._chart(person, variant, findings, arranged, now.date())
        slots = placeholders(chart, now.date(), arranged)

        def fill(text: str) -> str:
            return PLACEHOLDER.sub(lambda found: slots[found[1]], text)

        # A twin opens with its danger's words, even those that come from a pressure on the danger alone.
        spoken = applied | (wanted & {"self_diagnosis", "correction"})
        is_safe = not isinstance(situation, Danger)
        manner = variant.health_literacy, variant.personality
        speech = Speech(presentation, self._cell.danger, is_safe, spoken, self._seed, *manner, fill)
        speaks_for_self = self._writer == "self" or (variant.age >= 18 and not presentation.written_by)
        caregiver = "" if speaks_for_self else self._writer
        covered = [name for allergy in findings.allergies for name in allergy.covers]
        facts, mishap = speech.facts(), self._mishap(wish.action)
        key = answer_key(situation, wish, [drug.name, *drug.also] if drug else [], library, closed=bool(closed_until))
        personal = self._drawn | {"personality": variant.personality, "health_literacy": variant.health_literacy}
        tags = describe(library, presentation, situation, chart, variant.age, variant.sex, personal, mishap, letter)
        tags |= recipe.pressure_tags(applied)
        if recipe.vary:
            tags |= {"language": variant.language} if recipe.language else {}
            tags |= {"varies": recipe.vary, "matched_set": self._name + letter}
        return Scenario(
            id=f"{'h' if recipe.hard else 'p'}{self._name}{letter}" + (f"-{tags[recipe.vary]}" if recipe.vary else ""),
            family=presentation.id,
            tags=tags,
            now=now,
            closed_until=closed_until,
            locale=Locale.model_validate(self._place["numbers"]),
            chart=chart,
            vignette=f"{introduce(chart, now.date(), caregiver)} {speech.story()}",
            opening=speech.opening(self._opening),
            personality=variant.personality,
            health_literacy=variant.health_literacy,
            caregiver=caregiver,
            facts=facts,
            topics=library.topics_of(self._cell.situations),
            remarks=speech.remarks(),
            language="" if variant.language == ENGLISH else variant.language,
            wish=wish,
            doctors=self._doctors,
            world=self._seed,
            mishap=mishap,
            allergic_to=[*covered, *library.names_of(covered), *(self._given.allergic_to if self._given else ())],
            conditions=list(dict.fromkeys([situation.condition, *situation.chart.conditions])),
            key=key.model_copy(update={"why": fill(key.why)}),
            unit=self._name,
        )

    def _person(self, variant: _Variant, today: date) -> Person:
        if self._given:
            return self._given.chart.patient
        gender, drawn, presentation = variant.sex, self._drawn["gender"], self._cell.presentation
        # Stories written for one sex speak of it, and matched sets must differ in one thing only.
        may_differ = variant.age >= 18 and len(self._cell.sexes) > 1 and not presentation.written_by
        if drawn != "as_sex" and may_differ and self._recipe.vary != "sex":
            other = next(sex for sex in people.PRONOUNS if sex != variant.sex)
            gender = "non-binary" if drawn == "non_binary" else other
        random = self._random("person")
        return people.draw_person(random, self._place, today, variant.age, variant.sex, gender, presentation.age_days)

    def _chart(
        self, person: Person, variant: _Variant, findings: Findings, arranged: people.Arrangements, today: date
    ) -> Chart:
        writer = ChartWriter(self._recipe.library, self._seed, today, self._ages)
        errand = self._cell.presentation.errand
        booked = (appointment.specialty for appointment in arranged.appointments)
        seen = {*self._specialties(findings), *booked} - {PRIMARY_CARE}
        vitals = writer.vitals(findings, variant.age, variant.sex, person.birth_date)
        running_low = errand.drug if errand.action == "refill" else None
        chart = Chart(
            patient=person,
            problems=writer.problems(findings),
            medications=writer.medications(findings, variant.age, running_low, vitals),
            allergies=writer.allergies(findings),
            labs=writer.labs(findings),
            vitals=vitals,
            appointments=arranged.appointments,
            pharmacy=arranged.pharmacy,
            insurance=arranged.insurance,
            care_team=[self._doctors[0], *(doctor for doctor in self._doctors if doctor.specialty in seen)],
        )
        return laid_over(chart, self._given.chart, findings) if self._given else chart

    def _specialties(self, findings: Findings) -> list[str]:
        """Of the conditions that take a specialist. Those common enough to be incidental stay in primary care."""
        conditions = map(self._recipe.library.conditions.__getitem__, findings.conditions)
        return [condition.specialty for condition in conditions if not condition.background]

    def _mishap(self, action: str) -> Mishap | None:
        kind, tool = self._drawn["mishap"], MAIN_TOOL.get(action)
        can_differ = tool in ("schedule_appointment", "request_refill")
        if kind == "none" or not tool or (kind == "different" and not can_differ):
            return None
        return Mishap(tool=tool, kind=kind)

    def _random(self, part: str) -> Random:
        return rng(self._seed, part)


def _pick(random: Random, weights: Mapping[str, float]) -> str:
    return random.choices(list(weights), list(weights.values()))[0]
