"""The chat-completions format, shared by servers and the embedded model."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from osce.core.chat import Finish, Message, Reply, Request, ToolSpec, Usage
from osce.core.remembering import by_identity
from osce.models.adapters.failures import failure, filtered_or_raise
from osce.models.adapters.text import plain, sendable_arguments, spoken, tool_calls

_FINISH: dict[str, Finish] = {
    "length": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "content_filter": "filtered",
    "safety": "filtered",
    "refusal": "refused",
}
# A conversation's earlier calls are sent again at every turn.
_sendable = lru_cache(maxsize=4096)(sendable_arguments)


def write_tools(tools: Sequence[ToolSpec]) -> list[dict[str, Any]]:
    return [
        {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
        for t in tools
    ]


def write_prompt(request: Request) -> dict[str, Any]:
    """The messages and the schema."""
    body: dict[str, Any] = {"messages": _messages(request.messages)}
    if request.schema is not None:
        schema = {"name": "reply", "schema": request.schema, "strict": _is_strict(request.schema)}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    return body


def is_strict(schema: Any) -> bool:
    """Whether every object requires all its fields and allows no others. OpenAI refuses `strict` otherwise."""
    if not isinstance(schema, dict):
        return True
    fields = schema.get("properties", {})
    if (fields or schema.get("type") == "object") and (
        schema.get("additionalProperties") is not False or len(schema.get("required", ())) != len(fields)
    ):
        return False
    inner = (*fields.values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ()), schema.get("items"))
    return all(map(is_strict, inner))


_is_strict = by_identity(is_strict)


def _messages(messages: Sequence[Message]) -> list[dict[str, Any]]:
    written: list[dict[str, Any]] = []
    for message in messages:
        if message.role == "system" and len(written) == 1 and written[0]["role"] == "system":
            written[0]["content"] += f"\n\n{message.text}"  # many chat templates allow only one
            continue
        item: dict[str, Any] = {"role": message.role, "content": message.text}
        if message.role == "tool":
            item["tool_call_id"] = message.tool_call_id
        elif message.tool_calls or message.state:
            state = dict(message.state) if isinstance(message.state, dict) else {}
            extras = state.pop("extra_content", {})
            item.update(state)
            if message.tool_calls:
                item["tool_calls"] = [
                    {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": _sendable(c.arguments)}}
                    | ({"extra_content": extras[c.id]} if c.id in extras else {})
                    for c in message.tool_calls
                ]
        written.append(item)
    return written


def read_reply(data: Any, request: Request) -> Reply:
    """The reply in a successful response, which may yet hold an error."""
    try:
        if data.get("error") or data.get("object") == "error":
            return filtered_or_raise(200, json.dumps(data), {}, request)
        choice = data["choices"][0]
        reason = str(choice.get("finish_reason")).lower()
        if choice.get("error") or reason in ("error", "abort", "insufficient_system_resource"):
            return filtered_or_raise(200, json.dumps(choice.get("error") or f"finish reason {reason}"), {}, request)
        finish = _FINISH.get(reason, "stop")
        message = choice["message"] if finish == "stop" else choice.get("message") or {}
        return _reply(message, finish, _usage(data.get("usage")), request)
    except (AttributeError, LookupError, TypeError):
        raise failure("unavailable", f"not a chat completion: {json.dumps(data)}", billed=True) from None


def _reply(message: dict[str, Any], finish: Finish, usage: Usage, request: Request) -> Reply:
    text, refusal = message.get("content"), message.get("refusal")
    if isinstance(text, list):
        refusal = refusal or "".join(part["refusal"] for part in text if part.get("type") == "refusal")
        text = "".join(part["text"] for part in text if part.get("type") in ("text", "output_text"))
    if refusal:
        return Reply(spoken(refusal), finish="refused", usage=usage)
    found = message.get("tool_calls") or ()
    calls = tool_calls(((c.get("id"), c["function"]["name"], c["function"].get("arguments")) for c in found), request)
    # OpenRouter's signed reasoning always returns; plain reasoning and Gemini's signatures only with tool calls.
    names = ("reasoning_details", "reasoning_content", "reasoning") if calls else ("reasoning_details",)
    state = {name: message[name] for name in names if message.get(name)}
    if extras := {c.id: raw["extra_content"] for c, raw in zip(calls, found, strict=True) if raw.get("extra_content")}:
        state["extra_content"] = extras
    return Reply(spoken(text) if text is not None else "", calls, finish, usage, plain(state) if state else None)


def _count(source: Any, name: str) -> int | None:
    value = source.get(name) if isinstance(source, dict) else None
    return int(value) if type(value) in (int, float) and value is not None and 0 <= value < 2**40 else None


def _usage(usage: Any) -> Usage:
    read, written = _count(usage, "prompt_tokens"), _count(usage, "completion_tokens")
    if not read and not written:  # some gateways fill in zeros for what they do not know
        return Usage()
    if read is not None and written is not None:
        # Gemini's and xAI's counts leave reasoning out of the completion, but not out of the total.
        written = max(written, (_count(usage, "total_tokens") or 0) - read)
    details = usage.get("prompt_tokens_details")
    cached = _count(details, "cached_tokens") or _count(usage, "prompt_cache_hit_tokens") or 0
    stored = _count(details, "cache_write_tokens") or _count(usage, "cache_creation_input_tokens") or 0
    return Usage(read, written, cached, stored)
