"""The one retry layer, and the replay of journalled calls."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import random
import time
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

from osce.core.chat import ModelError, Reply, Request
from osce.core.errors import Fault, RunStopped, Waiting
from osce.core.secrets import redact
from osce.core.settings import Participant
from osce.models.adapters.failures import DailyLimit
from osce.models.caps import CapSearch
from osce.models.endpoint import Endpoint
from osce.models.journal import CallKey, CallResult, Dispatcher, PlannedCall, load_reply, request_text

__all__ = ["LONGEST_WAIT", "TOTAL_WAIT", "Endpoint", "JournalledCaller", "Replies", "Try", "pause_before"]

FIRST_WAIT = 0.25
LONGEST_WAIT = 120.0
"""A provider that asks for a longer wait has a spent quota in all but name, and stops the run."""
TOTAL_WAIT = 300.0
_TRIES_AT_A_DAILY_LIMIT = 4

Replies = Mapping[tuple[str, str, int, str], str]
"""One trial's journalled replies, by role, model, step and request hash."""


@dataclass(frozen=True, slots=True)
class Try:
    """A request as it goes out: with its cap, and without its schema if the server refuses one."""

    key: CallKey
    request: Request
    size: int
    """Of the request, in bytes."""
    caps: CapSearch | None
    """Set when osce chose the cap."""
    without_schema: bool


class BatchQueue(Protocol):
    async def reply_to(self, endpoint: Endpoint, attempt: Try) -> str:
        """Queue the request and raise `Waiting`, unless an earlier batch ended it with an error or cut it off."""


@dataclass
class JournalledCaller:
    endpoint: Endpoint
    dispatcher: Dispatcher
    trial: str
    role: str
    seed: str = ""
    attempt: int = 0
    replies: Replies = field(default_factory=dict)
    batch: BatchQueue | None = None
    _step: int = 0
    _times_asked: dict[str, int] = field(default_factory=dict)

    @property
    def participant(self) -> Participant:
        return self.endpoint.participant

    async def __call__(self, request: Request) -> Reply:
        text = request_text(request).encode()
        request_hash = hashlib.sha256(text).hexdigest()[:16]
        # Replies are matched by request and not by step, since batches answer a trial's calls out of order.
        earlier = self._journalled.get(request_hash, []) if self.replies else []
        times = self._times_asked.get(request_hash, 0)
        if times < len(earlier):
            stored = earlier[times][1]
        else:
            # Equal requests need different steps, or one's reply would hide the other's in the journal.
            step = max(self._step, earlier[-1][0] + 1 + times - len(earlier)) if earlier else self._step
            key = CallKey(self.trial, self.role, self.participant.label, step, self.attempt, request_hash)
            seed = zlib.crc32(f"{self.seed}/{self.role}/{key.step}/{key.attempt}".encode()) >> 1
            try:
                stored = await self._ask(request, seed, key, len(text))
            except Waiting:
                self._count(request_hash)
                raise
        self._count(request_hash)
        # A fresh reply is read back from its stored form too, so that a replay cannot differ from it.
        return load_reply(stored)

    def _count(self, request_hash: str) -> None:
        self._step += 1
        self._times_asked[request_hash] = self._times_asked.get(request_hash, 0) + 1

    @cached_property
    def _journalled(self) -> dict[str, list[tuple[int, str]]]:
        """This model's stored steps and replies by request, oldest first."""
        found: dict[str, list[tuple[int, str]]] = {}
        for (role, model, step, request_hash), reply in sorted(self.replies.items()):
            if (role, model) == (self.role, self.participant.label):
                found.setdefault(request_hash, []).append((step, reply))
        return found

    async def _ask(self, request: Request, seed: int, key: CallKey, size: int) -> str:
        """Change the request, where that may help, until the model has answered it."""
        endpoint = self.endpoint
        given_cap = request.max_tokens or self.participant.max_tokens
        caps = CapSearch(endpoint.token_cap) if endpoint.token_cap and not given_cap else None
        schema = request.schema if endpoint.takes_schema else None
        while True:
            sent = replace(request, seed=seed, schema=schema, max_tokens=caps.cap if caps else given_cap)
            attempt = Try(key, sent, size, caps, without_schema=schema is not request.schema)
            try:
                if self.batch and not request.tools:
                    stored = await self.batch.reply_to(endpoint, attempt)
                else:
                    stored = await self._send(attempt)
            except ModelError as error:
                if caps and caps.refused(error):
                    if caps.lower_cap():
                        continue
                    if caps.too_small:
                        raise self._no_cap_fits(caps) from None
                elif schema is not None and _may_be_the_schema(error):
                    schema = None  # every prompt also describes its format in words
                    endpoint.takes_schema &= error.kind != "no_schema"
                    continue
                raise Fault(self.role, error.kind, redact(error.detail)) from None
            endpoint.takes_schema &= not attempt.without_schema
            if not (caps and caps.cut_off(load_reply(stored))):
                if caps and caps.too_small and not caps.too_large:
                    endpoint.token_cap = max(endpoint.token_cap or 0, caps.cap)  # its other calls will need as much
                return stored
            if not caps.raise_cap():
                raise self._no_cap_fits(caps)

    def _no_cap_fits(self, caps: CapSearch) -> Fault:
        problem = f"the reply outgrew the cap of {caps.too_small} tokens that osce chose, and no larger one can be sent"
        return Fault(self.role, "token_cap", f"{problem}. Set max_tokens if such a reply should count as it is")

    async def _send(self, attempt: Try) -> str:
        """Send one request, and again while the error is one that passes. Raises `ModelError` for any other."""
        endpoint, dispatcher, name = self.endpoint, self.dispatcher, self.participant.label
        worst = endpoint.worst_cost(attempt.size, attempt.request.max_tokens)
        call = PlannedCall(attempt.key, attempt.size // 4, worst)
        tries, waited = 0, 0.0
        while True:
            row = await dispatcher.admit(call)
            started = time.monotonic()
            try:
                reply = await endpoint.model.complete(attempt.request)
            except ModelError as caught:
                error = caught
            except asyncio.CancelledError:
                # The provider may bill it, so it stays on record and counts against a limit that is set later.
                with contextlib.suppress(RunStopped):
                    await dispatcher.settle(
                        row, call, CallResult("error:interrupted", time.monotonic() - started, None)
                    )
                raise
            except Exception:
                await dispatcher.settle(row, call, CallResult("error:set_up", time.monotonic() - started, None))
                raise
            else:
                result = endpoint.result_of(reply, time.monotonic() - started, without_schema=attempt.without_schema)
                endpoint.note_cost(result.cost, worst)
                cut_off = attempt.caps and attempt.caps.cut_off(reply)
                await dispatcher.settle(row, call, result.not_for_replay() if cut_off else result)
                return result.reply or ""

            tries += 1
            pause = pause_before(tries, throttled=error.kind == "throttled", retry_after=error.retry_after)
            passing = error.kind in ("throttled", "unavailable")
            gave_up = passing and (tries >= self.participant.max_tries or waited + pause > TOTAL_WAIT)
            detail, cost = redact(error.detail), None if error.billed else 0.0
            seconds = time.monotonic() - started
            await dispatcher.settle(
                row, call, CallResult(f"error:{error.kind}", seconds, cost, detail=detail, gave_up=gave_up)
            )
            spent_for_today = isinstance(error, DailyLimit) and (gave_up or tries >= _TRIES_AT_A_DAILY_LIMIT)
            if error.kind == "denied" or spent_for_today:
                raise refusal(name, detail)
            if passing and pause > LONGEST_WAIT:
                raise RunStopped(f"{name} asks for a wait of {pause:.0f} s: {detail}")
            if gave_up or not passing:
                raise error
            waited += pause
            await dispatcher.wait(pause, f"{name} is {error.kind} ({detail[:120]})")


def refusal(name: str, detail: str) -> RunStopped:
    return RunStopped(f"{name} refused the request: {detail}\nCheck its key, its name and your quota.")


def pause_before(tries: int, *, throttled: bool, retry_after: float | None) -> float:
    """Seconds before the next try. When throttled, the default tries span a minute, over which most limits reset."""
    if retry_after is not None:
        return retry_after
    return float(min(30.0, FIRST_WAIT * (3 if throttled else 2) ** (tries - 1)) * random.uniform(0.7, 1.0))


def _may_be_the_schema(error: ModelError) -> bool:
    """Gemini refuses a schema with no more than "Request contains an invalid argument"."""
    unexplained = error.kind == "rejected" and error.detail.startswith(("HTTP 400", "HTTP 422"))
    return error.kind == "no_schema" or unexplained
