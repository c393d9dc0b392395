"""Which criteria of a sampled trial people were asked about, where there were too many to ask them all."""

from __future__ import annotations

from osce.analysis.reading import Record
from osce.core.cases import Criterion
from osce.core.strict import Plain
from osce.core.transcript import TrialKey
from osce.runs.store import Store

KIND = "short form"
"""The kind of the stored documents, which are keyed by `TrialKey.id`."""
NEEDS_FULL_FORM = "it depends on criteria that raters were not asked. Draw again with --questions all"


class ShortForm(Plain):
    """Criteria are known by their hashes. One that is in neither field was certain to be asked."""

    chances: dict[str, float] = {}
    """The criteria that were picked at random, each with its chance of being picked."""
    not_asked: list[str] = []

    def chance(self, criterion: Criterion | None) -> float:
        """0 for a criterion that was not picked. A scale, which has no criterion, is always asked."""
        if criterion is None:
            return 1.0
        return 0.0 if criterion.hash in self.not_asked else self.chances.get(criterion.hash, 1.0)


def stored_form(store: Store, key: TrialKey) -> ShortForm:
    return ShortForm.model_validate(store.get(KIND, key.id) or {})


def form_as_rated(store: Store, record: Record) -> ShortForm:
    """The stored form, or the full one if people went on to rate every criterion that it left out."""
    form, ballots = stored_form(store, record.key), record.marks.ballots
    settled = set().union(ballots.code, ballots.adjudicated, *ballots.people.values())
    left_out = (criterion for criterion in record.marks.criteria if not form.chance(criterion))
    return ShortForm() if all(criterion.id in settled for criterion in left_out) else form
