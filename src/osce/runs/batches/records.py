"""What a run remembers of its batches. Each step is stored before it is taken, so that a kill loses nothing."""

from __future__ import annotations

from typing import Literal, NamedTuple

from osce.core.chat import ErrorKind
from osce.core.hashing import short_hash
from osce.core.settings import Participant
from osce.core.strict import Plain
from osce.models.journal import CallKey, PlannedCall
from osce.runs.store import Store

BATCHES, SETBACKS, GIVEN_UP, SIZES = "batch", "batch_setback", "batch_given_up", "batch_size"
"""Kinds of document."""


class SentCall(NamedTuple):
    row: int
    """In the journal, where it counts against the run's limits at its worst until its result is known."""
    key: CallKey
    worst_cost: float
    cap: int | None
    cap_is_ours: bool
    had_schema: bool
    without_schema: bool

    @property
    def planned(self) -> PlannedCall:
        return PlannedCall(self.key, 0, self.worst_cost)


class Batch(Plain):
    tag: str
    """Random. It marks the batch, its file and each of its requests at the vendor."""
    role: str
    participant: Participant
    """Without its keys."""
    calls: list[SentCall]
    at: float
    """When it was last tried to make it."""
    state: Literal["uploading", "creating", "sent", "read"] = "uploading"
    """The step that was last begun. `read` leaves only the vendor's copies to delete."""
    id: str = ""
    files: list[str] = []

    def request_id(self, number: int) -> str:
        return f"{self.tag}-{number}"

    def save(self, store: Store) -> None:
        store.put(BATCHES, self.tag, self.model_dump(mode="json"))


def stored_batches(store: Store) -> list[Batch]:
    return [Batch.model_validate(body) for body in store.documents(BATCHES).values()]


class Setback(NamedTuple):
    """A request that came back with an error, or cut off by osce's cap. The next pass decides what follows."""

    cap: int | None
    without_schema: bool
    error: ErrorKind | None
    text: str
    """The error's detail, or else the reply."""


def setbacks(store: Store, key: CallKey) -> list[Setback]:
    return [Setback(*fields) for fields in store.get(SETBACKS, _request_name(key)) or ()]


def add_setback(store: Store, key: CallKey, setback: Setback) -> None:
    store.put(SETBACKS, _request_name(key), [*setbacks(store, key), setback])


def _request_name(key: CallKey) -> str:
    return short_hash([key.trial, key.role, key.model, key.request_hash])
