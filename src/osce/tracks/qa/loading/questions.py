"""Turns one table's rows into cases."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from string import ascii_uppercase as LETTERS
from typing import Any

from osce.core.errors import InputError
from osce.files import Row, Table
from osce.tracks.qa.asking import wording_for
from osce.tracks.qa.loading.columns import Layout, find_layout
from osce.tracks.qa.loading.lettered import (
    Readings,
    key_readings,
    position_of,
    read_options,
    settle_format,
    split_marked,
)
from osce.tracks.qa.loading.unlettered import Keys
from osce.tracks.qa.options import QaOptions

LONGEST_TAG = 120
_NAMED_TAGS = ("subject", "topic", "split")
# Long columns of the published sets that are rightly kept from the agent.
_WITHHELD = {"answer", "correct_answer", "relevant_entities", "sources", "must_have", "nice_to_have"}


@dataclass(slots=True)
class Draft:
    """A case before its id and family are settled."""

    row: Row
    position: int
    id: str = ""
    family: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    readings: Readings = field(default_factory=dict)


class QuestionTable:
    def __init__(self, table: Table, split: str, options: QaOptions, warnings: list[str]) -> None:
        """`split` is the one that the file's name states, if any."""
        self.table, self.split, self.options, self.warnings = table, split, options, warnings
        self.layout: Layout = find_layout(table, options.column, warnings)
        self.skipped: list[InputError] = []
        self._tagged = self._tag_columns()

    def drafts(self) -> list[Draft]:
        drafts = [Draft(row, position) for position, row in enumerate(self.table.rows, 1)]
        if wanted := self.options.split.casefold():
            drafts = [draft for draft in drafts if self.split_of(draft.row).casefold() == wanted]
        self._for_each(drafts, self._read)
        self._key_options([draft for draft in drafts if draft.fields.get("options")])
        if others := [draft for draft in drafts if draft.fields and "key" not in draft.fields]:
            self._key_others(others)
        return [draft for draft in drafts if draft.fields]

    def split_of(self, row: Row) -> str:
        return row.text(self.layout.name("split")) or self.split

    def _for_each(self, drafts: Iterable[Draft], step: Callable[[Draft], None]) -> None:
        """A row that the step refuses is an error, or is left out under --skip-bad-rows."""
        for draft in drafts:
            try:
                step(draft)
            except InputError as error:
                if not self.options.skip_bad_rows:
                    fix = f"{error.fix} Or leave out such rows with --skip-bad-rows.".strip()
                    raise InputError(error.problem, file=error.file, place=error.place, fix=fix) from None
                draft.fields = {}
                self.skipped.append(error)

    def _read(self, draft: Draft) -> None:
        row, layout = draft.row, self.layout
        for name in ("question", "key"):
            if not layout.text(row, name):
                raise row.error(f"the {name} (column {layout.name(name)!r}) is blank", "Fill it in.")
        if any(isinstance(row.value(name), dict) for name in layout.fields["question"] + layout.fields["context"]):
            raise row.error("the question or its context is an object, which may hold the answer", "Give it as text.")
        question, options = layout.text(row, "question"), []
        if question.casefold().rstrip(":") in ("total", "totals", "grand total", "sum", "合计", "总计"):
            raise row.error("this is a row of totals, not a question", "Remove it.")
        if layout.fields["options"]:
            options = read_options(row, layout.fields["options"])
        elif re.fullmatch(r"\(?[A-H]{1,5}\)?", layout.text(row, "key")):
            stem, options = split_marked(question)
            question, options = (stem, options) if stem else (question, [])
        tags = {name: text for name, column in self._tagged.items() if (text := row.text(column))}
        draft.id, draft.family = row.text(layout.name("id")), row.text(layout.name("family"))
        draft.fields = {
            "question": question,
            "context": layout.text(row, "context"),
            "options": options,
            "explanation": layout.text(row, "explanation"),
            "tags": ({"split": self.split} if self.split else {}) | tags,
        }

    def _key_options(self, drafts: list[Draft]) -> None:
        asked = self.options.answer_type
        if drafts and (asked not in ("auto", "choice", "multi") or self.options.levels):
            raise InputError(
                "these questions have options, so they are single or multiple choice",
                file=self.table.file,
                fix="Leave out --answer-type and --levels, or set the options aside with --column options=",
            )
        self._for_each(drafts, self._read_key)
        form: str = self.options.key_format
        if form == "auto":
            form = settle_format([draft.readings for draft in drafts], self.table.file)
        self._for_each([draft for draft in drafts if draft.fields], partial(self._settle_key, form))
        # Saying which questions have several answers would give part of the key away, so all may have.
        several = asked == "multi" or any(len(draft.fields.get("key", "")) > 1 for draft in drafts)
        for draft in (draft for draft in drafts if draft.fields):
            draft.fields["kind"] = "multi" if several else "choice"

    def _read_key(self, draft: Draft) -> None:
        row, options, column = draft.row, draft.fields["options"], self.layout.name("key")
        readings = key_readings(row.value(column), options)
        text = row.text("answer") if column in ("answer_idx", "answer_index") else ""
        if text and position_of(text, options) is not None:
            agreeing = {name: at for name, at in readings.items() if position_of(text, [options[at[0]]]) == 0}
            if readings and not agreeing:
                raise row.error(f"{column!r} and 'answer' name different options", "Correct one of them.")
            readings = agreeing
        draft.readings = readings

    def _settle_key(self, form: str, draft: Draft) -> None:
        row, readings, key = draft.row, draft.readings, draft.row.text(self.layout.name("key"))
        positions = readings.get(form)
        if positions is None and len(readings) == 1 and self.options.key_format == "auto":
            positions = readings.get("letter") or readings.get("text")  # a row typed another way, with one meaning
        if key == "-1" and positions is None:
            raise row.error("the key is -1, so this split is published without its answers", "Use another split.")
        if positions is None:
            count = len(draft.fields["options"])
            raise row.error(
                f"the key {key[:60]!r} names none of the {count} options (read with --key-format {form})", "Correct it."
            )
        if len(positions) > 1 and self.options.answer_type == "choice":
            raise row.error(f"the key {key[:60]!r} names several options", "Give one, or use --answer-type multi.")
        draft.fields["key"] = "".join([LETTERS[at] for at in positions])

    def _key_others(self, drafts: list[Draft]) -> None:
        column, asked = self.layout.name("key"), self.options.answer_type
        letters = [draft for draft in drafts if re.fullmatch(r"\(?[A-E]\)?", draft.row.text(column))]
        indexed = column in ("answer_idx", "answer_index", "cop", "correct_option", "correct_choice")
        if asked in ("choice", "multi") or (asked == "auto" and indexed):
            letters = drafts
        elif asked != "auto" or self.options.levels or not (self.layout.fields["options"] or letters == drafts):
            letters = []
        self._for_each(letters, _refuse_a_letter)
        drafts = [draft for draft in drafts if draft.fields]
        keys = Keys([draft.row for draft in drafts], self.layout, self.options, self.warnings)
        self._for_each(drafts, partial(self._key_other, keys))

    def _key_other(self, keys: Keys, draft: Draft) -> None:
        draft.fields |= keys.fields(draft.row)
        question, column = draft.fields["question"], self.layout.name("key")
        if not re.search("[?？]$", question):
            implied = (text for word, text in wording_for(question).implied.items() if word in column)
            draft.fields["question"] = "\n\n".join([question, *implied])

    def _tag_columns(self) -> dict[str, str]:
        """The columns of short values, by the tag that each becomes."""
        tagged, unsent = {name: self.layout.name(name) for name in _NAMED_TAGS}, []
        for name in self.layout.spare:
            cells = [row.cells.get(name, "") for row in self.table.rows]
            if name in _WITHHELD or any(isinstance(cell, list | dict) for cell in cells):
                continue
            if all(len(str(cell)) <= LONGEST_TAG for cell in cells) or name.startswith("icd"):
                tagged.setdefault(name, name)
            else:
                unsent.append(name)
        if unsent:
            self.warnings.append(
                f"{Path(self.table.file).name}: the agent does not see {', '.join(map(repr, unsent))}. "
                f"If it should, add --column context={unsent[0]}."
            )
        return tagged


def _refuse_a_letter(draft: Draft) -> None:
    raise draft.row.error(
        "the key names an option, but the question has none",
        "Name their columns with --column options=NAME,NAME,..., or give another --answer-type.",
    )
