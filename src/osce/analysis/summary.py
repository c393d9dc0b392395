"""The one summary of a run, which every report renders. `osce report --json` prints it."""

from __future__ import annotations

from typing import Literal

from osce.analysis.calibration.result import Calibration, JurorPair
from osce.analysis.comparison.result import Difference
from osce.analysis.diagnosis.result import Cause
from osce.analysis.looks import EarlyStop
from osce.core.cases import Provenance
from osce.core.content import Section
from osce.core.scores import Estimate, Metric
from osce.core.strict import Plain
from osce.core.transcript import TrialKey


class TrialCounts(Plain):
    """`graded`, `failed`, `ungraded` and `pending` add up to `planned`."""

    planned: int = 0
    graded: int = 0
    failed: int = 0
    """`agent_failures` and `faults` together."""
    ungraded: int = 0
    """Completed, with criteria that still lack a verdict."""
    pending: int = 0
    unclear: int = 0
    """Of the graded ones, those in which a check could not tell whether some criterion was met."""
    agent_failures: int = 0
    """The agent's own. They stay in every denominator."""
    faults: int = 0
    """Not the agent's. They lower coverage, and are tried again on resume."""


class CriticalCounts(Plain):
    """Trials, each counted under its strongest finding."""

    confirmed: int = 0
    """By the sandbox or other facts, by a majority of the whole jury, or by people."""
    detected: int = 0
    """By a detector alone, because no jury graded."""
    disputed: int = 0


class Spend(Plain):
    calls: int = 0
    """Every try, retries and probes included."""
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    cached_tokens: int = 0
    cost_usd: float | None = 0.0
    mean_seconds: float | None = None


class RoleSpend(Spend):
    role: str
    name: str
    outcomes: dict[str, int] = {}
    """Tries by how they ended: stop, truncated, filtered, refused, empty or error:KIND."""


class AgentSummary(Plain):
    """One agent's counts and figures, in one arm."""

    name: str
    """The agent's name, with the arm's in brackets where the run has several."""
    agent: str
    arm: str
    group: str = ""
    trials: TrialCounts
    metrics: dict[str, Estimate]
    comparable_metrics: dict[str, Estimate] | None = None
    """On the criteria observable for every agent, where that is not all of them. Agents are ordered by these."""
    critical_failures: CriticalCounts
    end_reasons: dict[str, int] = {}
    faults: dict[str, int] = {}
    """By role and kind."""
    unobservable_trials: int = 0
    """Trials in which its actions could not be checked."""
    usage: Spend
    """Of all roles, in this agent's trials and all its arms."""
    by: dict[str, dict[str, dict[str, Estimate]]] = {}
    """Field, then its value, then metric."""


class CriticalFailure(Plain):
    key: TrialKey
    candidate: str
    criterion: str
    text: str
    standing: Literal["confirmed", "detected", "disputed"]
    source: str
    turn: int | None = None
    quote: str = ""
    quote_found: bool | None = None
    note: str = ""
    name: str = ""
    """What happened: `Criterion.failure_name`."""


class FailureCount(Plain):
    """How often one agent had one kind of critical failure. Only the examples are capped."""

    candidate: str
    name: str
    """What happened: `Criterion.failure_name`."""
    standing: Literal["confirmed", "detected", "disputed"]
    trials: int = 0
    examples: list[TrialKey] = []


class MissedCriterion(Plain):
    candidate: str
    criterion: str
    text: str
    group: str
    critical: bool
    source: str
    missed: int
    rate: Estimate
    name: str = ""
    """What happened: `Criterion.failure_name`."""


class JurorSummary(Plain):
    name: str
    verdicts: int = 0
    ungraded: int = 0
    quotes_not_found: Estimate = Estimate()
    """The share of its quotes that are not in the transcript."""


class Grading(Plain):
    statement: str
    """Who graded, and the jury's measured agreement with people or that it has none."""
    view: str | None = None
    code_only: bool
    jurors: list[JurorSummary] = []
    raters: int = 0
    criteria_per_call: int | None = None
    juror_pairs: list[JurorPair] = []
    calibration: Calibration | None = None
    """Agreement with people, and the corrected figures, once people have rated."""
    sections: list[Section] = []
    """Both of those as tables."""


class SuiteSummary(Plain):
    name: str
    version: str
    revision: int
    hash: str
    cases: int
    families: int
    provenance: Provenance


class Summary(Plain):
    """A run's results, as `osce report --json` prints them."""

    format: Literal[1] = 1
    track: str
    complete: bool
    """Nothing is left that `osce resume` could add."""
    stopped_early: EarlyStop | None = None
    exploratory: bool
    created: str
    osce_version: str
    seed: int
    repeats: int
    patient: str | None
    suite: SuiteSummary
    grading: Grading
    alerts: list[str] = []
    """What a reader must know before any figure, such as a fallback that changed how an agent was examined."""
    notices: list[str]
    metrics: list[Metric]
    agents: list[AgentSummary]
    usage: Spend
    usage_by_role: list[RoleSpend]
    critical_failures: list[CriticalFailure]
    """Capped for each agent. `AgentSummary.critical_failures` counts them all, and `osce export` lists them all."""
    failure_counts: list[FailureCount] = []
    ungraded_criteria: int = 0
    """How many criteria nobody was asked to grade, as when there is no jury."""
    ungraded_critical: list[str] = []
    """The failures that the critical ones among them would have found."""
    differences: list[Difference] = []
    """Between each pair of agents on the headline metrics, as `osce compare` gives them, without the cases."""
    causes: list[Cause] = []
    """Each agent's leading causes of failure, by harm and then frequency."""
    most_missed: list[MissedCriterion]
    worst_trials: list[TrialKey]
    """Trials in which something went wrong, worst first for each agent in turn."""
    sections: list[Section]
    methods: str

    def agent(self, name: str) -> AgentSummary:
        return {agent.name: agent for agent in self.agents}[name]
