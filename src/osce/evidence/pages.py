"""The published page, and the notice that takes its place."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from osce.core.content import Cell, Column, Section, Style, Table
from osce.core.counting import counted
from osce.core.verdicts import View
from osce.evidence.introduction import introduction
from osce.evidence.result import Model, Result, RunLine
from osce.reports.html import page
from osce.reports.numbers import number, style_of
from osce.stats.paired import p_text

TEXT: Style = "text"
_GRADERS: dict[View, str] = {"code": "Code checks", "jury": "Jury", "people": "People"}


def table(title: str, columns: Mapping[str, Style], rows: Iterable[Sequence[Cell]], note: str = "") -> Table:
    heads = [Column(title=name, style=style) for name, style in columns.items()]
    return Table(title=title, columns=heads, rows=[list(row) for row in rows], note=note)


def facts(title: str, held: Mapping[str, str]) -> Table:
    return table(title, {"What": "text", "Value": "text"}, held.items())


def runs_table(runs: Sequence[RunLine]) -> Table:
    columns: dict[str, Style] = {"Run": "count", "Started": "text", "State": "text", "Why it was made": "text"}
    columns |= {"Answered": "count", "Agent's failures": "count", "No result": "count", "Calls": "count"}
    rows: list[list[Cell]] = [
        [
            *(run.number, run.started[:10], run.state + ("" if run.same_approval else ", under an earlier approval")),
            *(run.reason or "First run", run.completed, run.agent_failures, run.missing, run.calls, run.spent_usd),
        ]
        for run in runs
    ]
    return table("Every run of the study", columns | {"Cost, at most": "usd"}, rows)


def models_table(models: Iterable[Model]) -> Table:
    rows = [[m.role, m.name, ", ".join(f"{key} {value}" for key, value in m.settings.items())] for m in models]
    return table("Frozen model settings", {"Role": "text", "Name": "text", "Settings": "text"}, rows)


def sharing(shared: int, families: int, names: Sequence[str]) -> str:
    if not shared:
        return "The bank shares no case and no family with the development set."
    unnamed = [f"{shared - len(names):,} that go by a case's id"] if 0 < len(names) < shared else []
    listed = f": {', '.join([*names, *unnamed])}" if names else ""
    return (
        f"The bank shares no case with the development set, but it does share {shared:,} of its {families:,}"
        f" families{listed}."
        " Cases of a shared family may come from the same templates, so tuning on the development set can help here."
    )


def result_page(result: Result) -> str:
    bank, design, review = result.bank, result.design, result.review
    notices = [sharing(bank.shared_families, bank.families, bank.shared_family_names)]
    if unreviewed := bank.cases - bank.cases_reviewed:
        notices.append(f"{unreviewed:,} of the bank's {bank.cases:,} cases were not independently reviewed.")
    if len(result.runs) > 1:
        notices.append(f"The study made {len(result.runs)} runs. These figures are of the last, and all are listed.")
    notices += [f"The bank's cases, as declared: {bank.provenance}.", *result.notices]
    rated = (
        f"{counted(review.raters, 'person', 'people')} rated {review.sampled:,} of {review.ratable:,} answers, each at"
        f" least twice. {counted(review.adjudicated, 'disagreement was', 'disagreements were')} adjudicated, and"
        f" raters raised {counted(review.flags, 'flag')}. {review.jury_agreement}"
        if review.sampled
        else "No answer had a criterion that code had not settled as fact, so people had nothing to rate."
    )
    stages = {
        "1. Design review": f"The rubric is mapped to {design.protocol}. It and"
        f" {counted(design.cases, 'development case')} were accepted by {counted(design.reviewers, 'reviewer')}, with"
        f" {counted(design.rulings, 'ruling')} on a disagreement.",
        "2. Preparation": f"{counted(bank.cases, 'private case')} in {bank.families:,} families, of which"
        f" {counted(bank.cases_reviewed, 'case was', 'cases were')} reviewed; {counted(result.repeats, 'trial')} of"
        f" each, on osce {result.osce_version}.",
        "3. Approved run": f"Limited to {result.max_calls:,} calls and {number(result.budget_usd, 'usd')}.",
        "4. Evidence review": rated,
        "5. Publication": "approval.json, beside this page, names the hash of this page and of result.json. Without"
        " it, this is a draft. The command osce evidence verify checks all three.",
    }
    rules = table(
        "Rules", {"Rule": "text", "Requirement": "text"}, [[str(n), r] for n, r in enumerate(result.rules, 1)]
    )
    how = table("Stages", {"Stage": "text", "What was done": "text"}, stages.items())
    sections = [
        introduction(result),
        Section(title="Results", blocks=[*_figures(result)]),
        *_differences(result),
        Section(title="Trials and runs", blocks=[*_counts(result), runs_table(result.runs)]),
        Section(title="Methods", text=result.methods, blocks=[how, models_table(result.models)]),
        Section(
            title=f"Contract, version {result.contract}",
            text="People's names are as they were typed, and are not authenticated.",
            blocks=[rules, facts("Hashes", result.hashes)],
        ),
    ]
    return page(result.about.title or f"Evidence from the {result.track} track", sections, notices=notices)


def _figures(result: Result) -> list[Table]:
    views = result.views
    tables = []
    for metric in sorted(result.metrics, key=lambda metric: not metric.headline):
        columns: dict[str, Style] = {"Agent": "text"}
        columns |= {_GRADERS[view]: style_of(metric) for view in views}
        rows: list[list[Cell]] = [
            [agent.name, *(agent.graders[view].metrics.get(metric.name) for view in views)] for agent in result.agents
        ]
        tables.append(
            table(f"{metric.label} ({'higher' if metric.higher_is_better else 'lower'} is better)", columns, rows)
        )
    tables[0].note = "With 95% intervals over families. Agents are in alphabetical order."
    if "people" in views:
        tables[0].note += " Where people rated a sample, their column estimates what they would give the whole run."
    return tables


def _differences(result: Result) -> list[Section]:
    tables = []
    for metric in result.metrics:
        columns: dict[str, Style] = {"Agents": "text", "Graded by": "text", "Difference": style_of(metric)}
        rows: list[list[Cell]] = [
            [f"{d.first} minus {d.second}", _GRADERS[d.grader], d.difference, p_text(d.p_holm), d.better or "not shown"]
            for d in result.differences
            if d.metric == metric.name
        ]
        if rows:
            title = f"{metric.label}: difference ({'higher' if metric.higher_is_better else 'lower'} is better)"
            tables.append(table(title, columns | {"Holm's p": "text", "Better": "text"}, rows))
    text = (
        "Each difference is on the same cases, with a 95% interval. An agent is called better only if that survives"
        " Holm's correction over all the pairs and measures. “Not shown” does not mean that they are equal. Where"
        " people rated a sample, their difference is an estimate for the whole run, and has no test."
    )
    return [Section(title="Differences between agents", text=text, blocks=[*tables])] if tables else []


def _counts(result: Result) -> list[Table]:
    columns: dict[str, Style] = {"Agent": "text", "Planned": "count", "Graded": "count", "Ungraded": "count"}
    columns |= {"Agent's failures": "count", "Other faults": "count", "Rated by people": "count"}
    rows: list[list[Cell]] = [
        [
            a.name,
            a.trials.planned,
            a.trials.graded,
            a.trials.ungraded,
            a.trials.agent_failures,
            a.trials.faults,
            a.rated,
        ]
        for a in result.agents
    ]
    tables = [table("Trials", columns, rows, "An agent's own failures stay in every denominator, and never pass.")]
    critical: list[list[Cell]] = [
        [agent.name, _GRADERS[view], found.confirmed, found.detected, found.disputed]
        for agent in result.agents
        for view, figures in agent.graders.items()
        if (found := figures.critical_failures)
    ]
    if critical:
        columns = {"Agent": "text", "Graded by": "text", "Confirmed": "count", "By a detector alone": "count"}
        note = "Facts count under every grader. People's other findings are from the answers that they rated."
        tables.insert(0, table("Trials with a critical failure", columns | {"Disputed": "count"}, critical, note))
    return tables


def notice_page(notice: Mapping[str, str]) -> str:
    held = {"Reason": notice["reason"], "Withdrawn by": notice["by"], "Artifact": notice["artifact"]}
    text = "This result has been withdrawn. Do not cite it, or any copy of it."
    return page("Retracted", [Section(title="Notice", text=text, blocks=[facts("Retraction", held)])])
