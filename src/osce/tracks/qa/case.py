"""A question and its key."""

from __future__ import annotations

from string import ascii_uppercase as LETTERS
from typing import Literal, Self

from pydantic import Field, model_validator

from osce.core.cases import Case

Kind = Literal[
    "choice",  # one lettered option
    "multi",  # one or more lettered options
    "label",  # one of a few words, such as yes, no and maybe
    "ordered",  # one of a few levels, such as triage levels
    "number",
    "date",
    "weeks",  # weeks and days, such as a gestational age
    "short",
    "long",
]
LETTERED = ("choice", "multi")
LABELLED = ("label", "ordered")
FREE_TEXT = ("short", "long")


class QaCase(Case):
    """The agent sees `context`, `question` and `options`, and nothing else."""

    kind: Kind
    question: str = Field(min_length=1)
    context: str = ""
    options: list[str] = Field([], max_length=200)
    """The texts of options A, B and so on; or the labels; or the levels, lowest first."""
    key: str = Field(min_length=1)
    """Letters (`B`, `ABD`), a label, a number, an ISO date, `34 weeks 3 days`, or the reference answer."""
    accepted: list[str] = Field(default_factory=list)
    """Other wordings of a free-text key."""
    low: float | None = None
    high: float | None = None
    """The range in which a number is right, ends included. Without them it must equal the key."""
    explanation: str = ""

    @model_validator(mode="after")
    def _key_fits(self) -> Self:
        if self.kind in LETTERED:
            if not set(self.key) <= set(LETTERS[: len(self.options)]):
                raise ValueError(f"the key {self.key!r} does not name options of the {len(self.options)} given")
            if self.kind == "choice" and len(self.key) > 1:
                raise ValueError(f"the key {self.key!r} names several options of a single-choice question")
        if self.kind in LABELLED and self.key not in self.options:
            raise ValueError(f"the key {self.key!r} is not one of {', '.join(self.options)}")
        return self

    @property
    def key_positions(self) -> list[int]:
        """Where the key is in `options`, counted from 0. Empty for a question without options."""
        if self.kind in LETTERED:
            return [LETTERS.index(letter) for letter in self.key]
        return [self.options.index(self.key)] if self.kind in LABELLED else []

    @property
    def key_text(self) -> str:
        """The right answer in words."""
        return "; ".join(self.options[position] for position in self.key_positions) or self.key
