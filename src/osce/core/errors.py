"""Errors, sorted by who has to act on them."""

from __future__ import annotations

import difflib
import importlib
from collections.abc import Iterable
from os import PathLike
from types import ModuleType


class OsceError(Exception):
    """Something a user can put right. The command line prints it without a traceback."""

    exit_status = 2


class InputError(OsceError):
    """Bad input, with the file, the place in it and the fix."""

    def __init__(
        self, problem: str, *, file: str | PathLike[str] | None = None, place: str = "", fix: str = ""
    ) -> None:
        self.problem, self.file, self.place, self.fix = problem, file, place, fix
        where = ", ".join(str(part) for part in (file, place) if part)
        text = f"{where}: {problem}" if where else problem
        super().__init__(f"{text.rstrip('.')}. {fix}" if fix else text)


class RunStopped(OsceError):
    """The whole run has to stop (a wrong key, a spent budget, a full disk), and can be resumed."""

    exit_status = 3


class LimitReached(RunStopped):
    """A limit on money or calls stopped the run, so a resume needs a larger one."""

    def __init__(self, why: str, flag: str, placeholder: str) -> None:
        self.why, self.flag, self.placeholder = why, flag, placeholder
        super().__init__(why, flag, placeholder)

    def __str__(self) -> str:
        return f"{self.why} Give a larger total with {self.flag}."


class AgentFailure(Exception):
    """The agent's own failure. The trial stays in the denominator, never passes and is never redrawn."""

    def __init__(self, kind: str, detail: str = "") -> None:
        self.kind, self.detail = kind, detail
        super().__init__(kind, detail)

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}" if self.detail else self.kind


class Fault(Exception):
    """A failure that is not the agent's. It lowers coverage, and is tried again on resume."""

    def __init__(self, role: str, kind: str, detail: str = "") -> None:
        self.role, self.kind, self.detail = role, kind, detail
        super().__init__(role, kind, detail)

    def __str__(self) -> str:
        return f"{self.role} {self.kind}: {self.detail}" if self.detail else f"{self.role} {self.kind}"


class Waiting(Exception):
    """The call has been queued for a vendor's batch. Let this pass: the work starts again once the reply is stored."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A fix for an unknown name: the nearest known one, or else the choices."""
    choices = sorted(known)
    if near := difflib.get_close_matches(word, choices, n=1):
        return f"Did you mean {near[0]!r}?"
    more = ", ..." if len(choices) > 30 else ""
    return f"Choose from: {', '.join(choices[:30])}{more}." if choices else "There are none to choose from."


def require(module: str, extra: str, feature: str) -> ModuleType:
    """Import a library that comes with an extra, or say what to install."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise missing_extra(extra, feature, str(error)) from error


def missing_extra(extra: str, feature: str, detail: str) -> InputError:
    from osce.core.installing import install_command

    return InputError(
        f"{feature} needs the '{extra}' extra ({detail})", fix=f"Install it with: {install_command(extra)}"
    )
