"""Reports for the terminal. Everything is printed as plain text, so markup and escape codes in it do nothing."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from osce.analysis.summary import Summary
from osce.core.content import Section, Table
from osce.core.counting import counted
from osce.files import printable
from osce.reports import tables
from osce.reports.numbers import cell_lines

_PIPED_WIDTH = 160
_LONGEST_LABEL = 46


def console() -> Console:
    return Console(width=None if sys.stdout.isatty() else _PIPED_WIDTH, highlight=False, markup=False, emoji=False)


def say(text: str, style: str = "") -> None:
    console().print(Text(printable(text), style), soft_wrap=True)


def print_table(table: Table) -> None:
    """Columns that do not fit are carried to a further table, so that no figure is cut or folded."""
    out = console()
    styles = [column.style for column in table.columns]
    cells = [[cell_lines(cell, style) for cell, style in zip(row, styles, strict=True)] for row in table.rows]
    widths = []
    for index, column in enumerate(table.columns):
        longest = max(map(len, [*column.title.split(), *(line for row in cells for line in row[index])]), default=0)
        widths.append(min(longest, _LONGEST_LABEL, out.width // 3) if column.style == "text" else longest)
    labels = max(1, next((index for index, style in enumerate(styles[:3]) if style != "text"), 1))
    groups = [list(range(labels))]
    for index in range(labels, len(widths)):
        if len(groups[-1]) > labels and sum(widths[i] + 3 for i in [*groups[-1], index]) > out.width:
            groups.append(list(range(labels)))
        groups[-1].append(index)

    say(f"\n{table.title}", "bold")
    for group in groups:
        shown = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for index in group:
            text = styles[index] == "text"
            title = Text(printable(table.columns[index].title))
            shown.add_column(title, justify="left" if text else "right", overflow="fold", min_width=widths[index])
        for row in cells:
            shown.add_row(*(_cell(row[index]) for index in group))
        out.print(shown)
    if table.note:
        say(table.note, "dim")


def print_sections(sections: Iterable[Section]) -> None:
    for section in sections:
        shown = [block for block in section.blocks if isinstance(block, Table)]
        if section.text or not shown:
            say(f"\n{section.title}", "bold")
            say(section.text)
        for table in shown:
            print_table(table)


def print_summary(summary: Summary) -> None:
    suite = summary.suite
    size = f"{counted(suite.cases, 'case')} in {counted(suite.families, 'family', 'families')}"
    say(f"{suite.name}: {size}, {summary.track} track", "bold")
    for alert in summary.alerts:
        say(alert, "bold yellow")
    shown = [*tables.headline(summary), *tables.breakdowns(summary)]
    if summary.critical_failures:
        shown.insert(0, tables.critical(summary))
    if summary.differences:
        shown.append(tables.differences(summary))
    for table in shown:
        print_table(table)
    print_sections(section for section in (*summary.grading.sections, *summary.sections) if section.in_terminal)
    if any(agent.trials.graded < agent.trials.planned for agent in summary.agents):
        print_table(tables.trials(summary))
    for table in (tables.jurors(summary), tables.usage(summary)):
        if table.rows:
            print_table(table)
    say("")
    for notice in (summary.grading.statement, *summary.notices):
        if notice not in summary.alerts:
            say(f"- {notice}")


def _cell(lines: list[str]) -> Text:
    text = Text(printable(lines[0]))
    for line in lines[1:]:
        text.append(f"\n{line}", "dim")
    return text
