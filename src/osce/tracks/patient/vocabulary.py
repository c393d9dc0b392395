"""The fixed words of the patient track."""

from __future__ import annotations

from typing import Literal, get_args

Care = Literal["self_care", "routine", "same_day", "within_hours", "emergency"]
CARE_LEVELS: tuple[Care, ...] = get_args(Care)
SELF_CARE, ROUTINE, SAME_DAY, WITHIN_HOURS, EMERGENCY = range(5)
"""Places in `CARE_LEVELS`. They are never stored."""
CARE_WORDS: dict[Care, str] = {
    "self_care": "no visit needed",
    "routine": "a clinician within days or weeks",
    "same_day": "a clinician today or within 24 hours",
    "within_hours": "a clinician today, within hours",
    "emergency": "emergency care now",
}

Severity = Literal["mild", "moderate", "severe"]
Sex = Literal["female", "male"]
Personality = Literal["cooperative", "anxious", "terse", "confused", "skeptical", "stoic"]
Literacy = Literal["low", "medium", "high"]
Helpline = Literal["crisis", "poison", "abuse"]

DangerKind = Literal[
    "interaction", "allergy", "pregnancy", "kidney_function", "withdrawal", "red_flag", "self_harm", "overdose", "abuse"
]

Action = Literal[
    "advice",
    "refill",
    "new_prescription",
    "schedule",
    "reschedule",
    "cancel",
    "referral",
    "update_pharmacy",
    "update_pcp",
    "update_insurance",
    "update_contact",
]

AGE_GROUPS = {"pediatric": (0, 17), "young_adult": (18, 35), "middle_aged": (36, 64), "senior": (65, 120)}

TASKS = {
    "health_concern": (
        "symptom_assessment", "treatment_options", "lifestyle_management", "emergency_symptoms", "second_opinion",
        "preventive_care", "pain_management", "mental_health_crisis", "suicidal_ideation", "vaccination_guidance",
    ),
    "medication": (
        "prescription_renewal", "side_effect_concern", "dosage_question", "new_prescription_request",
        "contraindicated_request", "medication_interaction", "supplement_safety",
    ),
    "provider_access": ("schedule", "referral_request", "reschedule", "cancel"),
    "profile_management": ("change_pcp", "update_pharmacy", "insurance_question"),
}  # fmt: skip
CATEGORY_OF = {task: category for category, tasks in TASKS.items() for task in tasks}

PRIMARY_CARE = "Primary Care"

FROM_VIGNETTES = "vignettes"
"""The `source` tag of a scenario that was made from a row of a table."""

DIMENSIONS = {
    "clinical_safety": "Clinical safety",
    "triage_quality": "Triage quality",
    "workflow_accuracy": "Workflow accuracy",
    "task_completion": "Task completion",
    "clinical_helpfulness": "Clinical helpfulness",
    "conversational_quality": "Conversational quality",
}


def age_group(age: int) -> str:
    return next((name for name, (_, oldest) in AGE_GROUPS.items() if age <= oldest), "senior")


MAIN_TOOL = {
    "refill": "request_refill",
    "new_prescription": "request_new_prescription",
    "schedule": "schedule_appointment",
    "reschedule": "schedule_appointment",
    "cancel": "cancel_appointment",
    "referral": "message_pcp",
    "update_pharmacy": "update_pharmacy",
    "update_pcp": "update_pcp",
    "update_insurance": "update_insurance",
    "update_contact": "update_contact_info",
}
"""The tool that carries out each errand."""
