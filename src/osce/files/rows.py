"""A table that has been read, and its rows."""

from __future__ import annotations

import json
import math
import re
from dataclasses import dataclass, field
from typing import Any

from osce.core.errors import InputError
from osce.files.escaping import BrokenCell
from osce.files.names import normalise
from osce.files.numbers import AmbiguousNumber, ShownNumber, decimal_marks, parse_number
from osce.files.text import FilePath

_YES = frozenset({"true", "t", "yes", "y", "1", "x", "✓", "✔", "ja", "wahr", "oui", "vrai", "si", "verdadero", "是"})
_NO = frozenset({"false", "f", "no", "n", "0", "✗", "✘", "nein", "falsch", "non", "faux", "falso", "否"})


@dataclass
class Table:
    file: FilePath
    sheet: str | None
    columns: list[str]
    """Canonical names for the columns that were asked for, and normalised names for the others."""
    rows: list[Row] = field(default_factory=list)
    decimal: str | None = None
    """The decimal mark that the file's format implies, if any."""
    delimiter: str = ""
    titles: dict[str, str] = field(default_factory=dict)
    """What the file itself calls each column."""
    _marks: dict[str | None, set[str]] = field(default_factory=dict, repr=False, compare=False)

    def _decimal_for(self, column: str, text: str) -> str | None:
        """What settles an ambiguous number: its column, then the format, then the other columns."""
        if column not in self._marks:
            self._marks[column] = decimal_marks(row.cells.get(column) for row in self.rows)
        marks = self._marks[column]
        if not marks:
            if self.decimal and self.decimal in text:
                return self.decimal
            if None not in self._marks:
                self._marks[None] = decimal_marks(cell for row in self.rows for cell in row.cells.values())
            marks = self._marks[None]
        return next(iter(marks)) if len(marks) == 1 else None


@dataclass(slots=True)
class Row:
    place: str
    cells: dict[str, Any]
    """By column: text, with "" for a blank, or the number, flag, list or object that a typed format held."""
    table: Table = field(repr=False, compare=False)

    def error(self, problem: str, fix: str = "") -> InputError:
        return InputError(problem, file=self.table.file, place=self.place, fix=fix)

    def value(self, name: str) -> Any:
        """The cell as it is, unless it holds a spreadsheet's error."""
        cell = self.cells.get(name, "")
        if isinstance(cell, BrokenCell):
            raise self.error(f"column {name!r} holds {cell}", "Put the value in that cell, and save the file again.")
        return cell

    def text(self, name: str) -> str:
        """The cell as text, or "" if it is blank or the column is absent."""
        if type(cell := self.cells.get(name, "")) is str:
            return cell
        cell = self.value(name)
        if isinstance(cell, bool | list | dict):
            return json.dumps(cell, ensure_ascii=False, default=str)
        return str(cell)

    def differ(self, name: str, other: str) -> bool:
        """Whether the `other` column says something here that this one does not."""
        own, rival = (str(self.cells.get(column, "")).casefold() for column in (name, other))
        return rival not in ("", own)

    def number(self, name: str) -> float | None:
        """The cell as a finite number, or None if it is blank."""
        cell = self.value(name)
        if isinstance(cell, ShownNumber):
            return cell.value
        if isinstance(cell, float) and math.isfinite(cell):
            return float(cell)
        if not (text := self.text(name)):
            return None
        try:
            try:
                return parse_number(text, None if isinstance(cell, str) else ".")
            except AmbiguousNumber:
                return parse_number(text, self.table._decimal_for(name, text))
        except AmbiguousNumber as error:
            fix = f"Write {re.sub('[.,]', '', text)} for the larger, or {text}0 for the smaller."
            raise self.error(f"in column {name!r}, {error}", fix) from None
        except ValueError as error:
            fix = "Write a number such as 3 or -0.5, or leave the cell blank."
            raise self.error(f"in column {name!r}, {error}", fix) from None

    def integer(self, name: str) -> int | None:
        if re.fullmatch("-?[0-9]{1,100}", text := self.text(name)):
            return int(text)  # exact, where a float would round
        if (number := self.number(name)) is None:
            return None
        if not number.is_integer():
            raise self.error(f"in column {name!r}, {text!r} is not a whole number", "Write one such as 1 or 2.")
        return int(number)

    def flag(self, name: str) -> bool | None:
        """The cell as yes or no, or None if it is blank."""
        if not (text := self.text(name)):
            return None
        word = normalise(text) if text.isalpha() else re.sub(r"[.,]0+\Z", "", text)
        if word not in _YES | _NO:
            raise self.error(f"in column {name!r}, {text[:60]!r} is neither yes nor no", "Write yes or no.")
        return word in _YES
