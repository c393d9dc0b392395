"""What a juror is sent."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from osce.core.cases import Criterion
from osce.core.chat import Message, Request
from osce.core.protocols import GradingMaterial
from osce.core.transcript import Entry

VERSION = 2
"""Of the prompt. A run keeps the one that its jury began with, so that all its verdicts answer the same question."""
LONGEST_QUOTE = 160
LONGEST_REASON = 240
_JSON = json.JSONEncoder(ensure_ascii=False)
_OPENING = "Grade the transcript that follows these criteria.\n\n"


@cache
def instructions(version: int = VERSION) -> str:
    name = "instructions.txt" if version == VERSION else f"instructions_v{version}.txt"
    return files("osce.jury").joinpath(name).read_text(encoding="utf-8").strip()


def evidence(material: GradingMaterial) -> str:
    """The background and the whole transcript. Each entry is one line of JSON, so its text cannot pose as a heading."""
    parts = [f"# {title}\n{text}" for title, text in material.background.items()]
    lines = (_JSON.encode(_line(entry, material.user)) for entry in material.entries)
    return "\n\n".join([*parts, "# Transcript\n" + "\n".join(lines)])


def request(
    material: GradingMaterial,
    shown: str,
    asked: Mapping[str, Criterion],
    remark: str = "",
    *,
    one_of_several: bool = False,
) -> Request:
    """What other calls share comes first, since a vendor can cache only the start of a prompt.

    That is the criteria, unless this is one of several calls on the same transcript and the transcript is longer.
    """
    lines = ["# Criteria", *(listed(label, criterion) for label, criterion in asked.items())]
    common = 0 if remark else sum(criterion.in_every_case for criterion in asked.values())
    shared = "\n".join(lines[: 1 + common]) if common else ""
    if faults := [label for label, criterion in asked.items() if criterion.avoid]:
        lines.append(f"\nThese describe faults: {', '.join(faults)}")
    criteria = "\n".join([*lines, f"\n{remark}"]).strip()
    if one_of_several and len(shown) > len(shared):
        user = Message("user", f"{shown}\n\n{criteria}", shared=len(shown))
    else:
        user = Message("user", f"{_OPENING}{criteria}\n\n{shown}", shared=len(_OPENING + shared) if shared else 0)
    return Request([Message("system", f"{instructions()}\n\n{material.guidance}".strip()), user], schema=SCHEMA)


def listed(label: str, criterion: Criterion) -> str:
    return f"{label}: {' '.join(criterion.text.split())}{' (if it arises)' if criterion.conditional else ''}"


def _line(entry: Entry, user: str) -> dict[str, Any]:
    if use := entry.tool:
        return {"turn": entry.turn, "tool": use.name, "arguments": use.arguments, "result": use.result.content}
    return {"turn": entry.turn, {"user": user, "agent": "assistant"}.get(entry.role, entry.role): entry.text}


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


_TEXT = {"type": "string"}
_VERDICT = {"type": "string", "enum": ["met", "not_met", "not_applicable"]}
_ROW = strict_object({"id": _TEXT, "quote": _TEXT, "verdict": _VERDICT, "reason": _TEXT})

SCHEMA = strict_object({"verdicts": {"type": "array", "items": _ROW}})
"""Flat and without limits, since vendors refuse complex schemas. It never varies, since they cache it as a prefix."""


def exact_schema(asked: Mapping[str, Criterion]) -> dict[str, Any]:
    """The same shape with every id in its place. An embedded model can take it, and a small one needs it."""
    rows = [
        strict_object(
            {
                "id": {"const": label},
                "quote": _TEXT | {"maxLength": LONGEST_QUOTE},
                "verdict": _VERDICT if criterion.conditional else _VERDICT | {"enum": ["met", "not_met"]},
                "reason": _TEXT | {"maxLength": LONGEST_REASON},
            }
        )
        for label, criterion in asked.items()
    ]
    return strict_object({"verdicts": {"type": "array", "prefixItems": rows}})
