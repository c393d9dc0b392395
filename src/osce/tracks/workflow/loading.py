"""Reads users' cases from YAML, JSON, JSONL or a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from osce import files
from osce.core.cases import Provenance, Suite
from osce.core.errors import InputError, suggest
from osce.core.settings import Strict
from osce.tracks.workflow import content, sheets
from osce.tracks.workflow.case import WorkflowCase
from osce.tracks.workflow.options import Policy
from osce.tracks.workflow.recognising import recognises as recognises
from osce.tracks.workflow.text import holds, normalise, values


class SuiteFile(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str = ""
    version: str = "1"
    provenance: Provenance | None = None
    policy: Policy | None = None
    cases: list[Any] = Field(min_length=1)


def read_suite(path: Path, policy: Policy | None) -> Suite[WorkflowCase]:
    """`policy` serves the cases that have none. It never replaces one, since their keys rest on their own."""
    warnings: list[str] = []
    head, entries = _entries(path, warnings)
    cases: dict[str, WorkflowCase] = {}
    for place, entry in entries:
        case = _case(entry, head.policy, policy, path, place)
        if case.id in cases:
            raise InputError(f"the id {case.id!r} is used twice", file=path, place=place, fix="Give each case its own.")
        cases[case.id] = case
    if not cases:
        raise InputError("there are no cases", file=path, fix="Add one below the headings.")
    stated = {case.provenance for case in cases.values()}
    provenance = head.provenance or (stated.pop() if len(stated) == 1 else None) or Provenance()
    warnings += [warning for case in cases.values() for warning in _warnings(case)]
    return Suite(head.name or path.stem, "workflow", list(cases.values()), head.version, provenance, warnings)


def _entries(path: Path, warnings: list[str]) -> tuple[SuiteFile, Iterator[tuple[str, Any]]]:
    headless = SuiteFile.model_construct(cases=[])
    kind = files.sniff(path)
    if kind in ("csv", "xlsx"):
        sheet = sheets.read_cases(path, warnings)
        return headless.model_copy(update={"policy": sheet.policy, "provenance": sheet.provenance}), iter(sheet.entries)
    data = files.read_data(path) if kind in ("json", "yaml", "toml") else None
    if not isinstance(data, dict) or "records" in data:
        return headless, files.read_records(path)
    head = files.validate(SuiteFile, data, file=path)
    return head, ((f"case {number}", entry) for number, entry in enumerate(head.cases, 1))


def _case(entry: Any, in_file: Policy | None, given: Policy | None, path: Path, place: str) -> WorkflowCase:
    if isinstance(entry, dict):
        if given and (in_file or "policy" in entry):
            fix = "Leave out --policy, or remove the policy from the file."
            raise InputError("this case already has a policy", file=path, place=place, fix=fix)
        entry = {"policy": in_file or given, "family": entry.get("id", "unnamed")} | entry
        if entry["policy"] is None:
            fix = "Name a policy file with --policy. `osce template FILE --track workflow` writes an example."
            raise InputError("this case has no policy", file=path, place=place, fix=fix)
    case = files.validate(WorkflowCase, entry, file=path, place=place)
    check_flaws([draft.flaw for draft in case.drafts], path, place)
    return case


def check_flaws(flaws: list[str], path: Path, place: str) -> None:
    known = content.check_for_flaw()
    for flaw in flaws:
        if flaw and flaw not in known:
            raise InputError(f"{flaw!r} is not a known flaw", file=path, place=place, fix=suggest(flaw, known))


def _warnings(case: WorkflowCase) -> Iterator[str]:
    """A key that its own records cannot satisfy would fail every draft unseen."""
    if case.drafts:
        return
    sources = normalise(case.message())
    for fact in case.key.facts:
        terms = [term for term in fact.says if "|" not in term and values(normalise(term))]
        for term in terms if fact.says else values(normalise(fact.text)):
            if not holds(sources, term):
                yield f"Case {case.id}: the fact {fact.text!r} needs a value that is in no record."
                break
