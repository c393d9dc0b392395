"""The Jinja environment of every page. Whatever a template prints is escaped, with its control characters spelt out."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from jinja2 import ChoiceLoader, Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from osce.core.content import Chart, Table
from osce.core.counting import counted
from osce.core.scores import Estimate
from osce.core.version import __version__
from osce.files import printable
from osce.reports import charts, markup
from osce.reports.drawing import NARROW, WIDTH
from osce.reports.numbers import cell_lines, cell_text

_ESTIMATES_ACROSS = 6


@cache
def environment(*packages: str) -> Environment:
    """Finds templates in the `templates` folder of each package, then among the shared ones."""
    env = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in (*packages, "osce.reports")]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_plain,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_compiled_templates(),
    )
    env.globals |= {"stylesheet": stylesheet(), "policy": policy(), "figure": _figure, "parts": _parts}
    env.filters |= {"cell_lines": cell_lines, "cell_text": cell_text, "counted": counted, "data": _data, "slug": slug}
    env.filters |= {"plain": markup.plain, "markdown": markup.rendered}
    return env


class _CompiledTemplates(FileSystemBytecodeCache):
    """Kept between runs in a private temporary folder. A cache that cannot be used only costs time."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, ValueError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _compiled_templates() -> _CompiledTemplates | None:
    try:
        return _CompiledTemplates(pattern=f"osce-{__version__}-%s.cache")
    except (OSError, RuntimeError):
        return None


@cache
def stylesheet() -> Markup:
    return Markup(files("osce.reports").joinpath("templates/style.css").read_text(encoding="utf-8"))


def policy() -> str:
    """A Content-Security-Policy that allows the stylesheet and nothing else."""
    hash_ = base64.b64encode(hashlib.sha256(stylesheet().encode()).digest()).decode()
    return f"default-src 'none'; img-src data:; base-uri 'none'; style-src 'sha256-{hash_}'"


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower()).strip("-")[:60] or "untitled"


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return value if isinstance(value, Markup) or value.isprintable() else printable(value)
    return "" if value is None else value


def _data(value: Any, indent: int | None = None) -> str:
    return value if isinstance(value, str) else json.dumps(value, indent=indent, ensure_ascii=False, default=str)


def chart_svg(chart: Chart, width: int = WIDTH, *, titled: bool = True) -> str:
    """By default, a figure that stands alone."""
    return environment().get_template("chart.svg").render(drawing=charts.draw(chart, width, titled=titled))


def _figure(chart: Chart) -> dict[str, str]:
    return {
        "svg": Markup(chart_svg(chart, titled=False)),
        "narrow_svg": Markup(chart_svg(chart, NARROW, titled=False)),
        "svg_link": f"data:image/svg+xml;charset=utf-8,{quote(chart_svg(chart), safe=' /=:,')}",
        "csv_link": "data:text/csv;charset=utf-8," + quote("\ufeff" + charts.data(chart)),
    }


def _parts(table: Table) -> list[list[int]]:
    """A table's columns, in as many groups as it takes to fit a printed page. Each repeats the labels."""
    everything = list(range(len(table.columns)))
    wide = sum(any(isinstance(row[index], Estimate) for row in table.rows) for index in everything)
    if wide <= _ESTIMATES_ACROSS:
        return [everything]
    labels = max(1, next((index for index in everything if table.columns[index].style != "text"), 1))
    rest = everything[labels:]
    size = -(-len(rest) // -(-wide // _ESTIMATES_ACROSS))
    return [everything[:labels] + rest[start : start + size] for start in range(0, len(rest), size)]
