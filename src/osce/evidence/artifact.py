"""Builds what is published. Each field is copied in by name, so nothing of a case can come along unasked."""

from __future__ import annotations

from collections.abc import Mapping

from osce.agents.specs import parse_spec
from osce.analysis.agreement_note import agreement_note
from osce.analysis.calibration.corrected import corrections
from osce.analysis.reading import AGENT_FAILURE_RATE, Reader
from osce.analysis.statements import listed
from osce.analysis.summarise import summarise
from osce.analysis.summary import AgentSummary
from osce.core.errors import InputError
from osce.core.scores import Estimate
from osce.core.settings import Participant
from osce.core.verdicts import View
from osce.evidence import contract, design, freezing, rating, running
from osce.evidence.contract import public_name
from osce.evidence.differences import Difference, differences
from osce.evidence.result import (
    About,
    AgentResult,
    BankFacts,
    DesignFacts,
    Figures,
    Model,
    Result,
    ReviewFacts,
    RunLine,
)
from osce.evidence.study import Study
from osce.evidence.votes import votes
from osce.runs.store import Store

_TEXTS = ("title", "introduction")


def build(study: Study) -> Result:
    bank, rated, held = freezing.frozen(study), rating.current(study), design.current(study)
    approved = study.ledger.every("approval", frozen=bank.hash)[-1]
    with Store(study.run_folder(rated.run.number)) as store:
        store.database.execute("BEGIN")
        reader = Reader(store)
        contract.check_agents(reader.setup.agents, collected=bank.collected is not None)
        agents, contrasts, notices = _agents(reader, rated)
        agreement = f"A jury graded too. {public_name(agreement_note(reader))}" if reader.jury else ""
    shown = {name for agent in agents for figures in agent.graders.values() for name in figures.metrics}
    cast = [votes(study)[subject.code] for subject in (*held.subjects, *bank.cases)]
    return Result(
        contract=contract.version(collected=bank.collected is not None),
        rules=contract.rules(collected=bank.collected is not None),
        about=_about(study, bank),
        collected=bank.collected,
        track=study.track,
        osce_version=bank.setup.osce_version,
        hashes={
            "study": study.id,
            "design": held.hash,
            "frozen": bank.hash,
            "approval": approved.hash,
            "result": study.ledger.every("result", run=rated.run.number)[-1].data["result"],
            "ratings": rated.hash,
            "ledger": study.ledger.head,
        },
        design=DesignFacts(
            protocol=study.design.data["protocol"],
            cases=len(held.cases),
            reviewers=len({name for given in cast for name in given.cast}),
            rulings=sum(given.ruling is not None for given in cast),
        ),
        bank=BankFacts(
            cases=len(bank.cases),
            families=len({subject.family for subject in bank.cases}),
            cases_reviewed=sum(votes(study)[subject.code].standing == "accepted" for subject in bank.cases),
            shared_families=bank.entry.data["shared_families"],
            shared_family_names=bank.entry.data["shared_names"],
            provenance=_provenance(study, bank),
        ),
        models=[model_of(role, who) for role, who in bank.setup.roles()],
        repeats=bank.setup.repeats,
        max_calls=approved.data["max_calls"],
        budget_usd=approved.data["budget"],
        runs=run_lines(study, approved.hash),
        review=ReviewFacts(
            ratable=sum(map(len, rated.ratable.values())),
            sampled=len(rated.sample.trials),
            raters=len(rated.raters),
            adjudicated=len(rated.sample.disagreements),
            flags=rated.flags,
            jury_agreement=agreement,
        ),
        metrics=[metric for metric in reader.metrics if metric.name in shown],
        agents=agents,
        differences=contrasts,
        notices=[*notices, *bank.track.notices()],
        methods=bank.track.methods(),
    )


def _about(study: Study, bank: freezing.Bank) -> About:
    # An amendment that gives no title or introduction keeps the earlier one.
    given = {name: e.data[name] for e in study.ledger.every("design") for name in _TEXTS if e.data.get(name)}
    policies = {getattr(case, "policy_name", case.tags.get("policy", "")) for case in bank.suite.cases} - {""}
    return About(**given, authors=list(study.authors.values()), policies=sorted(policies))


def _provenance(study: Study, bank: freezing.Bank) -> str:
    declared = bank.setup.suite.provenance
    if declared.written_by == "not stated":
        declared = declared.model_copy(update={"written_by": f"written by {listed(study.authors.values())}"})
    return declared.statement()


def model_of(role: str, who: Participant) -> Model:
    private = ("tool_map", "hide_tools", "own_tools", "http")  # they describe a team's own systems
    settings = {name: value for name, value in who.identity().items() if name not in private}
    return Model(role=role, name=public_name(who.label), settings=settings | {"spec": public_name(who.spec)})


def run_lines(study: Study, approval: str) -> list[RunLine]:
    lines = []
    for run in running.attempts(study):
        counts = run.result.data if run.result else {}
        lines.append(
            RunLine(
                number=run.number,
                started=run.start.at,
                state=run.state,
                reason=run.start.data["reason"],
                same_approval=run.approval == approval,
                calls=run.calls,
                spent_usd=run.spent,
                completed=counts.get("completed"),
                agent_failures=counts.get("agent_failure"),
                missing=counts.get("missing"),
            )
        )
    return lines


def _agents(reader: Reader, rated: rating.Rated) -> tuple[list[AgentResult], list[Difference], list[str]]:
    views: list[View] = [] if reader.track.needs_jury else ["code"]
    views += ["jury"] if reader.jury else []
    views += ["people"] if rated.sample.trials else []
    summaries = {view: summarise(Reader(reader.store, view), afresh=True) for view in views}
    corrected: dict[str, dict[str, Estimate]] = {}
    found = corrections(reader, None)
    for score in found.scores:
        if score.corrected:
            corrected.setdefault(score.agent, {}).setdefault(score.metric, score.corrected)
    critical = any(c.critical for case in reader.store.cases() for c in reader.track.criteria(case))
    results, notices = [], []
    for agent in sorted(summarise(reader, afresh=True).agents, key=lambda agent: agent.name):
        name, graders = public_name(agent.name), {}
        for view, summary in summaries.items():
            seen = summary.agent(agent.name)
            metrics = _available(seen.metrics)
            if view == "people":
                # A stratified sample's plain mean is not the run's, so only a census is read directly.
                metrics = corrected.get(agent.name, {}) | (metrics if rated.is_census(agent.name) else {})
            graders[view] = Figures(metrics=metrics, critical_failures=seen.critical_failures if critical else None)
        if not any(figures.metrics for figures in graders.values()):
            fix = "Have people rate all its answers, or freeze again with a jury."
            raise InputError(f"no grader gives {agent.name} a figure, so there is nothing to publish", fix=fix)
        results.append(
            AgentResult(
                name=name,
                trials=agent.trials,
                agent_failure_rate=agent.metrics[AGENT_FAILURE_RATE.name],
                rated=len(rated.sampled(agent.name)),
                graders=graders,
            )
        )
        notices += _caveats(reader, agent, name)
    all_rated = all(map(rated.is_census, rated.ratable))
    return results, differences(summaries, found.differences, all_rated=all_rated), notices


def _available(metrics: Mapping[str, Estimate]) -> dict[str, Estimate]:
    return {name: e for name, e in metrics.items() if e.value is not None and name != AGENT_FAILURE_RATE.name}


def _caveats(reader: Reader, agent: AgentSummary, name: str) -> list[str]:
    spec = next(parse_spec(who.spec) for who in reader.setup.agents if who.label == agent.agent)
    said = []
    if agent.unobservable_trials:
        said.append(f"{name} had no access to the sandbox, so its figures rest on fewer criteria than the others'.")
    if spec.kind == "relay":
        said.append(f"A person relayed the turns of {name} by hand.")
    if spec.kind == "answers":
        said.append(
            f"The answers of {name} were collected before the bank was frozen. osce did not see them being produced, so"
            " it cannot show that they are unedited first attempts."
        )
    if spec.is_external:
        said.append(f"The version of {name} is as its owners declared it. Its own model calls are outside the limits.")
    return said
