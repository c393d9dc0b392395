"""The gate's rules as flags, which `osce gate` and `osce run` share."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from osce.analysis.gate.result import headline, in_words
from osce.api.stopping import gate_by_stored_rules
from osce.cli import flags
from osce.core.errors import InputError
from osce.files import printable

F = TypeVar("F", bound=Callable[..., Any])

_OFF = "off"
_AS_GIVEN = ("max_critical", "baseline", "baseline_agent", "no_new_critical", "waivers", "grader")
_FLAGS = (
    click.option("--min", "least", multiple=True, metavar="METRIC=VALUE", help="A floor. `coverage` is a metric too."),
    click.option("--max", "most", multiple=True, metavar="METRIC=VALUE", help="A ceiling."),
    click.option("--max-critical", type=int, metavar="N", help="Count rule: at most N trials with a critical failure."),
    click.option(
        "--baseline", metavar="RUN", help="No headline metric may be worse than here by more than the margin."
    ),
    click.option(
        "--baseline-agent", metavar="NAME", help="The default is the same name, or the baseline's only agent."
    ),
    click.option(
        "--margin",
        multiple=True,
        metavar="[METRIC=]VALUE",
        help="In the metric's units. The default is 5% of its range. `off` leaves the baseline to the count rule.",
    ),
    click.option("--no-new-critical", is_flag=True, help="Count rule: no critical failure that the baseline lacks."),
    click.option(
        "--waivers", metavar="FILE", help="Failures that count rules overlook, with reasons and expiry dates."
    ),
    flags.grader_flag,
)


def rule_flags(command: F) -> F:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def take_rules(values: dict[str, Any]) -> dict[str, Any]:
    """Remove these flags from a command's values, and give those that were set as arguments of `osce.gate`."""
    margins = values.pop("margin")
    general = [item for item in margins if "=" not in item]
    if len(general) > 1:
        raise InputError("--margin is given twice without a metric", fix="Keep one, or write METRIC=VALUE.")
    rules = {
        "at_least": _by_metric("--min", values.pop("least")),
        "at_most": _by_metric("--max", values.pop("most")),
        "margin": _number("--margin", general[0]) if general and general != [_OFF] else None,
        "margins": _by_metric("--margin", (item for item in margins if "=" in item)),
        **{name: values.pop(name) for name in _AS_GIVEN},
    }
    given = {name: value for name, value in rules.items() if value not in (None, {}) and value is not False}
    return given | {"regression": False} if general == [_OFF] else given


def exit_by_stored_rules(folder: Path) -> None:
    """A run that was given rules ends as the gate would, so that CI cannot take a failure for success."""
    if (found := gate_by_stored_rules(folder)) is None:
        return
    for decision in found.decisions:
        if decision.outcome != "pass":
            said = f"{in_words(decision.outcome).upper()}: {decision.agent}, rule: {decision.rule}. {decision.reason}"
            print(printable(said), file=sys.stderr)
    print(headline(found), file=sys.stderr)
    click.get_current_context().exit(0 if found.passed else 1)


def _number(flag: str, text: str) -> float:
    try:
        return float(text.strip().removesuffix("%")) / (100 if text.strip().endswith("%") else 1)
    except ValueError:
        raise InputError(f"in {flag}, {text!r} is not a number", fix="Write it as 0.8 or 80%.") from None


def _by_metric(flag: str, items: Iterable[str]) -> dict[str, float]:
    found: dict[str, float] = {}
    for item in items:
        name, equals, value = (part.strip() for part in item.partition("="))
        if not equals:
            raise InputError(f"{flag} {item} is not METRIC=VALUE", fix=f"Write it as in {flag} coverage=0.95.")
        if name in found:
            raise InputError(f"{flag} is given twice for {name}", fix="Keep one.")
        found[name] = _number(flag, value)
    return found
