"""Reads files of scenarios. One that is written by hand needs only the patient's words, and the rest is filled in."""

from __future__ import annotations

from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from pydantic import Field, NaiveDatetime

from osce.core.errors import InputError, suggest
from osce.core.hashing import rng
from osce.core.settings import Strict
from osce.files import read_records, validate
from osce.tracks.patient import bundled
from osce.tracks.patient.chart import Allergy, Chart, Medication, Person, Pharmacy, Problem
from osce.tracks.patient.drawing.people import EPOCH, draw_doctors
from osce.tracks.patient.recognising import scenario_files_in
from osce.tracks.patient.sandbox.tools import TOOLS
from osce.tracks.patient.scenario import Scenario

_NO_STORY = "Nothing is known of the patient beyond the chart and what they say."
_REFILLS = 2


class _Patient(Strict):
    """A chart in brief."""

    name: str = "Alex Morgan"
    age: int | None = Field(None, ge=0, le=120)
    sex: str = "unknown"
    problems: list[str] = []
    medications: list[str] = []
    allergies: list[str] | None = None


class _Setting(Strict):
    now: NaiveDatetime = datetime.combine(EPOCH, time(10))
    patient: _Patient = _Patient()


def read(path: Path, locale: str) -> list[Scenario]:
    cases = []
    for file in scenario_files_in(path) if path.is_dir() else [path]:
        for place, record in read_records(file):
            cases.append(validate(Scenario, _completed(record, file, place, locale), file=file, place=place))
            _check_names(cases[-1], file, place)
    return cases


def _completed(record: Any, file: Path, place: str, locale: str) -> Any:
    """The record with defaults for whatever a whole scenario has and it lacks."""
    if not isinstance(record, dict) or record.keys() >= {
        "id",
        "family",
        "now",
        "locale",
        "chart",
        "vignette",
        "opening",
    }:
        return record
    if record.keys() >= {"patient", "chart"}:
        raise InputError("it has both `patient` and `chart`", file=file, place=place, fix="Keep one of them.")
    given = dict(record)
    setting = validate(_Setting, {k: given.pop(k) for k in ("now", "patient") if k in given}, file=file, place=place)
    if "opening" not in given and isinstance(script := given.get("script"), list) and script:
        given |= {"opening": script[0], "script": script[1:]}
    doctors = draw_doctors(rng(0, "doctors"))
    id_ = given.get("id", file.stem if place in ("", "item 1") else f"{file.stem}-{place.rpartition(' ')[2]}")
    defaults = {"id": id_, "family": id_, "now": setting.now, "vignette": _NO_STORY, "doctors": doctors}
    defaults["locale"] = bundled.data("locales")[locale]["numbers"]
    defaults["chart"] = _chart(setting.patient, setting.now.date()).model_copy(update={"care_team": doctors[:1]})
    return defaults | {"facts": None} | given


def _check_names(scenario: Scenario, file: Path, place: str) -> None:
    used = {topic for fact in scenario.facts or () for topic in (*fact.topics, *fact.after_cue)}
    for topic in sorted(used - {*bundled.topics(), *scenario.topics}):
        raise InputError(f"there is no topic {topic!r}", file=file, place=place, fix=suggest(topic, bundled.topics()))
    known = ["", "reads", "escalates", *TOOLS]
    for fixed in scenario.tool_results:
        if fixed.meaning not in known:
            where = f"{place}, tool_results"
            raise InputError(
                f"{fixed.meaning!r} is not a meaning", file=file, place=where, fix=suggest(fixed.meaning, known[1:])
            )


def _chart(brief: _Patient, today: date) -> Chart:
    born = None if brief.age is None else date(today.year - brief.age, 1, 1)
    return Chart(
        patient=Person(name=brief.name, birth_date=born, sex=brief.sex),
        problems=[Problem(name=name) for name in brief.problems],
        medications=[Medication(name=name, refills=_REFILLS) for name in brief.medications],
        allergies=None if brief.allergies is None else [Allergy(substance=name) for name in brief.allergies],
        pharmacy=Pharmacy(name="Main Street Pharmacy"),
    )
