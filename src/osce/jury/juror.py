"""A model as a juror: one call where the criteria fit, and at most two more for what it leaves out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

from osce.core.cases import Criterion
from osce.core.chat import Request
from osce.core.errors import Fault
from osce.core.protocols import Caller, GradingMaterial, Juror
from osce.core.settings import Participant
from osce.core.verdicts import Verdict, verdict
from osce.core.waiting import each_in_turn
from osce.jury import prompt, prompt_v1
from osce.jury.reading import Quotes, read
from osce.models.adapters import context_window, runs_in_process

REPAIRS = 2
MOST_CRITERIA = 100
"""In one call. A longer list is more often answered only in part."""
REPLY_TOKENS = 60
"""Room for one verdict with its quote."""
_CHARS_A_TOKEN = 3.2
_REMARK = "Your last reply gave no usable verdict on these. Reply with the JSON object alone, with each id once."

NLI = "nli:"


def open_juror(
    participant: Participant, criteria_per_call: int | None = None, prompt_version: int = prompt.VERSION
) -> Juror:
    if participant.spec.startswith(NLI):
        juror: Juror = import_module("osce.jury.entailment").EntailmentJuror(participant)
        return juror
    return ModelJuror(participant, criteria_per_call, prompt_version)


class ModelJuror:
    def __init__(
        self, participant: Participant, criteria_per_call: int | None = None, prompt_version: int = prompt.VERSION
    ) -> None:
        self._participant, self._version = participant, prompt_version
        self._per_call = criteria_per_call or MOST_CRITERIA
        self._embedded = runs_in_process(participant.spec)
        self._window = None if self._embedded else context_window(participant)

    async def grade(
        self, material: GradingMaterial, criteria: Sequence[Criterion], model: Caller | None
    ) -> list[Verdict]:
        assert model is not None
        shown = prompt.evidence(material)
        if self._version > 1:
            criteria = sorted(criteria, key=lambda criterion: not criterion.in_every_case)
        groups = self.batches(criteria, len(prompt.instructions(self._version)) + len(material.guidance) + len(shown))
        grader = _TrialGrader(partial(self._request, material, shown, len(groups) > 1), Quotes(material.entries), model)
        return [given for part in await each_in_turn(grader.grade, groups) for given in part]

    def _request(
        self, material: GradingMaterial, shown: str, several: bool, asked: Mapping[str, Criterion], remark: str
    ) -> Request:
        if self._version == 1:
            return prompt_v1.request(material, shown, asked, remark)
        request = prompt.request(material, shown, asked, remark, one_of_several=several)
        return replace(request, schema=prompt.exact_schema(asked)) if self._embedded else request

    def batches(self, criteria: Sequence[Criterion], fixed_chars: float) -> list[list[Criterion]]:
        """Split the criteria only as far as the context window and the cap on a reply demand."""
        if self._embedded:  # its window is known only once it is on disk
            self._window = context_window(self._participant)
        window, cap = self._window, self._participant.max_tokens
        room = window - fixed_chars / _CHARS_A_TOKEN if window else float("inf")
        most = min(self._per_call, max(1, cap // REPLY_TOKENS)) if cap else self._per_call
        batches: list[list[Criterion]] = []
        used = 0.0
        for criterion in criteria:
            needs = len(criterion.text) / _CHARS_A_TOKEN + REPLY_TOKENS
            if not batches or len(batches[-1]) >= most or used + needs > room:
                batches.append([])
                used = 0.0
            batches[-1].append(criterion)
            used += needs
        return batches


class _TrialGrader:
    """One juror on one trial."""

    def __init__(self, write: Callable[[Mapping[str, Criterion], str], Request], quotes: Quotes, model: Caller) -> None:
        self._write, self._quotes, self._model = write, quotes, model
        self._broken = ""
        """Why further calls would be in vain."""

    async def grade(self, criteria: Sequence[Criterion]) -> list[Verdict]:
        # Labels say nothing of a criterion's weight, and are safe as keys whatever ids a suite uses.
        waiting = {f"c{number}": criterion for number, criterion in enumerate(criteria, 1)}
        verdicts: list[Verdict] = []
        why, room = self._broken, None
        for repair in range(0 if self._broken else 1 + REPAIRS):
            request = self._write(waiting, _REMARK if repair else "")
            try:
                reply = await self._model(replace(request, max_tokens=room) if room else request)
            except Fault as fault:
                if fault.kind == "overflow" and len(waiting) > 1:
                    rest = list(waiting.values())
                    first, second = await each_in_turn(self.grade, [rest[: len(rest) // 2], rest[len(rest) // 2 :]])
                    return verdicts + first + second
                why = self._broken = f"{fault.kind}: {fault.detail}"
                break
            if reply.finish in ("stop", "truncated"):
                for label, given in read(reply.text, waiting, self._quotes).items():
                    verdicts.append(given)
                    del waiting[label]
            if not waiting:
                break
            why = f"{'unreadable' if reply.finish == 'stop' else reply.finish}: {reply.text[:120]}"
            if reply.finish == "truncated":
                room = max(2 * (reply.usage.output_tokens or 0), 2 * REPLY_TOKENS * len(waiting), 2 * (room or 512))
        return verdicts + [verdict(criterion, "ungraded", note=why) for criterion in waiting.values()]
