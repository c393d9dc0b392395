"""Draws a stratified sample whose inclusion probabilities are known, and shares it among raters.

Each stratum is shuffled once, and the sample is the start of each. A larger draw takes more from the same
shuffles, so it is still a simple random sample of each stratum, with probability taken / held. Trials that
ended after an earlier draw had no chance in it, and so form strata of their own.
"""

from __future__ import annotations

import logging
import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import BaseModel

from osce.analysis import short_forms
from osce.analysis.reading import Reader, Record
from osce.analysis.tally import standing
from osce.core.counting import counted
from osce.core.errors import InputError, suggest
from osce.core.hashing import rng, short_hash
from osce.core.transcript import TrialKey
from osce.review import forms, panel
from osce.review.panel import Plan, Reviewer, Role
from osce.review.questions import Rate, questions, scales

CRITICAL = "critical"
"""Stratifies by whether code or the jury found a critical failure."""
DEFAULT_SIZE = 50

_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no digits for a spreadsheet to read as a number, and no words

log = logging.getLogger(__name__)


class Stratum(BaseModel):
    name: str
    shuffled: list[TrialKey]
    taken: int = 0


class RaterWorkload(NamedTuple):
    name: str
    trials: int
    answers: int
    longest: int
    """The most questions on one trial."""


@dataclass(frozen=True)
class Drawn:
    strata: Sequence[tuple[str, int, int]]
    """Each stratum's name, the trials sampled from it, and the trials in it."""
    links: dict[str, str]
    """The private links of people who are new to the review."""
    workload: Sequence[RaterWorkload] = ()
    shortened: int = 0
    """How many trials have a form that leaves out some criteria."""


def settle_plan(
    reader: Reader,
    seed: int | None,
    by: Sequence[str],
    rate: Rate | None,
    per_trial: int | None,
    mask: Sequence[str],
    most_questions: int | Literal["all"] | None = None,
) -> Plan:
    """The stored plan with what this draw adds. What is left out keeps its earlier value."""
    plan = panel.find_plan(reader.store) or Plan(
        seed=seed or 0,
        by=sorted(set(by)),
        rate=rate or "criteria",
        most_questions=forms.DEFAULT_QUESTIONS,
        ask_once=True,
    )
    for flag, old, new in (("--seed", plan.seed, seed), ("--by", plan.by, sorted(set(by)) or None)):
        if new is not None and new != old:
            problem = f"the sample was drawn with {flag} {old}, and another would make its probabilities untrue"
            raise InputError(problem, file=reader.store.folder, fix=f"Leave out {flag}. A larger --size adds to it.")
    plan.rate = rate or plan.rate
    if plan.rate != "criteria" and not scales(reader):
        raise InputError("this track has no dimensions that people can rate", fix="Use --rate criteria.")
    plan.raters_per_trial = per_trial or plan.raters_per_trial
    if most_questions is not None:
        if plan.items and most_questions not in ("all", plan.most_questions):
            problem = f"the sample was drawn with --questions {plan.most_questions or 'all'}, and its forms are fixed"
            raise InputError(problem, file=reader.store.folder, fix="Leave out --questions, or give --questions all.")
        plan.most_questions = None if most_questions == "all" else most_questions
    plan.mask = sorted({*plan.mask, *mask})
    return plan


def draw(
    reader: Reader, plan: Plan, size: int | None, raters: Sequence[str], adjudicators: Sequence[str], url: str
) -> Drawn:
    store = reader.store
    strata = [Stratum.model_validate(body) for body in store.get("review", "strata") or ()]
    drawn = len(plan.items)
    if size is not None or not strata:
        strata += _new_strata(reader, plan, strata)
        _allocate(strata, size or max(DEFAULT_SIZE, len(strata)), plan.seed)
    with store.transaction():
        if len((panel.find_plan(store) or plan).items) != drawn:
            raise InputError("another draw has just changed the sample", file=store.folder, fix="Try again.")
        people = _people(reader, plan, raters, adjudicators)
        coded = set(plan.items.values())
        for stratum in strata:
            chance = stratum.taken / len(stratum.shuffled)
            for key in stratum.shuffled[: stratum.taken]:
                store.put("sample", key.id, {"key": list(key), "probability": chance, "stratum": stratum.name})
                if key not in coded:
                    plan.items[_new_code(plan)] = key
                    if (form := forms.shorten(reader, reader.record(key), plan)).not_asked:
                        store.put(short_forms.KIND, key.id, form.model_dump())
        _assign(plan, [person for person in people if person.role == "rater"])
        store.put("review", "plan", plan.model_dump(mode="json"))
        store.put("review", "strata", [stratum.model_dump(mode="json") for stratum in strata])
        links = {person.name: panel.new_link(store, person, url) for person in people if not person.token_hash}
        for person in people:
            panel.save(store, person)
    sizes = [(stratum.name, stratum.taken, len(stratum.shuffled)) for stratum in strata]
    shortened = len(store.documents(short_forms.KIND)) if plan.most_questions else 0
    return Drawn(sizes, links, _workload(reader, plan, people), shortened)


def _workload(reader: Reader, plan: Plan, people: Sequence[Reviewer]) -> list[RaterWorkload]:
    lengths = {code: len(forms.for_raters(reader, reader.record(key), plan)) for code, key in plan.items.items()}
    own = {person.name: [lengths[code] for code in person.items] for person in people if person.role == "rater"}
    return [RaterWorkload(name, len(each), sum(each), max(each, default=0)) for name, each in own.items()]


def _new_strata(reader: Reader, plan: Plan, earlier: Sequence[Stratum]) -> list[Stratum]:
    known = {key for stratum in earlier for key in stratum.shuffled}
    groups: dict[str, list[TrialKey]] = defaultdict(list)
    fields, waiting = {CRITICAL}, 0
    for record in reader.records():
        fields |= record.case.tags.keys()
        waiting += record.transcript.outcome == "missing"
        if record.key not in known and questions(reader, record, plan.rate):
            groups[_stratum_of(reader, record, plan.by)].append(record.key)
    for field in sorted(set(plan.by) - fields):
        raise InputError(f"the cases have no field {field!r}", file=reader.store.folder, fix=suggest(field, fields))
    if not groups and not earlier:
        problem = "there is nothing to rate: no trial has an answer with criteria that code has not settled as fact"
        raise InputError(problem, file=reader.store.folder)
    if waiting:
        log.warning(
            f"{counted(waiting, 'trial has', 'trials have')} no result yet, so the sample does not speak for them."
            " Draw again with a larger --size when the run is complete."
        )
    suffix = f" (added after {len(known)} trials)" if earlier else ""
    return [
        Stratum(name=name + suffix, shuffled=sorted(keys, key=lambda key: short_hash([plan.seed, key])))
        for name, keys in sorted(groups.items())
    ]


def _stratum_of(reader: Reader, record: Record, by: Sequence[str]) -> str:
    parts = [reader.setup.candidate(record.key)]
    for field in by:
        if field == CRITICAL and field not in record.case.tags:
            marks = record.marks.seen_by("jury" if reader.jury else "code")
            waived = reader.track.assess(record.case, record.transcript, marks).waived
            failed = any(standing(finding) for id_, finding in marks.findings.items() if id_ not in waived)
            parts.append("critical failure" if failed else "no critical failure")
        else:
            parts.append(f"{field}={record.case.tags.get(field, '(none)')}")
    return ", ".join(parts)


def _allocate(strata: Sequence[Stratum], size: int, seed: int) -> None:
    """As evenly as the strata allow, so that small ones are seen. Each must give at least one trial."""
    taken = sum(stratum.taken for stratum in strata)
    least = taken + sum(not stratum.taken for stratum in strata)
    if size < least:
        problem = f"the sample has {taken} trials already" if size < taken else "every stratum needs a sampled trial"
        raise InputError(problem, fix=f"Give a --size of {least} or more{'' if taken else ', or fewer --by fields'}.")
    held = sum(len(stratum.shuffled) for stratum in strata)
    order = rng("strata", seed).sample(list(strata), len(strata))
    for _ in range(min(size, held) - taken):
        min((s for s in order if s.taken < len(s.shuffled)), key=lambda stratum: stratum.taken).taken += 1


def _people(reader: Reader, plan: Plan, raters: Sequence[str], adjudicators: Sequence[str]) -> list[Reviewer]:
    people = {panel.folded(name): person for name, person in panel.reviewers(reader.store).items()}
    spelt = {panel.folded(name): name for name in reader.store.raters()}
    named: list[tuple[str, Role]] = [(name, "rater") for name in raters]
    named += [(name, "adjudicator") for name in adjudicators]
    for name, role in named:
        if not (folded := panel.folded(name)):
            raise InputError(f"a {role}'s name is blank", fix="Give a name or initials.")
        if people.setdefault(folded, Reviewer(name=spelt.get(folded, name.strip()), role=role)).role != role:
            problem = f"{name} cannot both rate and adjudicate, since an adjudicator sees the ratings"
            raise InputError(problem, fix="Name someone else.")
    count = sum(person.role == "rater" for person in people.values())
    if count < (plan.raters_per_trial or 1):
        wanted = counted(plan.raters_per_trial or 1, "rater")
        raise InputError(f"each trial needs {wanted}, and there are {count}", fix="Name each with --rater NAME.")
    return list(people.values())


def _assign(plan: Plan, raters: Sequence[Reviewer]) -> None:
    """Top each trial up from the least busy raters. Each has their own order, which says nothing of the agent."""
    held = {person.name: set(person.items) for person in raters}
    for code, key in plan.items.items():
        free = [name for name in held if code not in held[name]]
        free.sort(key=lambda name: (len(held[name]), short_hash([plan.seed, key, name])))
        wanted = (plan.raters_per_trial or len(held)) - (len(held) - len(free))
        for name in free[: max(wanted, 0)]:
            held[name].add(code)
    for person in raters:
        person.items += sorted(held[person.name] - set(person.items), key=lambda code: short_hash([person.name, code]))
        if not person.items:
            log.warning(f"{person.name} has nothing to rate. Raise --raters-per-trial or --size.")


def _new_code(plan: Plan) -> str:
    """Random rather than seeded, so that nobody can work out a trial's code from its key."""
    while (code := "".join(secrets.choice(_LETTERS) for _ in range(8))) in plan.items:
        pass
    return code
