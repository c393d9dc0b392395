"""Which column holds what. Only the question, its context and its options are ever sent to an agent."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from osce.core.errors import InputError, suggest
from osce.files import Row, Table, normalise
from osce.tracks.qa.loading.lettered import key_readings, read_options


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


ALIASES = {
    "id": _names("case_id id question_id qid item_id pubid pmid row_number case uid 编号 题号"),
    "question": _names(
        "question question_text stem question_stem sent1 query prompt input vignette current_problem problem "
        "问题 题目 题干"
    ),
    "context": _names("context contexts patient_note passage abstract vignette case_description scenario 背景"),
    "options": _names("options choices option answer_choices answer_options 选项"),
    "key": _names(
        "key answer_key answer_idx answer_index cop correct_option correct_choice correct_answer correct_answers "
        "final_decision ground_truth_answer ground_truth free_form_answer gold_answer reference_answer expected_answer "
        "correct_triage gold_triage answer answers gold gold_label triage triage_level label target expected reference "
        "correct correct_diagnosis 正确答案 参考答案 答案"
    ),
    "accepted": _names("accepted accepted_answers aliases synonyms"),
    "low": _names("lower_limit lower_bound"),
    "high": _names("upper_limit upper_bound"),
    "tolerance": _names("tolerance"),
    "explanation": _names("explanation exp ground_truth_explanation long_answer rationale 解析"),
    "family": _names("family note_id"),
    "subject": _names("subject subject_name specialty speciality clinical_department department 科室"),
    "topic": _names("topic topic_name"),
    "split": _names("split"),
}
"""Each field's usual names."""

_DECISIVE = ("id", "question", "context", "options", "key", "accepted", "low", "high")
"""Taking the wrong column for one of these changes a score."""
_PUBLISHED_PAIRS = {
    ("answer_idx", "answer"),
    ("answer_index", "answer"),
    ("correct_triage", "correct_diagnosis"),
    ("correct_triage", "correct"),
}
"""MedQA's two columns are compared row by row as they are read, and Levine's others are no triage level."""

DETAILS = "additional_details"
_LETTERED = ("option_", "option", "op", "choice_", "answer_", "选项", "选项_", "")
_NUMBERED = ("option_", "option", "op", "choice_", "choice", "ending", "answer_", "选项")
_SERIES = [[prefix + letter for letter in ascii_lowercase] for prefix in _LETTERED] + [
    [f"{prefix}{number}" for number in range(first, 26 + first)] for prefix in _NUMBERED for first in (0, 1)
]


@dataclass(frozen=True)
class Layout:
    """The columns of one table, by the field that they fill."""

    fields: Mapping[str, list[str]]
    spare: list[str]

    def name(self, field: str) -> str:
        """The field's first column, or "" (which reads as blank) if it has none."""
        return next(iter(self.fields.get(field, ())), "")

    def text(self, row: Row, field: str) -> str:
        """The field's cells, as paragraphs."""
        if not (names := self.fields.get(field)):
            return ""
        cells = [row.value(name) for name in names]
        if len(cells) == 1 and isinstance(cells[0], str):
            return cells[0].strip()
        parts = (part for cell in cells for part in (cell if isinstance(cell, list) else [cell]))
        return "\n\n".join(filter(None, (str(part).strip() for part in parts if part is not None)))


def header_names(mapping: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Every name that marks a row as the header."""
    known = [name for names in ALIASES.values() for name in names]
    mapped = [normalise(part) for value in mapping.values() for part in (value, *value.split(","))]
    return dict.fromkeys(filter(None, [*known, *mapped]), ())


def find_layout(table: Table, mapping: Mapping[str, str], warnings: list[str]) -> Layout:
    fields = {field: _mapped(table, field, value) for field, value in mapping.items()}
    free = [name for name in table.columns if not any(name in names for names in fields.values())]
    for field, aliases in ALIASES.items():
        if field not in fields:
            found = [name for name in aliases if name in free][:1]
            if field == "options":
                found = found or _option_series(free)
            if field == "question" and found and DETAILS in free:
                found.append(DETAILS)
            fields[field], free = found, [name for name in free if name not in found]
    for field in ("question", "key"):
        if not fields[field]:
            raise InputError(
                f"no column holds the {field} (found: {', '.join(name[:30] for name in table.columns[:20])})",
                file=table.file,
                fix=f"Call it {field!r}, or name it with --column {field}=NAME.",
            )
    layout = Layout(fields, free)
    for field in _DECISIVE:
        if field not in mapping and fields[field]:
            for other in (name for name in free if name in ALIASES[field]):
                _check_rival(table, layout, field, other, warnings)
    return layout


def _check_rival(table: Table, layout: Layout, field: str, other: str, warnings: list[str]) -> None:
    """Two columns that could be one field must agree, unless one of them has the field's own name."""
    name = layout.name(field)
    if (name, other) in _PUBLISHED_PAIRS:
        return
    differing = (row for row in table.rows if row.differ(name, other))
    row = next((row for row in differing if field != "key" or not _same_option(row, layout, name, other)), None)
    if row is None:
        return
    if name != {"id": "case_id"}.get(field, field) and not (field == "options" and len(layout.fields[field]) > 1):
        raise row.error(
            f"columns {name!r} and {other!r} could each be the {field}, and they differ",
            f"Say which with --column {field}={name} or --column {field}={other}.",
        )
    warnings.append(f"The {field} is read from {name!r}. If {other!r} is meant, add --column {field}={other}.")


def _same_option(row: Row, layout: Layout, *columns: str) -> bool:
    """As when one column gives the key's letter and the other its text."""
    try:
        options = read_options(row, layout.fields["options"]) if layout.fields["options"] else []
    except InputError:
        return True  # the row's own fault is reported when it is read
    first, second = (set(key_readings(row.cells.get(name, ""), options).values()) for name in columns)
    return bool(first & second)


def _mapped(table: Table, field: str, value: str) -> list[str]:
    if field not in ALIASES:
        raise InputError(f"--column has no field {field!r}", fix=suggest(field, ALIASES))
    spelt = {name.replace("_", ""): name for name in table.columns}
    parts = (
        [value] if normalise(value).replace("_", "") in spelt else [part for part in value.split(",") if part.strip()]
    )
    if len(parts) > 1 and field not in ("question", "context", "options", "explanation"):
        raise InputError(f"--column {field} takes one column, not {value!r}", fix="Name one.")
    for part in parts:
        if normalise(part).replace("_", "") not in spelt:
            raise InputError(
                f"there is no column {part!r}", file=table.file, fix=suggest(normalise(part), table.columns)
            )
    return [spelt[normalise(part).replace("_", "")] for part in parts]


def _option_series(columns: list[str]) -> list[str]:
    for series in _SERIES:
        count = next((at for at, name in enumerate(series) if name not in columns), len(series))
        if count >= 2:
            return series[:count]
    return []
