"""A quick look at the names in a file, by which a track recognises its own formats."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from osce.core.errors import InputError
from osce.files import limits
from osce.files.data import read_data, sniff
from osce.files.delimited import split
from osce.files.names import normalise
from osce.files.tables import read_records
from osce.files.text import FilePath, check_size, open_text, read_text
from osce.files.workbook import read_sheets

_RECORDS = 5
_ROWS = 10
_HEAD = limits.MB // 4
_JSON_TOKEN = re.compile(r'"((?:[^"\\]++|\\.)*+)"(\s*:)?|[{}]')
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_LOOSE_KEY = re.compile(r"""^[ \t\[-]*["']?(\w[\w -]{0,80})["']?\s*[:=\]]""", re.MULTILINE)


def peek(path: FilePath) -> frozenset[str]:
    """The normalised keys or column names near the top of a file. Empty if it cannot be read.

    A file with a syntax error still shows its keys, so that the track that knows them can report the error.
    """
    try:
        return _peek(Path(path), check_size(path))
    except InputError:
        return frozenset()


def check_readable(path: FilePath) -> str:
    """For a file that `peek` shows nothing known in: raise its own fault, such as a limit, if it has one.

    Otherwise, say where a table's header was looked for, if it may lie further down.
    """
    kind = sniff(path)
    if kind == "xlsx":
        longest = max(map(len, read_sheets(path).values()), default=0)
    elif kind == "csv":
        longest = read_text(path).count("\n")
    else:
        for _ in read_records(path):
            pass
        return ""
    return f"A table is recognised by a header in its first {_ROWS} filled rows." if longest > _ROWS else ""


@lru_cache(maxsize=256)
def _peek(path: FilePath, version: tuple[str, int, int]) -> frozenset[str]:
    names: set[str] = set()
    for name in {name for name in _names(path, size=version[2]) if isinstance(name, str)}:
        if len(name) < 200:
            names |= {normalise(name), normalise(re.split(r"[(\[]", name)[0])}
    return frozenset(names - {""})


def _names(path: FilePath, size: int) -> Iterable[Any]:
    kind = sniff(path)
    if kind == "xlsx":
        sheets = read_sheets(path, rows=limits.HEADER_ROWS).values()
        return [cell for lines in sheets for _, cells in lines[:_ROWS] for cell in cells]
    if kind == "parquet":
        return _keys([record for _, record in islice(read_records(path), _RECORDS)])
    with open_text(path) as stream:
        head = stream.read(_HEAD)
    if kind in ("json", "jsonl") and (kind == "jsonl" or size > 8 * limits.MB):
        return _json_keys(head)
    found: list[Any] = []
    try:
        if kind != "csv":
            return _keys(read_data(path))
        for _, cells in islice(split(head, path, lambda _: 0)[1], _ROWS):
            found += cells
    except InputError:
        if kind != "csv":
            return _json_keys(head) if kind == "json" else _LOOSE_KEY.findall(head)
    return found


def _keys(value: Any, levels: int = 3) -> Iterator[str]:
    if isinstance(value, list):
        for item in value[:_RECORDS]:
            yield from _keys(item, levels)
    elif isinstance(value, dict) and levels:
        for key, item in islice(value.items(), 200):
            yield key
            yield from _keys(item, levels - 1)


def _json_keys(head: str) -> Iterator[str]:
    """Keys in the first three levels of JSON that may be cut short or faulty."""
    depth = 0
    for token in _JSON_TOKEN.finditer(head):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[2] and depth <= 3:
            yield _ESCAPE.sub(lambda code: chr(int(code[1], 16)), token[1]) if "\\" in token[1] else token[1]
