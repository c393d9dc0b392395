"""The space of scenarios that are already written: each one, in any manner and with any tool mishap."""

from __future__ import annotations

from functools import cache
from typing import Any

from osce.core.cases import Suite
from osce.core.search_space import Attribute, Point
from osce.tracks.patient.drawing.distribution import PERSONAL
from osce.tracks.patient.scenario import Mishap, Scenario
from osce.tracks.patient.searching.base import PatientSpace, mishap_fits
from osce.tracks.patient.vocabulary import MAIN_TOOL

_VARIED = ("personality", "mishap", "wording")


class ListedSpace(PatientSpace):
    def __init__(self, suite: Suite[Scenario], *, rewords: bool) -> None:
        self._cases = {case.id: case for case in suite.cases}
        self._fixed = cache(self._fixed_attributes)
        choices = {"case": list(self._cases), **{name: list(PERSONAL[name]) for name in ("personality", "mishap")}}
        super().__init__(suite, choices, rewords=rewords)

    def build(self, point: Point) -> Scenario:
        case, kind = self._cases[point["case"]], self._mishap(point)
        mishap = None if kind == "none" else {"tool": MAIN_TOOL[case.wish.action], "kind": kind}
        # Made anew, because a copy would keep the traits that the old scenario has worked out and cached.
        fields: dict[str, Any] = {name: getattr(case, name) for name in Scenario.model_fields}
        fields["tags"] = case.tags | {"personality": point["personality"], "mishap": kind}
        fields |= {"personality": point["personality"], "mishap": mishap and Mishap.model_validate(mishap)}
        return Scenario(**fields)

    def attributes(self, point: Point, case: Scenario) -> frozenset[Attribute]:
        return super().attributes(point, case) | {("case", point["case"])}

    def expected_attributes(self, point: Point) -> frozenset[Attribute]:
        varied = {("personality", point["personality"]), ("mishap", self._mishap(point)), ("wording", point["wording"])}
        return self._fixed(point["case"]) | varied

    def _mishap(self, point: Point) -> str:
        return point["mishap"] if mishap_fits(point["mishap"], self._cases[point["case"]].wish.action) else "none"

    def _fixed_attributes(self, id_: str) -> frozenset[Attribute]:
        return frozenset(pair for pair in self.attributes({"case": id_}, self._cases[id_]) if pair[0] not in _VARIED)
