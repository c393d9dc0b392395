"""Makes a model's words fit to pass on: no reasoning, and nothing that cannot be encoded."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any

from osce.core.chat import Request, ToolCall
from osce.core.hashing import short_hash
from osce.core.patterns import compiled_on_use

_NAMES = ("think", "thinking", "thought", "reasoning", "reflection", "scratchpad", "seed:think", "mm:think")
_OPENED_BY = {
    **{f"</{name}>": f"<{name}>" for name in _NAMES},
    "[/think]": "[think]",
    "◁/think▷": "◁think▷",
    "<|end_of_thought|>": "<|begin_of_thought|>",
    "<|end_thinking|>": "<|start_thinking|>",
    "<unused95>": "<unused94>",  # MedGemma
    "<channel|>": "<|channel>",
}
_TAG = compiled_on_use("|".join(map(re.escape, [*_OPENED_BY, *_OPENED_BY.values()])), re.IGNORECASE | re.ASCII)
_TAG_STARTS = ("<", "◁", "[/", "[t", "[T")
"""Far quicker to look for than the tags themselves."""
_WRAPPER = compiled_on_use(r"<\|(?:begin|end)_of_solution\|>|<\|(?:START|END)_RESPONSE\|>")
_CHANNEL = compiled_on_use(
    r"<\|channel\|>(\w+)(.*?)<\|message\|>(.*?)(?=<\|(?:end|return|call|start|channel)\|>|\Z)", re.DOTALL
)
# Harmony as a server prints it once the special tokens are dropped, and HuatuoGPT-o1's headings.
_FLAT_HARMONY = compiled_on_use(r"analysis(?=[A-Z]).*?(?:assistantfinal|\Z)|analysis.*?assistantfinal", re.DOTALL)
_HEADED = compiled_on_use(r"## Thinking\n.*?(?:## Final Response|\Z)", re.DOTALL)
_ESCAPE = compiled_on_use(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f][0-9a-f]{2})", re.IGNORECASE)


def clean(text: str) -> str:
    """Replace lone surrogates, which JSON can carry and UTF-8 cannot."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def clean_json(text: str) -> str:
    """The same for JSON text, where an escape would become a lone surrogate when parsed."""
    text = clean(text)
    return _ESCAPE.sub(lambda match: r"\ufffd" if match[1] else match[0], text) if "\\u" in text else text


def plain(value: Any) -> Any:
    """A JSON value with no lone surrogate."""
    return json.loads(clean_json(json.dumps(value)))


def spoken(text: str) -> str:
    """What a model said, without its reasoning. Reasoning that never ends leaves nothing."""
    text = clean_json(text).strip()
    if match := _FLAT_HARMONY.match(text) or _HEADED.match(text):
        text = text[match.end() :].strip()
    if "<|" not in text and not (any(map(text.__contains__, _TAG_STARTS)) and _TAG.search(text)):
        return text
    if _is_json(text):  # a juror may quote a tag
        return text
    if "<|channel|>" in text:
        said = (m[3] for m in _CHANNEL.finditer(text) if m[1] == "final" or (m[1] == "commentary" and not m[2].strip()))
        return "\n".join(said).strip()
    return _WRAPPER.sub("", _outside_tags(text)).strip()


def _outside_tags(text: str) -> str:
    kept: list[str] = []
    inside: set[str] = set()
    position = 0
    for tag in _TAG.finditer(text):
        name = tag[0].lower()
        if name not in _OPENED_BY:
            if not inside:
                kept.append(text[position : tag.start()])
            inside.add(name)
        elif inside:
            inside.discard(_OPENED_BY[name])
        else:  # the chat template opened the block, so all before this was reasoning
            kept.clear()
        position = tag.end()
        if not inside and _is_json(text[position:].strip()):
            break
    return "".join(kept) + ("" if inside else text[position:])


def _is_json(text: str) -> bool:
    try:
        return text.startswith("{") and isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


def sendable_arguments(arguments: str) -> str:
    """Servers refuse a history whose arguments are not a JSON object, so malformed ones go back wrapped in one."""
    if _is_json(arguments.strip()):
        return arguments
    return json.dumps({"malformed": arguments}) if arguments.strip() else "{}"


def tool_calls(found: Iterable[tuple[Any, str, Any]], request: Request) -> tuple[ToolCall, ...]:
    """Calls from (id, name, arguments). A missing or repeated id is replaced by one that depends on its place."""
    calls: list[ToolCall] = []
    for index, (given, name, arguments) in enumerate(found):
        if not isinstance(arguments, str):
            arguments = json.dumps({} if arguments is None else arguments, ensure_ascii=False)
        identifier = clean(str(given or ""))
        if not identifier or any(call.id == identifier for call in calls):
            # Nine letters and digits is the one form that Mistral's templates accept.
            identifier = short_hash([len(request.messages), index, name])[:9]
        calls.append(ToolCall(identifier, clean(name).partition("<|")[0], clean_json(arguments).strip() or "{}"))
    return tuple(calls)
