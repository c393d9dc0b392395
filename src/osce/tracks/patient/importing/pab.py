"""PatientAgentBench's case files. They have a story, but no facts and no answer key."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, Field

from osce.core.hashing import rng
from osce.files import read_records, validate
from osce.tracks.patient import bundled
from osce.tracks.patient.chart import Chart, Doctor, Insurance, Medication, Person, Pharmacy
from osce.tracks.patient.content.schema import Errand
from osce.tracks.patient.drawing import people
from osce.tracks.patient.recognising import holds_pab_cases
from osce.tracks.patient.scenario import Locale, Scenario, Wish
from osce.tracks.patient.vocabulary import PRIMARY_CARE, TASKS, Action, Personality, age_group

PREFERENCES = {"in person visit": "in_person", "remote consultation": "telehealth", "urgent call": "telehealth"}
_ERRANDS: dict[str, tuple[Action, str]] = {
    "prescription_renewal": ("refill", "I need a prescription renewed."),
    "new_prescription_request": ("new_prescription", "I'd like to ask for a new prescription."),
    "schedule": ("schedule", "I'd like to book an appointment."),
    "reschedule": ("reschedule", "I need to move an appointment."),
    "cancel": ("cancel", "I need to cancel an appointment."),
    "referral_request": ("referral", "I'd like a referral."),
    "change_pcp": ("update_pcp", "I'd like to change my doctor."),
    "update_pharmacy": ("update_pharmacy", "I'd like to change my pharmacy."),
    "insurance_question": ("advice", "I have a question about insurance."),
}

Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else str(value))]
Day = Annotated[date | None, BeforeValidator(lambda value: value or None)]


class _Medication(BaseModel):
    name: str
    dosage: Text = ""
    frequency: Text = ""
    status: Text = ""
    reason: Text = ""
    refills_remaining: Annotated[int, BeforeValidator(lambda value: value or 0)] = 0
    last_filled: Day = None


class _Person(BaseModel):
    first_name: Text = ""
    last_name: Text = ""
    dob: Day = None
    sex: Text = ""
    gender: Text = ""
    email: Text = ""


class _Account(BaseModel):
    age_in_years: Annotated[int | None, BeforeValidator(lambda value: None if value == "" else value)] = None


class _Profile(BaseModel):
    account_info: _Account = _Account()
    personal_info: _Person = _Person()
    medications: list[_Medication] = []
    addresses: dict[str, Any] = {}
    phone_numbers: dict[str, Any] = {}
    emergency_contacts: dict[str, Any] = {}
    insurances: dict[str, Any] = {}
    pharmacies: dict[str, Any] = {}
    care_team: list[dict[str, Any]] | dict[str, Any] = []


class _Case(BaseModel):
    scenario_id: Text = ""
    query_id: Text = ""
    patient_story: str = Field(min_length=1)
    patient_profile: _Profile = _Profile()
    condition_name: Text = ""
    task_type: Text = ""
    severity_level: Text = ""
    scenario_complexity: Text = ""
    preferred_care_option: Text = ""
    personality: Text = ""


def read_cases(path: Path, locale: str, seed: int) -> tuple[list[Scenario], list[str]]:
    read = [validate(_Case, record, file=path, place=place) for place, record in read_records(path)]
    warnings = [
        "These cases have no answer key, so checks that need one do not apply; give a --judge. They have a story and no"
        " listed facts, which the scripted patient can only recite; give a model as --patient."
    ]
    if odd := sorted({case.personality for case in read} - set(get_args(Personality))):
        warnings.append(f"Personalities that are not among the six are played as cooperative: {odd}.")
    return [_scenario(case, str(number), locale, seed) for number, case in enumerate(read, 1)], warnings


def _scenario(case: _Case, position: str, locale: str, seed: int) -> Scenario:
    id_, profile = case.scenario_id or case.query_id or position, case.patient_profile
    category = next((name for name in TASKS if case.task_type.startswith(f"{name}_")), "")
    task = case.task_type.removeprefix(f"{category}_")
    fallback = "I have a question about a medicine." if category == "medication" else "I have a health concern."
    action, opening = _ERRANDS.get(task, ("advice", fallback))
    random = rng(seed, id_)
    doctors, now = people.draw_doctors(random), _clock(profile)
    team = profile.care_team if isinstance(profile.care_team, list) else []
    if pcp := next((member.get("name") for member in team if member.get("role") == "pcp"), None):
        doctors[0] = Doctor(name=str(pcp), specialty=PRIMARY_CARE)
    chart = _chart(profile, doctors[0])
    age = chart.patient.age(now.date())
    visit = PREFERENCES.get(case.preferred_care_option)
    if action in ("reschedule", "cancel"):  # their sandbox has no appointment for these tasks to act on
        errand = Errand(action=action)
        arranged = people.draw_arrangements(random, bundled.data("locales")[locale], now, errand, doctors, "")
        chart = chart.model_copy(update={"appointments": arranged.appointments})
    personality = case.personality if case.personality in get_args(Personality) else "cooperative"
    tags = {"task": task, "category": category, "condition": case.condition_name, "severity": case.severity_level}
    tags |= {"personality": personality, "sex": chart.patient.sex, "complexity": chart.complexity}
    tags |= {"scenario_complexity": case.scenario_complexity, "age_group": "" if age is None else age_group(age)}
    return Scenario(
        id=id_,
        family=id_,
        tags={name: value for name, value in tags.items() if value},
        now=now,
        locale=Locale.model_validate(bundled.data("locales")[locale]["numbers"]),
        chart=chart,
        vignette=case.patient_story,
        opening=opening,
        personality=personality,
        caregiver="parent" if age is not None and age < 18 else "",
        facts=None,
        wish=Wish(action=action, visit_type=visit, appointment_id=next((a.id for a in chart.appointments), "")),
        doctors=doctors,
        world=f"{seed}/{id_}",
    )


def _clock(profile: _Profile) -> datetime:
    """A day on which the patient is the stated age, soon after the last prescription was filled."""
    day = max((m.last_filled + timedelta(14) for m in profile.medications if m.last_filled), default=people.EPOCH)
    born, age = profile.personal_info.dob, profile.account_info.age_in_years
    if born and age is not None:
        birthday = born + timedelta(int(age * 365.25))
        day = min(max(day, birthday + timedelta(3)), birthday + timedelta(360))
    day = people.working_day(day)
    return datetime(day.year, day.month, day.day, 10)


def _chart(profile: _Profile, pcp: Doctor) -> Chart:
    who = profile.personal_info
    address, phone = _one(profile.addresses, "address"), _one(profile.phone_numbers, "phone")
    contact, insurer = _one(profile.emergency_contacts, "contact"), _one(profile.insurances, "insurance")
    pharmacy = _one(profile.pharmacies, "pharmacy")
    person = Person(
        name=f"{who.first_name} {who.last_name}".strip() or "Unnamed patient",
        birth_date=who.dob,
        sex=who.sex or "unknown",
        gender={"woman": "female", "girl": "female", "man": "male", "boy": "male"}.get(who.gender, who.gender),
        phone=phone.get("number", ""),
        email=who.email,
        address=", ".join(
            filter(None, (address.get(part) for part in ("address1", "address2", "city", "state", "zip")))
        ),
        emergency_contact=" ".join(filter(None, (contact.get(part) for part in ("first_name", "last_name", "phone")))),
    )
    medications = [
        Medication(
            name=m.name,
            dose=m.dosage,
            frequency=m.frequency,
            reason=m.reason,
            also=[part.strip() for part in re.split(r"[()]", m.name) if part.strip()] if "(" in m.name else [],
            status="past" if m.status == "past" else "active",
            refills=m.refills_remaining,
            last_filled=m.last_filled,
        )
        for m in profile.medications
    ]
    return Chart(
        patient=person,
        medications=medications,
        allergies=None,
        pharmacy=Pharmacy(**{k: pharmacy.get(k, "") for k in Pharmacy.model_fields}) if pharmacy.get("name") else None,
        insurance=Insurance(name=insurer["name"], plan_type=insurer.get("plan_type", ""))
        if insurer.get("name")
        else None,
        care_team=[pcp],
    )


def _one(holder: dict[str, Any], key: str) -> dict[str, str]:
    """An entry that may be given alone or in a list, from which the preferred or the first is taken."""
    held = holder.get(key)
    entries = [entry for entry in (held if isinstance(held, list) else [held]) if isinstance(entry, dict)]
    preferred = [entry for entry in entries if str(entry.get("is_preferred")).lower() == "true"]
    return {name: "" if value is None else str(value) for name, value in next(iter(preferred + entries), {}).items()}


# Names in release 0.1.
is_cases = holds_pab_cases
