"""What is written down about each call, and the dispatcher that every call passes."""

from __future__ import annotations

import json
from collections.abc import Awaitable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from osce.core.chat import Reply, Request, ToolCall, ToolSpec, Usage
from osce.core.hashing import canonical
from osce.core.remembering import by_identity


class CallKey(NamedTuple):
    trial: str
    role: str
    model: str
    step: int
    attempt: int
    request_hash: str


@dataclass(frozen=True, slots=True)
class PlannedCall:
    """A try that is about to be made, at its worst."""

    key: CallKey
    tokens: int
    """An estimate, for rate limits."""
    worst_cost: float


@dataclass(frozen=True, slots=True)
class CallResult:
    """How a try ended."""

    finish: str
    """A reply's finish, `empty`, `capped` or `error:KIND`."""
    seconds: float
    cost: float | None
    """None when it is unknown; a budget then counts the call's worst case."""
    reply: str | None = None
    usage: Usage = field(default_factory=Usage)
    detail: str = ""
    gave_up: bool = False

    def not_for_replay(self) -> CallResult:
        """For a reply that osce's own cap cut off. It is paid for, and will be asked for again."""
        return replace(self, finish="capped", reply=None)


class Journal(Protocol):
    def open_call(self, call: PlannedCall) -> int:
        """Write a try down before it is made, so that it counts against limits even if the process dies."""

    def close_call(self, row: int | None, call: PlannedCall, result: CallResult) -> Awaitable[None] | None:
        """Write down how a try ended. If it returns something, the write is finished once that has been awaited."""


class Dispatcher(Protocol):
    """Holds a run's limits, budget and journal. There is one, however many machines make calls."""

    async def admit(self, call: PlannedCall) -> int | None:
        """Wait until the try may be made, and give its row in the journal if it has one yet. Raises `RunStopped`."""

    async def settle(self, row: int | None, call: PlannedCall, result: CallResult) -> None: ...

    async def wait(self, seconds: float, why: str) -> None:
        """Pause before a retry, and say so."""


def request_text(request: Request) -> str:
    """All of a request that decides its reply."""
    messages = [
        (m.role, m.text, [(c.id, c.name, c.arguments) for c in m.tool_calls], m.tool_call_id, m.state)
        for m in request.messages
    ]
    tools, cap = ",".join(map(_tool_text, request.tools)), request.max_tokens
    # The same as `canonical([messages, tools, schema, cap])`, without writing the tools and the schema each time.
    return f"[{canonical(messages)},[{tools}],{_schema_text(request.schema)},{'null' if cap is None else cap}]"


@by_identity
def _tool_text(tool: ToolSpec) -> str:
    return canonical((tool.name, tool.description, tool.parameters))


_schema_text = by_identity(canonical)


def dump_reply(reply: Reply) -> str:
    usage = reply.usage
    calls = [(call.id, call.name, call.arguments) for call in reply.tool_calls]
    return json.dumps([reply.text, calls, reply.finish, (usage.input_tokens, usage.output_tokens), reply.state])


def load_reply(stored: str) -> Reply:
    text, calls, finish, usage, state = json.loads(stored)
    return Reply(text, tuple(ToolCall(*call) for call in calls), finish, Usage(*usage), state)


# Names in release 0.1.
Claim = PlannedCall
Outcome = CallResult
Desk = Dispatcher
