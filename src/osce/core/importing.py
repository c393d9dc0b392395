"""Imports the user's own code: what `python:module:name` names."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import Any

from osce.core.errors import InputError, suggest
from osce.core.hashing import short_hash

PYTHON = "python:"
_PACKAGE = str(Path(__file__).parents[1]) + os.sep
wanted_later: set[str] = set()
"""Modules that are imported on use, but before any of the user's: a `statistics.py` there would stand in for theirs."""
_started_in: ContextVar[Path | None] = ContextVar("started_in", default=None)


def working_folder() -> Path:
    """The folder that the command started in, even if the user's code has changed directory since."""
    return _started_in.get() or Path.cwd()


@contextmanager
def keeping_working_folder() -> Iterator[None]:
    """The user's code may change directory inside this block. Afterwards, relative paths mean what they did."""
    folder = Path.cwd()
    token = _started_in.set(folder)
    try:
        yield
    finally:
        _started_in.reset(token)
        with suppress(OSError):
            os.chdir(folder)


def split_reference(spec: str) -> tuple[str, str]:
    """The module or file, and the name in it."""
    source, _, name = spec.removeprefix(PYTHON).rpartition(":")
    return source, name


def import_object(spec: str) -> Any:
    """What `python:module:name` or `python:file.py:name` names. Modules are also sought in the working folder."""
    source, name = split_reference(spec)
    if not source or not name or (source.startswith(".") and not source.endswith(".py")):
        raise InputError(f"{spec!r} does not name a callable", fix="Write python:module:name or python:file.py:name.")
    found: Any = _import(source)
    for part in name.split("."):
        if not hasattr(found, part):
            known = [key for key, value in getattr(found, "__dict__", {}).items() if callable(value)]
            raise InputError(f"it has no {name!r}", file=source, fix=suggest(part, known))
        found = getattr(found, part)
    return found


def anchored(spec: str) -> str:
    """A `python:` SPEC with its file's whole path, so that a stored run finds it from any working folder."""
    source, name = split_reference(spec)
    if not spec.startswith(PYTHON) or not source.endswith(".py"):
        return spec
    return f"{PYTHON}{(working_folder() / source).resolve()}:{name}"


def describe(error: BaseException) -> str:
    """An exception in one line, with the place where it was raised."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(("<", _PACKAGE))
    ]
    own = [frame for frame in frames if not frame.filename.startswith((sys.prefix, sys.base_prefix))] or frames
    place = f" at {Path(own[-1].filename).name}:{own[-1].lineno}" if own else ""
    try:
        return f"{type(error).__name__}{place}: {error}"
    except Exception:
        return f"{type(error).__name__}{place}"


def _import(source: str) -> ModuleType:
    is_path = source.endswith(".py")
    here = working_folder()
    file = Path(here, source if is_path else source.replace(".", os.sep) + ".py").resolve()
    if is_path and not file.is_file():
        raise InputError("there is no such file", file=source, fix=f"Give its path from {here}.")
    for module in wanted_later:
        importlib.import_module(module)
    for folder in map(str, [here, file.parent] if is_path else [here]):
        if folder not in sys.path:
            sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        with redirect_stdout(sys.stderr):
            # A user's file may share its name with a module that is already imported.
            clash = source in sys.modules and file.is_file() and not _is_from(sys.modules[source], file)
            return _from_file(file) if is_path or clash else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
            fix = f"Run osce in the folder that holds it (this is {here}), or give the path of its .py file."
            raise InputError(f"there is no module {source!r}", fix=fix) from error
        fix = "Make it importable in the environment that osce is installed in."
        raise InputError(f"importing it raised {describe(error)}", file=source, fix=fix) from error


def _is_from(module: ModuleType, file: Path) -> bool:
    return Path(getattr(module, "__file__", None) or "").resolve() == file


def _from_file(file: Path) -> ModuleType:
    name = f"_osce_agent_{short_hash(str(file))}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, file)
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
