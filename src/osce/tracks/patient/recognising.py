"""Whether a suite is this track's. Every suite is put to it, so it imports nothing of the track."""

from __future__ import annotations

from collections.abc import Set
from pathlib import Path

from osce.files import peek

HARD = "patient-hard"
BUNDLED = ("patient", HARD)
_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")


def recognises(path: Path) -> bool:
    if path.is_dir():
        return any(map(is_fhir_bundle, sorted(path.glob("*.json"))[:5])) or bool(scenario_files_in(path))
    keys = peek(path)
    return holds_scenarios(keys) or holds_pab_cases(keys) or is_fhir_bundle(path)


def holds_scenarios(keys: Set[str]) -> bool:
    beside_opening = {"vignette", "chart", "patient", "must", "must_not", "tool_results"}
    return "script" in keys or ("opening" in keys and not keys.isdisjoint(beside_opening))


def holds_pab_cases(keys: Set[str]) -> bool:
    return "patient_story" in keys


def is_fhir_bundle(path: Path) -> bool:
    return path.is_file() and "resource_type" in peek(path)


def scenario_files_in(folder: Path) -> list[Path]:
    """Every data file in a folder of scenarios, so that one with a mistake is refused and not passed over."""
    files = sorted(file for file in folder.iterdir() if file.suffix in _SUFFIXES and not file.name.startswith("."))
    return files if any(holds_scenarios(peek(file)) for file in files[:5]) else []
