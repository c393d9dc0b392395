"""Reads a question's options, and works out how a file's keys name them."""

from __future__ import annotations

import ast
import json
import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase as LETTERS
from typing import Any

from osce.core.errors import InputError
from osce.core.patterns import compiled_on_use
from osce.files import FilePath, Row

Readings = dict[str, tuple[int, ...]]
"""The positions that one key stands for, under each key format that fits it."""

_MARKS = (r"(?:^\s*|(?<=\n)[^\S\n]*)[(（]?{}(?:[).．、:：）]\s*|\s+)", r"(?:^|(?<=[\s;,|；]))[(（]?{}[).．、:：）]\s*")
_PATTERNS = [[compiled_on_use(mark.format(letter)) for letter in LETTERS] for mark in _MARKS]
_LABELS = (list(LETTERS), list(map(str, range(26))), list(map(str, range(1, 27))))
_NUMBERS = re.compile(r"\d{1,2}(?:\.0)?(?:[,; ]+\d{1,2})*")
_SEPARATORS = re.compile(r"\s*(?:[,;，、/|&+]|\band\b|\s)\s*")


def as_data(cell: Any) -> Any:
    """A list or an object that a flat file holds as JSON or as Python's text for it."""
    if isinstance(cell, str) and cell[:1] + cell[-1:] in ("[]", "{}"):
        # NumPy prints a list without commas, which Python would read as one long string.
        for parse in (json.loads, lambda text: ast.literal_eval(re.sub(r"(['\"])\s+(['\"])", r"\1, \2", text))):
            try:
                return parse(cell)
            except (ValueError, SyntaxError, TypeError, RecursionError):
                continue
    return cell


def read_options(row: Row, columns: Sequence[str]) -> list[str]:
    """The texts of options A, B and so on. Empty for a question without options."""
    found = _from_cell(row, as_data(row.value(columns[0]))) if len(columns) == 1 else [row.text(c) for c in columns]
    options = ["" if text is None else str(text).strip() for text in found]
    while options and not options[-1]:
        options.pop()
    if "" in options[:26]:
        raise row.error(
            f"option {LETTERS[options.index('')]} is blank", "Fill it in, or close the gap and correct the key."
        )
    if len(options) == 1 or len(options) > 26:
        raise row.error(
            f"{len(options)} option(s) can be read, and a question takes 2 to 26",
            "Give each option a column, or a line of its own that starts with its letter.",
        )
    return options


def split_marked(text: str) -> tuple[str, list[str]]:
    """What comes before "A. ... B. ...", and those options."""
    for patterns in _PATTERNS:
        marks: list[re.Match[str]] = []
        for pattern in patterns:
            found = list(pattern.finditer(text, marks[-1].end() if marks else 0))
            if not found:
                break
            # A question may itself open with "A patient", so the list starts at the last A that a B follows.
            last_b = -1 if marks else max((mark.start() for mark in patterns[1].finditer(text)), default=-1)
            later = [mark for mark in found if mark.end() <= last_b]
            marks.append(later[-1] if not marks and later else found[0])
        if len(marks) > 1:
            ends = [mark.start() for mark in marks[1:]] + [len(text)]
            options = [text[mark.end() : end].strip(" \n;,|；") for mark, end in zip(marks, ends, strict=True)]
            return text[: marks[0].start()].strip(), options
    return text, []


def _from_cell(row: Row, cell: Any) -> list[Any]:
    if isinstance(cell, list) and cell and all(isinstance(item, dict) for item in cell):
        labels = [item.get("key", item.get("label", letter)) for item, letter in zip(cell, LETTERS, strict=False)]
        cell = {"label": labels, "text": [item.get("value", item.get("text")) for item in cell]}
    if isinstance(cell, dict):
        if isinstance(cell.get("label"), list) and isinstance(cell.get("text"), list):
            cell = dict(zip(cell["label"], cell["text"], strict=False))
        named = {str(label).strip("(). ").upper(): text for label, text in cell.items()}
        for labels in _LABELS:
            if named.keys() == set(labels[: len(cell)]):
                return [named[label] for label in labels[: len(cell)]]
        raise row.error(f"the options are labelled {', '.join(named)[:60]}", "Label them A, B, C and so on.")
    if isinstance(cell, list):
        marks = [patterns.match(str(text)) for patterns, text in zip(_PATTERNS[1], cell, strict=False)]
        return [mark.string[mark.end() :] for mark in marks if mark] if all(marks) and len(cell) <= 26 else cell
    text = str(cell).replace("\\n", "\n")
    before, options = split_marked(text)
    if options and not before:
        return list(options)
    return list(text.split(next((mark for mark in "\n|;" if mark in text), "\n")))


def key_readings(key: Any, options: Sequence[str]) -> Readings:
    key = as_data(key) if key not in options else key
    parts = [str(part).strip() for part in key] if isinstance(key, list) else [str(key).strip()]
    found: Readings = {}
    if worded := [at for part in parts if (at := position_of(part, options)) is not None]:
        found |= {"text": tuple(sorted(set(worded)))} if len(worded) == len(parts) else {}
    joined = ",".join(parts)
    if _NUMBERS.fullmatch(joined):
        numbers = sorted({int(number) for number in re.split("[,; ]+", joined.removesuffix(".0").replace(".0", ""))})
        for base in (0, 1):
            if base <= numbers[0] and numbers[-1] - base < len(options):
                found[f"from-{base}"] = tuple(number - base for number in numbers)
    elif letters := _letters(joined, options):
        found["letter"] = tuple(sorted(map(LETTERS.index, letters)))
    return found


def position_of(text: str, options: Sequence[str]) -> int | None:
    if text in options:
        return options.index(text)
    folded = text.casefold().rstrip(".。")
    return next((at for at, option in enumerate(options) if option.casefold().rstrip(".。") == folded), None)


def _letters(key: str, options: Sequence[str]) -> str:
    allowed = set(LETTERS[: len(options)])
    if key in allowed:
        return key
    both = re.fullmatch(r"\(?([A-Z])[).．、:]\s*(.+)", key)
    if both and both[1] in allowed and position_of(both[2], options) == LETTERS.index(both[1]):
        return both[1]
    bare = re.sub(r"(?i)^(?:option|choice|op)[ _]?|[().（）]", "", key)
    letters = _SEPARATORS.sub("", bare).upper()
    # Letters that run together are in order, or they are a word: "CAD", "bed".
    word = len(bare) > 1 and bare.isalpha() and list(letters) != sorted(letters)
    return letters if set(letters) <= allowed and len(set(letters)) == len(letters) and not word else ""


def settle_format(readings: Sequence[Readings], file: FilePath) -> str:
    """The key format that fits most questions. If two fit equally and mean different things, the user must say."""
    fits = Counter(name for found in readings for name in found)
    best = [name for name in ("letter", "text", "from-0", "from-1") if fits[name] == max(fits.values(), default=0)]
    if any(len({found.get(name) for name in best}) > 1 for found in readings):
        meanings = {
            "letter": "letters",
            "text": "the options' own text",
            "from-0": "positions counted from 0",
            "from-1": "positions counted from 1",
        }
        raise InputError(
            f"the keys could be {' or '.join(meanings[name] for name in best)}, and no row settles it",
            file=file,
            fix=f"Say which with {' or '.join(f'--key-format {name}' for name in best)}.",
        )
    return best[0]
