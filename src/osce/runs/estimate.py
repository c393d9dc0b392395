"""What a plan would call and cost, worked out without a call."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import BaseModel

from osce.agents.specs import parse_spec
from osce.core.cases import Criterion
from osce.core.chat import Usage
from osce.core.protocols import GradingMaterial
from osce.core.settings import Participant
from osce.core.transcript import Transcript
from osce.jury import prompt
from osce.jury.juror import REPLY_TOKENS, ModelJuror
from osce.models.adapters.caching import SHORTEST_CACHED
from osce.models.prices import BATCH_SHARE, pricing
from osce.runs.examiner import calls_a_model, waits_for_batches
from osce.runs.planning import Plan, host_of

CHARS_A_TOKEN = 4
_PATIENT_REPLY_CHARS = 300
_READER_REPLY_CHARS = 500


class Forecast(BaseModel):
    """What one participant is expected to call and cost."""

    role: str
    name: str
    host: str | None
    calls: int | None
    """None, like tokens and cost, for what a callable or a service spends inside."""
    input_tokens: int | None
    output_tokens: int | None
    cost_usd: float | None
    """With no discount for caching."""
    batch: bool = False
    """Its calls go in batches, and are priced at half."""
    cacheable_share: float | None = None
    """Of a juror's input: the start of each prompt that other calls share, where it is long enough to be cached."""


def forecast(plan: Plan, *, sample: int = 300) -> list[Forecast]:
    """One line for each role. Every juror is counted in full, and repairs, retries and reasoning not at all.

    A large suite is judged by about `sample` of its cases.
    """
    setup, track = plan.setup, plan.setup.open_track()
    cases = plan.suite.cases[:: max(1, len(plan.suite.cases) // sample)]
    scale = len(plan.suite.cases) / len(cases) * len(setup.arms) * setup.repeats
    loads = [track.workload(case) for case in cases]
    agent_load = [(load.agent_calls, load.agent_input_chars, load.answer_chars) for load in loads]
    lines = [forecast_line("agent", agent, agent_load, scale) for agent in setup.agents]
    scale *= len(setup.agents)
    if setup.patient:
        load = [(w.patient_calls, w.patient_input_chars, w.patient_calls * _PATIENT_REPLY_CHARS) for w in loads]
        lines.append(forecast_line("patient", setup.patient, load, scale))
    if setup.reader and calls_a_model(setup.reader) and not setup.patient_reads:
        load = [(w.reader_calls, w.reader_input_chars, w.reader_calls * _READER_REPLY_CHARS) for w in loads]
        lines.append(forecast_line("reader", setup.reader, load, scale))
    for judge in setup.judges:
        juror, load, cacheable = ModelJuror(judge, setup.criteria_per_call), [], 0.0
        for case, workload in zip(cases, loads, strict=True):
            material = track.grading_material(case, Transcript())
            criteria = track.critical_criteria(case) if setup.critical_only else track.criteria(case)
            fixed = (
                len(prompt.instructions() + material.guidance + prompt.evidence(material)) + workload.transcript_chars
            )
            calls = len(juror.batches(criteria, fixed))
            listed = sum(len(criterion.text) for criterion in criteria)
            load.append((calls, calls * fixed + listed, len(criteria) * REPLY_TOKENS * CHARS_A_TOKEN / 2))
            cacheable += _cacheable(material, criteria, calls, workload.transcript_chars)
        lines.append(forecast_line("judge", judge, load, scale))
        if calls_a_model(judge):
            lines[-1].cacheable_share = cacheable / (sum(chars for _, chars, _ in load) or 1)
    if setup.limits.batch:
        by_name = {(role, who.label): who for role, who in setup.roles()}
        for line in lines:
            if waits_for_batches(track, line.role, by_name[line.role, line.name]):
                line.batch, line.cost_usd = True, line.cost_usd and line.cost_usd * BATCH_SHARE
    return lines


def _cacheable(material: GradingMaterial, criteria: Sequence[Criterion], calls: int, transcript_chars: float) -> float:
    """Characters of one trial's prompts that an earlier call has sent too."""
    start = len(prompt.instructions() + material.guidance)
    if calls > 1:
        shared, times = start + len(prompt.evidence(material)) + transcript_chars, calls - 1
    else:
        shared, times = start + sum(len(criterion.text) for criterion in criteria if criterion.in_every_case), calls
    return shared * times if shared >= SHORTEST_CACHED else 0.0


def forecast_line(role: str, who: Participant, load: list[tuple[float, float, float]], scale: float) -> Forecast:
    calls, read, written = (scale * sum(column) for column in zip(*load, strict=True))
    usage = Usage(round(read / CHARS_A_TOKEN), round(written / CHARS_A_TOKEN))
    made: int | None = round(calls)
    if calls_a_model(who):
        # Priced a call at a time, because long requests can cost more a token.
        each, price = max(calls, 1), pricing(who)
        one = (
            price.cost(Usage(round(read / each / CHARS_A_TOKEN), round(written / each / CHARS_A_TOKEN)))
            if price
            else None
        )
        cost = None if one is None else one * each
    elif role == "agent" and parse_spec(who.spec).is_external:
        made, usage, cost = None, Usage(), None
    else:
        made, usage, cost = 0, Usage(0, 0), 0.0
    tokens = {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}
    return Forecast(role=role, name=who.label, host=host_of(who), calls=made, cost_usd=cost, **tokens)
