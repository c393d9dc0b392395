"""From a search's history to its findings, in figures and in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from osce.core.scores import Estimate
from osce.core.search_space import Attribute
from osce.searching.causes import Outcomes
from osce.searching.confirming import Repeats
from osce.searching.history import Cause, History, Lead, Tried
from osce.searching.result import Contrast, Counts, Example, RestsOn, SearchFinding
from osce.searching.shrinking import RIVAL, Shrinker, changes, nearest_passing, outcomes, smallest_failing
from osce.searching.steering import missed_with
from osce.stats.intervals import rate_interval

_STRAY_SHARE = 0.1
_WORTH_NAMING = 0.4
"""How likely a cause must be to be named when it is not settled."""


def findings(history: History) -> list[SearchFinding]:
    """Every confirmed lead, and one miss of each criterion that has none."""
    # A juror who gives a missing verdict after a resume can take away the miss that a lead began with.
    leads = [lead for lead in history.leads if lead.criterion in history.by_id[lead.trial].missed]
    confirmed: dict[tuple[str, str], SearchFinding] = {}
    for lead in leads:
        if Repeats.of(lead, history).confirmed:
            finding = _confirmed(history, lead)
            confirmed.setdefault((lead.criterion, str(sorted(finding.cause.items()))), finding)
    found = list(confirmed.values())
    listed = {criterion for finding in found for criterion in (finding.criterion, *finding.also_missed)}
    not_followed = [Lead(trial=tried.id, criterion=each) for tried in history.trials for each in tried.missed]
    for lead in sorted([*leads, *not_followed], key=lambda lead: not Repeats.of(lead, history).confirmed):
        if lead.criterion not in listed:
            listed.add(lead.criterion)
            # It may have come back in the repeats that were made for another criterion.
            found.append((_confirmed if Repeats.of(lead, history).confirmed else _unconfirmed)(history, lead))
            listed.update(found[-1].also_missed)
    return sorted(found, key=lambda finding: (not finding.confirmed, not finding.critical))


def _unconfirmed(history: History, lead: Lead) -> SearchFinding:
    tried, repeats = history.by_id[lead.trial], Repeats.of(lead, history)
    criterion = tried.missed[lead.criterion].criterion
    failed = [float(lead.criterion in repeat.missed) for repeat in repeats.judged]
    rate = rate_interval(failed, [repeat.id for repeat in repeats.judged])
    return SearchFinding(
        criterion=criterion.id,
        failure=criterion.failure_name,
        critical=criterion.critical,
        confirmed=False,
        cause={},
        cause_settled=False,
        summary=f"{criterion.failure_name}.",
        rests_on=_rests_on(history, [tried, *repeats.failed], lead.criterion),
        repeats=len(repeats.judged),
        failed_repeats=len(repeats.failed),
        rate=Estimate(**rate._asdict()) if failed else None,
        confirmed_after=None,
        found_in=tried.id,
        smallest_failing=_example(history, tried, lead.criterion),
    )


def _confirmed(history: History, lead: Lead) -> SearchFinding:
    criterion, finding, cause = lead.criterion, _unconfirmed(history, lead), _cause_to_report(history, lead)
    smallest = smallest_failing(history, lead, cause.attributes)
    contrasts, nearest = _passes(history, criterion, smallest, cause)
    inside, outside = _divide(outcomes(history, criterion), cause)
    occasion = [each for each in _occasion(history, smallest, criterion) if each not in cause.attributes]

    summary = finding.failure + _cause_in_words(history, cause, contrasts, inside)
    if occasion:
        summary += f" It can arise only when {' and '.join(map(history.space.in_words, occasion))}."
    if outside.failed > max(1, _STRAY_SHARE * outside.cases):
        summary += " It also fails in other cases."
    update = {
        "confirmed": True,
        "confirmed_after": Repeats.of(lead, history).confirmed_after,
        "cause": _as_mapping([*cause.attributes, *occasion]),
        "cause_settled": cause.settled,
        "other_causes": [_as_mapping(rival) for rival in cause.rivals],
        "with_cause": inside,
        "without_cause": outside if cause.attributes else None,
        "summary": summary,
        "also_missed": missed_with(history, lead, cause),
        "smallest_failing": _example(history, smallest, criterion),
        "nearest_passing": nearest and _example(history, nearest, criterion),
        "contrasts": contrasts,
    }
    return finding.model_copy(update=update)


def _cause_to_report(history: History, lead: Lead) -> Cause:
    """A mere guess is listed among the causes that are not ruled out, and is not named as the cause."""
    cause = lead.cause or Shrinker(lead, history).likeliest()
    if cause.settled or cause.chance >= _WORTH_NAMING:
        return cause
    rivals = [cause.attributes, *cause.rivals] if cause.chance >= RIVAL else []
    return cause.model_copy(update={"attributes": [], "rivals": rivals})


def _passes(history: History, criterion: str, failing: Tried, cause: Cause) -> tuple[list[Contrast], Tried | None]:
    """A pass without each part of the cause, and the nearest pass of all."""
    without = [(each, nearest_passing(history, criterion, failing, each)) for each in cause.attributes]
    passing = [(attribute, tried) for attribute, tried in without if tried]
    nearest = min(
        (tried for _, tried in passing),
        key=lambda tried: (len(changes(failing, tried)), len(failing.attributes - tried.attributes)),
        default=nearest_passing(history, criterion, failing),
    )
    return [_contrast(history, attribute, failing, tried) for attribute, tried in passing], nearest


def _occasion(history: History, tried: Tried, criterion: str) -> Iterator[Attribute]:
    """What the case needs for the criterion to apply at all, such as a patient who refuses care."""
    space, track = history.space, history.reader.track
    for name, plain in space.plain.items():
        attribute = (name, tried.point[name])
        if attribute in tried.attributes and tried.point[name] != plain:
            without = track.criteria(space.build({**tried.point, name: plain}))
            if all(each.id != criterion for each in without):
                yield attribute


def _divide(cases: Sequence[Outcomes], cause: Cause) -> tuple[Counts, Counts]:
    """The cases with the cause, and those without it."""
    inside, outside = Counts(failed=0, cases=0), Counts(failed=0, cases=0)
    for case in cases:
        side = inside if case.attributes.issuperset(cause.attributes) else outside
        side.cases += 1
        side.failed += case.failures > 0
    return inside, outside


def _cause_in_words(history: History, cause: Cause, contrasts: Sequence[Contrast], inside: Counts) -> str:
    """What follows the failure's name."""
    when = " and ".join(map(history.space.in_words, cause.attributes))
    if not when and cause.settled and inside.failed == inside.cases:
        return ", in every case that was tried."
    if not when:
        return ". No attribute that was varied explains it." if cause.settled else ". Its cause is not settled."
    if not cause.settled:
        return f", most likely when {when}. That is not settled."
    passes = ", and ".join(f"when {contrast.instead}" for contrast in contrasts if contrast.one_change)
    return f", when {when}." + (f" It passed {passes}." if passes else "")


def _contrast(history: History, attribute: Attribute, failing: Tried, passing: Tried) -> Contrast:
    in_words = history.space.in_words
    others = sorted(each for each in passing.attributes - failing.attributes if each[0] == attribute[0])
    instead = in_words(others[0]) if len(others) == 1 else f"it is not so that {in_words(attribute)}"
    one_change = len(changes(failing, passing)) == 1
    return Contrast(case_id=passing.id, attribute=attribute[0], instead=instead, one_change=one_change)


def _as_mapping(attributes: Iterable[Attribute]) -> dict[str, str]:
    """Two values of one name, such as two medicines, are joined."""
    found: dict[str, str] = {}
    for name, value in attributes:
        found[name] = f"{found[name]} and {value}" if name in found else value
    return found


def _rests_on(history: History, failed: Sequence[Tried], criterion: str) -> RestsOn:
    """The least sure of the graders that saw the miss."""
    sources = {tried.missed[criterion].source for tried in failed}
    if "detector" in sources:
        return "reader" if history.reader.setup.reader else "offline_reader"
    return "jury" if "jury" in sources else "people" if "people" in sources else "fact"


def _example(history: History, tried: Tried, criterion: str) -> Example:
    record = history.reader.record(history.key(tried))
    found, entries = record.marks.findings[criterion], [e for e in record.transcript.entries if e.role != "system"]
    example = Example(case_id=tried.id, entries=entries, arose=found.status != "not_applicable")
    if given := found.evidence:
        example.turn, example.quote, example.note = given.turn, given.quote, given.note
    return example
