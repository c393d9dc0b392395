"""What `osce generate` writes for the patient track, and what it says about it."""

from __future__ import annotations

from osce.core.content import Section
from osce.core.protocols import Caller
from osce.tracks.patient import suites
from osce.tracks.patient.drawing import ordering
from osce.tracks.patient.options import PatientOptions
from osce.tracks.patient.recognising import HARD
from osce.tracks.patient.rewording import reword
from osce.tracks.patient.scenario import Scenario
from osce.tracks.patient.vignettes.scenarios import write_scenarios


async def generate(
    suite: str, options: PatientOptions, count: int, seed: int, writer: Caller | None
) -> tuple[list[Scenario], list[Section]]:
    if options.vignettes:
        cases, outcome = await write_scenarios(options, seed, count, writer)
        return cases, [outcome]
    drawer = suites.Drawer(options, seed, hard=suite == HARD)
    cases = ordering.first(drawer.units(), count)[:count]
    said = [suites.shares(cases, drawer.distribution)]
    said += [Section(title="Warning", text=warning) for warning in drawer.warnings]
    if writer:
        cases, outcome = await reword(cases, writer)
        said.append(outcome)
    return cases, said
