"""What `osce calibrate` finds. `--json` prints it."""

from __future__ import annotations

from typing import Literal

from osce.core.scores import Estimate, Metric
from osce.core.strict import Plain

Kind = Literal["jury", "juror", "detector", "fact", "person"]


class GraderAgreement(Plain):
    """One grader against each person in turn. Each `n` counts items: a criterion, or a dimension, in one trial.

    On criteria, the figures are about whether the agent passed or failed.
    """

    name: str
    kind: Kind
    scale: str
    coverage: float
    """The share of the items meant for it on which it gave a verdict."""
    exact: Estimate
    kappa: Estimate
    macro_f1: Estimate
    constant_macro_f1: float | None
    """Of the best judge that always gives one answer."""
    gain: Estimate
    beats_constant: bool
    lenient: Estimate
    """The share of pairs in which it was kinder to the agent than the person was."""
    harsh: Estimate
    errs: Literal["lenient", "harsh"] | None
    """None unless the interval of the difference leaves out zero."""
    sensitivity: Estimate | None = None
    """The share of the failures that people found which it found too."""
    specificity: Estimate | None = None
    critical_sensitivity: Estimate | None = None
    critical_failures: int | None = None
    """How many critical criteria most raters failed, of those that the grader judged too. It is not weighted."""
    critical_failures_found: int | None = None
    healthbench_macro_f1: Estimate | None = None
    """On met and not met. It flatters a lenient grader when some criteria describe things to avoid."""
    adjacent: Estimate | None = None
    linear_kappa: Estimate | None = None
    quadratic_kappa: Estimate | None = None


class PeopleAgreement(Plain):
    """On the items that two or more rated, before adjudication."""

    scale: str
    categories: list[str]
    exact: Estimate
    macro_f1: Estimate
    healthbench_macro_f1: Estimate | None = None
    fleiss_kappa: Estimate
    alpha: Estimate
    """Krippendorff's: ordinal where the categories have an order, and otherwise nominal."""
    adjacent: Estimate | None = None
    raters: list[GraderAgreement]
    """Each against the others."""


class JurorPair(Plain):
    """Two jurors' agreement on pass and fail, over all the criteria that both graded."""

    first: str
    second: str
    exact: Estimate = Estimate()
    kappa: Estimate = Estimate()
    critical_exact: Estimate = Estimate()
    refused: str = ""


class Untrusted(Plain):
    grader: str
    criterion: str
    text: str
    reason: str
    exact: Estimate


class CorrectedScore(Plain):
    agent: str
    metric: str
    basis: Literal["criteria", "scale"]
    """Whether people rated the criteria, or the dimension itself."""
    uncorrected: Estimate
    corrected: Estimate | None = None
    """Its `n` and `families` count the rated trials."""
    refused: str = ""
    reliance: float | None = None
    more_ratings: int | None = None
    """Trials still to rate for the wanted precision. None if none is wanted, or if rating all would not reach it."""


class CorrectedDifference(Plain):
    contrast: str
    first: list[str]
    second: list[str]
    """The candidates on each side."""
    metric: str
    uncorrected: Estimate
    corrected: Estimate


class Calibration(Plain):
    """What `calibrate` found: how far graders and people agree."""

    format: Literal[1] = 1
    source: str
    items: int
    families: int
    complete: bool = True
    """False if a limit or an error stopped the judges."""
    weighted: bool = False
    graders: list[GraderAgreement] = []
    people: list[PeopleAgreement] = []
    juror_pairs: list[JurorPair] = []
    untrusted: list[Untrusted] = []
    metrics: list[Metric] = []
    corrected: list[CorrectedScore] = []
    corrected_differences: list[CorrectedDifference] = []
    precision: float | None = None
    notices: list[str] = []
