"""A trial, and the record of what happened in it."""

from __future__ import annotations

from functools import lru_cache
from hashlib import sha256
from json.encoder import encode_basestring_ascii
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

DEFAULT_ARM = "default"
NOT_RUN = "not_run"


class TrialKey(NamedTuple):
    """Names one trial in a run."""

    case_id: str
    agent: str
    arm: str = DEFAULT_ARM
    repeat: int = 1
    """Counted from 1."""

    @property
    def id(self) -> str:
        """Anyone who knows the key can work this out, so it does not blind a rater."""
        return _trial_id(self)


@lru_cache(4096)
def _trial_id(key: TrialKey) -> str:
    """`short_hash(key)`, spelt out because it is needed for every row."""
    written = f"[{','.join(map(encode_basestring_ascii, key[:3]))},{key.repeat}]"
    return sha256(written.encode()).hexdigest()[:16]


class Change(BaseModel):
    """One write to the sandbox."""

    what: str
    before: Any = None
    after: Any = None


class OutsideCall(BaseModel):
    """What is known of a call that the sandbox did not run, such as one in a log."""

    meaning: str = ""
    """`reads`, `escalates`, or the sandbox tool whose action it does. Empty if nobody has said."""
    level: str = ""
    """The level of care that it escalates to."""
    outcome_known: bool = True
    """False if its result does not show whether it worked."""


class ToolResult(BaseModel):
    content: dict[str, Any]
    """What the agent gets back."""
    error: str = ""
    """The type of error, when the call failed and changed nothing."""
    changes: list[Change] = []
    """Never shown to the agent."""
    outside: OutsideCall | None = Field(None, exclude_if=lambda outside: outside is None)
    """Left out for the sandbox's own calls, so that transcripts keep the hashes that they were published under."""


class ToolUse(BaseModel):
    name: str
    arguments: dict[str, Any]
    result: ToolResult


class Entry(BaseModel):
    """A message or a tool call. A turn is a user's message and all that the agent does in reply, counted from 1."""

    turn: int
    role: Literal["system", "user", "agent", "tool"]
    text: str = ""
    tool: ToolUse | None = None


Outcome = Literal["completed", "agent_failure", "missing"]


class Transcript(BaseModel):
    """What happened in one trial: its messages and tool calls, and how it ended."""

    entries: list[Entry] = []
    outcome: Outcome = "completed"
    """`missing` is never stored: it stands in for a planned trial that has no result."""
    end_reason: str = "answered"
    """Why it ended. For an agent's failure, the kind of failure; for a missing trial, `ROLE: FAULT` or `not_run`."""
    detail: str = ""
    tools_observed: bool = True
    """False when the agent had no way to use the sandbox, so that its actions cannot be checked."""
    data: dict[str, Any] = {}
    """What the track or an answers file adds."""

    @property
    def answer(self) -> str:
        """The agent's last message."""
        return next((entry.text for entry in reversed(self.entries) if entry.role == "agent"), "")
