"""Self-contained pages: a run's report, and any list of sections."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from osce.analysis.diagnosis.tables import NOTE, association_in_words
from osce.analysis.reading import Reader
from osce.analysis.summary import Summary
from osce.analysis.tally import STANDINGS
from osce.core.content import Section
from osce.files import write_text
from osce.reports import PAGE, opening, sections
from osce.reports.conversation import STANDING_NAMES
from osce.reports.failures import GROUPS_OPEN, Conversations, FailureGroup, failure_groups
from osce.reports.templating import environment

__all__ = ["FILE", "FailureGroup", "page", "report", "write_report"]

FILE = PAGE


def page(title: str, sections: Iterable[Section], *, notices: Iterable[str] = ()) -> str:
    """A page of tables and charts that needs no other file and no network."""
    return environment().get_template("page.html").render(title=title, sections=list(sections), notices=list(notices))


def write_report(reader: Reader, summary: Summary) -> Path:
    """Write report.html in the run's folder."""
    path = reader.store.folder / FILE
    write_text(path, report(reader, summary))
    return path


def report(reader: Reader, summary: Summary, *, back: str = "", running: bool = False) -> str:
    """For the viewer: `back` is the address of its list of trials, and `running` says that the run is going on."""
    groups, conversations = failure_groups(summary), Conversations(reader, summary)
    conversations.illustrate(groups)
    causes = [(cause, conversations.include(cause.example.key)) for cause in summary.causes]
    template = environment().get_template("report.html")
    return template.render(
        title=f"{summary.suite.name}: examination report",
        summary=summary,
        back=back,
        running=running,
        findings=opening.findings(summary),
        not_examined=opening.not_examined(summary),
        worst=next((group for group in groups if group.examples), None),
        critical=sections.critical(summary),
        failures={firmness: [group for group in groups if group.standing == firmness] for firmness in STANDINGS},
        groups_open=GROUPS_OPEN,
        standing_names=STANDING_NAMES,
        sections=sections.figures(summary),
        causes={agent.name: [pair for pair in causes if pair[0].candidate == agent.name] for agent in summary.agents},
        causes_note=NOTE,
        association_in_words=association_in_words,
        conversations=list(conversations.shown.values()),
        ended=sum(a.trials.planned - a.trials.faults - a.trials.pending for a in summary.agents),
        conduct=sections.conduct(summary),
    )
