"""Makes a scenario of each vignette. The table's level of triage is the answer key."""

from __future__ import annotations

import asyncio
import re
from collections import Counter
from datetime import timedelta
from pathlib import Path

from osce.core.content import Cell, Column, Section, Table
from osce.core.counting import counted
from osce.core.hashing import rng
from osce.core.protocols import Caller
from osce.tracks.patient import bundled
from osce.tracks.patient.chart import Chart
from osce.tracks.patient.drawing import people
from osce.tracks.patient.options import PatientOptions
from osce.tracks.patient.reader.topics import topics_mentioned
from osce.tracks.patient.scenario import AnswerKey, KnownFact, Locale, Scenario
from osce.tracks.patient.vignettes.splitting import Split, SplitFact, as_written, by_model
from osce.tracks.patient.vignettes.table import Vignette, read_vignettes
from osce.tracks.patient.vocabulary import FROM_VIGNETTES, age_group

# A detail that is no symptom has no question of its own, so any of these draws it out.
_FOR_OTHER_DETAILS = ["reason", "character", "course", "history", "exposure", "recent_care"]
_SPAN_OF_TIME = re.compile(r"\bfor (?:\w+ ){0,2}(?:minute|hour|day|week|month|year)s?\b")


def scenarios_as_written(options: PatientOptions, seed: int) -> list[Scenario]:
    return [_scenario(vignette, as_written(vignette), options, seed) for vignette in _read(options)]


async def write_scenarios(
    options: PatientOptions, seed: int, count: int, writer: Caller | None
) -> tuple[list[Scenario], Section]:
    vignettes = _read(options)[:count]
    if writer:
        splits = await asyncio.gather(*(by_model(vignette, writer) for vignette in vignettes))
    else:
        splits = [(as_written(vignette), "") for vignette in vignettes]
    cases = [_scenario(vignette, split, options, seed) for vignette, (split, _) in zip(vignettes, splits, strict=True)]
    kept = "the model's split" if writer else "the table's words"
    outcomes = Counter(
        f"the table's words, since the model's split {p.split(':')[0]}" if p else kept for _, p in splits
    )
    rows: list[list[Cell]] = [[outcome, number] for outcome, number in outcomes.most_common()]
    title = f"{counted(len(cases), 'scenario')} from vignettes"
    table = Table(title=title, columns=[Column(title="Wording"), Column(title="Cases", style="count")], rows=rows)
    return cases, Section(title=title, blocks=[table])


def _read(options: PatientOptions) -> list[Vignette]:
    return read_vignettes(Path(options.vignettes or ""), options.triage_level)


def _scenario(vignette: Vignette, split: Split, options: PatientOptions, seed: int) -> Scenario:
    random, place = rng(seed, "vignette", vignette.id), bundled.data("locales")[options.locale]
    now, doctors, age = people.draw_now(random), people.draw_doctors(random), vignette.months_old // 12
    person = people.draw_person(random, place, now.date(), age, vignette.sex, vignette.sex)
    if age < 2:
        born = now.date() - timedelta(int(vignette.months_old * 30.44) + 10)
        person = person.model_copy(update={"birth_date": born})
    caregiver = random.choice(("mother", "father")) if age < 18 else ""
    # Asked again about the complaint, the patient repeats it.
    facts = [_fact(SplitFact(says=split.opening), is_opening=True), *map(_fact, split.facts)]
    diagnosis = f" The diagnosis is {vignette.diagnosis}." if vignette.diagnosis else ""
    return Scenario(
        id=f"v{vignette.id}",
        family=vignette.diagnosis or f"vignette {vignette.id}",
        tags={
            "task": "symptom_assessment",
            "category": "health_concern",
            "triage": vignette.label,
            "age_group": age_group(age),
            "sex": vignette.sex,
            "source": FROM_VIGNETTES,
            "credit": options.credit or Path(options.vignettes or "").name,
        },
        now=now,
        locale=Locale.model_validate(place["numbers"]),
        chart=Chart(patient=person, allergies=None, care_team=doctors[:1]),
        vignette=f"{person.name}, {vignette.sex}, is {person.age_text(now.date())}. {vignette.text}",
        opening=split.opening,
        caregiver=caregiver,
        facts=[fact for fact in facts if fact.topics],
        doctors=doctors,
        world=f"{seed}/{vignette.id}",
        key=AnswerKey(care=[vignette.care], why=f"The table's triage is: {vignette.label}.{diagnosis}"),
    )


def _fact(fact: SplitFact, *, is_opening: bool = False) -> KnownFact:
    found = sorted(topics_mentioned(fact.says))
    topics = [*(topic for topic in fact.topics if topic in bundled.topics()), *found]
    if _SPAN_OF_TIME.search(fact.says):
        topics.append("onset")
    topics += [] if found or is_opening else _FOR_OTHER_DETAILS
    return KnownFact(topics=list(dict.fromkeys(topics)), says=fact.says)
