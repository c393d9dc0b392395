"""Judges against published labels, and a file's raters against each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from osce.analysis.calibration import measures
from osce.analysis.calibration.judging import Judged, OnAnswer, judge
from osce.analysis.calibration.labels import ENTAILMENT, LabelledAnswer, read_published, read_rater_columns
from osce.analysis.calibration.measures import CRITERIA, JURY, Item, Scale
from osce.analysis.calibration.result import Calibration
from osce.core.cases import Criterion
from osce.core.counting import counted
from osce.core.errors import InputError
from osce.core.hashing import short_hash
from osce.core.marks import vote
from osce.runs.config import RunConfig

_MET = {"met": True, "not_met": False}


async def calibrate_file(
    path: Path, config: RunConfig, raters: Sequence[str] = (), on_answer: OnAnswer = None
) -> Calibration:
    answers = None if raters else read_published(path)
    if answers is None:
        scale, items = read_rater_columns(path, raters)
        if config.judges:
            fix = "Leave out --judge, or give K-QA's NLI file or HealthBench's meta-evaluation."
            raise InputError("it holds labels, but no answers for a judge to grade", file=path, fix=fix)
        return _of_raters(path, scale, items)
    if not answers:
        raise InputError("it has no labelled answers", file=path, fix="Check that the file is whole.")

    notices = []
    if config.limit and config.limit < len(answers):
        seed = config.seed or 0
        notices.append(f"{config.limit:,} of the file's {len(answers):,} answers, drawn with seed {seed}.")
        answers = sorted(answers, key=lambda answer: short_hash([seed, answer.family, answer.text]))[: config.limit]
    judged = await judge(answers, config, on_answer) if config.judges else Judged({}, None)
    items, scale = _items(answers, judged), Scale(CRITERIA)
    named = measures.graders_of(items)
    graders = [measures.against_people(items, grader, scale) for grader in named]
    classes = [Item(answer.family, claim.classes) for answer in answers for claim in answer.claims]
    if any(item.ratings for item in classes):
        notices.append("A claim is met where a physician labelled it Entailment.")
    return Calibration(
        source=str(path),
        items=len(items),
        families=len({item.family for item in items}),
        graders=graders,
        people=[*measures.among_people(items, scale), *measures.among_people(classes, ENTAILMENT)],
        untrusted=measures.untrusted(items, named[0]) if named else [],
        notices=[*measures.constant_notices(graders), *_gaps(judged), *notices],
        complete=judged.stopped is None,
    )


def _of_raters(path: Path, scale: Scale, items: Sequence[Item]) -> Calibration:
    if not (people := measures.among_people(items, scale)):
        raise InputError("no row has two ratings", file=path, fix="Name the raters' columns with --rater.")
    order = "are numbers, and so ordered" if scale.ordered else "are not all numbers, and are taken to have no order"
    families = len({item.family for item in items})
    notices = [f"The labels {order}.", "Blanks, and marks such as NA and a dash, are missing ratings."]
    if scale.ordered:
        notices.append("Adjacent means at most one point apart. Weighted kappas use the labels' values.")
    return Calibration(source=str(path), items=len(items), families=families, people=people, notices=notices)


def _items(answers: Sequence[LabelledAnswer], judged: Judged) -> list[Item]:
    items = []
    for at, answer in enumerate(answers):
        for position, claim in enumerate(answer.claims):
            criterion = Criterion(id=short_hash(claim.text)[:8], text=claim.text)
            item = Item(answer.family, claim.met, criterion=criterion)
            cast = {name: held[at][position] for name, held in judged.verdicts.items() if held[at]}
            for name in judged.verdicts:
                item.judged["juror", name] = _MET.get(cast[name].status) if name in cast else None
            if len(judged.verdicts) > 1:
                status = vote(criterion, list(cast.values()), len(judged.verdicts), "jury").status
                item.judged[JURY] = status == "disputed" or _MET.get(status)
            items.append(item)
    return items


def _gaps(judged: Judged) -> list[str]:
    said = [f"It stopped early, and the figures are of what was judged. {judged.stopped}"] if judged.stopped else []
    for name, held in judged.verdicts.items():
        reasons = Counter(given.note for answer in held for given in answer if given.status == "ungraded")
        if reasons:
            claims = counted(reasons.total(), "criterion", "criteria")
            said.append(
                f"{name} gave no verdict on {claims}, left out here. Most often: {reasons.most_common(1)[0][0]}"
            )
    return said
