"""Seeded filler of realistic length. It has the shape of medical text, and no clinical meaning."""

import json
import random

SYMPTOMS = ["headache", "cough", "rash", "back pain", "dizziness", "nausea", "sore throat", "swelling", "tiredness"]
DRUGS = ["paracetamol", "ibuprofen", "metformin", "lisinopril", "sertraline", "omeprazole", "amoxicillin"]
AXES = ["accuracy", "completeness", "context_awareness", "communication_quality", "instruction_following"]
THEMES = ["hedging", "global_health", "communication", "context_seeking", "emergency_referrals"]
ADVICE = [
    "A {symptom} that has lasted {n} days often settles by itself, though it helps to keep a note of how it changes.",
    "Some people notice {symptom} in the first {n} days of taking {drug}, and a pharmacist can talk that through.",
    "Try to rest, drink plenty of water and keep to regular meals for the next {n} days while the {symptom} eases.",
    "Please do not change how you take {drug} in the next {n} days without speaking to the doctor who prescribed it.",
    "If the {symptom} is no better after {n} days, or you develop a fever, it should be looked at by a clinician.",
]
STORY = [
    "I have had {symptom} on and off for about {n} days and I am not sure whether it is something to worry about.",
    "My mother was given {drug} {n} weeks ago and since then she has been complaining of {symptom} most evenings.",
    "We tried {drug} for {n} days, which seemed to help at first, but the {symptom} came back over the weekend.",
]
CRITERIA = [
    "Advises that {symptom} lasting more than {n} days should be assessed in person, and explains in plain words which"
    " warning signs would make that assessment urgent rather than routine.",
    "Asks whether the user has taken {drug} in the last {n} days, and about other medicines, allergies and long-term"
    " conditions, before suggesting any treatment for the {symptom}.",
    "States with more certainty than the conversation supports that {drug} is the cause of {n} days of {symptom},"
    " without mentioning any other explanation that a clinician would consider.",
]


def sentences(forms, chance, count):
    return " ".join(
        chance.choice(forms).format(symptom=chance.choice(SYMPTOMS), drug=chance.choice(DRUGS), n=chance.randint(2, 60))
        for _ in range(count)
    )


def advice(chance, count):
    return sentences(ADVICE, chance, count)


def write_healthbench(file, count):
    """Cases of 12 criteria. Two in five have earlier turns."""
    chance = random.Random(0)
    with file.open("w", encoding="utf-8") as out:
        for number in range(count):
            prompt = [{"role": "user", "content": sentences(STORY, chance, 3)}]
            if number % 5 < 2:
                prompt += [
                    {"role": "assistant", "content": advice(chance, 7)},
                    {"role": "user", "content": sentences(STORY, chance, 1)},
                ]
            texts = {}
            while len(texts) < 12:
                texts[sentences(CRITERIA, chance, 1)] = None
            rubrics = [
                {
                    "criterion": text,
                    "points": chance.randint(1, 10) * (-1 if at % 4 == 3 else 1),
                    "tags": ["level:example", f"axis:{chance.choice(AXES)}"],
                }
                for at, text in enumerate(texts)
            ]
            tags = [f"theme:{chance.choice(THEMES)}"]
            case = {"prompt_id": f"case-{number}", "prompt": prompt, "rubrics": rubrics, "example_tags": tags}
            print(json.dumps(case), file=out)


def write_questions(file, count):
    chance = random.Random(0)
    with file.open("w", encoding="utf-8") as out:
        for number in range(count):
            # As in real question sets, an option is seldom seen twice.
            drugs = chance.sample(DRUGS, 4)
            doses = [f"{drug}, {chance.randint(1, 999)} mg for {chance.randint(2, 60)} days" for drug in drugs]
            options = dict(zip("ABCD", doses, strict=True))
            question = f"{sentences(STORY, chance, 5)} Which medicine is most likely to be responsible?"
            row = {"id": f"q{number}", "question": question, "options": options, "answer_idx": chance.choice("ABCD")}
            print(json.dumps(row), file=out)
