"""The files that a search leaves in its folder: its result, its page, and the suite of confirmed cases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from osce.agents.specs import parse_spec
from osce.analysis.spending import total
from osce.core.counting import counted
from osce.core.errors import InputError
from osce.files import load, write_text
from osce.runs.calls import CallLog
from osce.runs.store import Store
from osce.searching.findings import findings
from osce.searching.history import History, SearchPlan, stored_plan
from osce.searching.page import page
from osce.searching.result import NO_ESTIMATE, Search, SearchFinding

RESULT, PAGE = "search.json", "search.html"


def write_results(history: History, plan: SearchPlan) -> None:
    folder, setup, found = history.store.folder, history.reader.setup, findings(history)
    ended = [tried for tried in history.trials if tried.has_result]
    opaque = parse_spec(setup.agents[0].spec).is_external
    search = Search(
        searched=history.space.name,
        agent=setup.agents[0].label,
        seed=setup.seed,
        trials=len(ended),
        planned=plan.trials,
        trials_by_purpose=dict(Counter(tried.wanted.purpose for tried in ended)),
        complete=sum(tried.complete for tried in ended) == plan.trials,
        findings=found,
        suite=_keep(history, found),
        folder=".",
        page=PAGE,
        usage=total(CallLog(history.store).totals(), opaque=opaque),
        notices=_notices(history, plan),
    )
    write_text(folder / RESULT, search.model_dump_json(indent=1))
    write_text(folder / PAGE, page(search, history))


def read_results(folder: str | Path) -> Search:
    """The file names its neighbours alone, so that a folder can be moved."""
    with Store(folder) as store:
        folder = store.folder
        if stored_plan(store) is None:
            raise InputError("it is a run, and not a search", file=folder, fix="Give the --out of `osce search`.")
    if not (folder / RESULT).is_file():
        fix = f"Wait for it, or go on with: osce resume {folder}"
        raise InputError("the search has written no result yet", file=folder, fix=fix)
    search = load(Search, folder / RESULT)
    paths = {"folder": str(folder), "page": str(folder / PAGE), "suite": search.suite and str(folder / search.suite)}
    return search.model_copy(update=paths)


def _keep(history: History, found: Sequence[SearchFinding]) -> str | None:
    """For each confirmed finding, the smallest failing case and the one in which it was found."""
    name = history.space.suite_file
    ids = [id_ for each in found if each.confirmed for id_ in (each.smallest_failing.case_id, each.found_in)]
    if not ids:
        (history.store.folder / name).unlink(missing_ok=True)
        return None
    history.space.write_suite([history.store.case(id_) for id_ in dict.fromkeys(ids)], history.store.folder / name)
    return name


def _notices(history: History, plan: SearchPlan) -> list[str]:
    setup = history.reader.setup
    said = [NO_ESTIMATE, f"The cases: {setup.suite.provenance.statement()}."]
    if parse_spec(setup.agents[0].spec).kind == "baseline":
        said.append("Baselines are software checks, not model results.")
    if not setup.judges:
        said.append("Only what code can check was looked for. A jury (--judge) looks for the rest.")
    if unclear := sum(tried.unclear for tried in history.trials):
        said.append(
            f"{counted(unclear, 'trial')} had a reading that was unclear. That is never a find, and may hide one."
        )
    if lost := sum(not tried.complete for tried in history.trials):
        said.append(f"{counted(lost, 'trial lacks', 'trials lack')} a result or a juror's verdict.")
    if len(history.trials) < plan.trials:
        said.append(f"The search stopped after {len(history.trials):,} of its {plan.trials:,} trials.")
    return said
