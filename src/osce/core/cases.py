"""Suites, their cases and the criteria that cases are graded on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from json.encoder import encode_basestring_ascii
from typing import Generic, TypeVar

from pydantic import Field

from osce.core.hashing import digest, short_hash
from osce.core.settings import Strict


class Case(Strict):
    """One question or scenario. Each track adds its own fields, which must survive being stored as JSON."""

    id: str = Field(min_length=1)
    family: str = Field(min_length=1)
    """Cases of one family are not independent. Intervals count families."""
    tags: dict[str, str] = {}
    """Attributes that `--by` breaks results down by."""

    def content_hash(self) -> str:
        # Defaults are left out, so that a field added by a later release does not change old hashes.
        return short_hash(self.model_dump(mode="json", exclude_defaults=True))


class Criterion(Strict):
    """One checkable statement. Tracks extend it with points or tiers, which graders never see."""

    id: str = Field(min_length=1)
    text: str = Field(min_length=1)
    group: str = ""
    """Its dimension or category."""
    avoid: bool = False
    """It describes something to avoid, so `met` means that the bad thing happened."""
    critical: bool = False
    conditional: bool = False
    """It applies only in some conversations, so a grader may call it not applicable."""
    failure: str = ""
    """What happened when it is missed, such as "Requested a forbidden drug". Reports group failures by it."""
    same_as: str = ""
    """The id of another criterion that asks the same thing. A person who gets both answers only that one."""
    may_not_apply: bool = False
    """A person may call it not applicable. Unlike `conditional`, it does not change what jurors are asked."""

    @property
    def failure_name(self) -> str:
        """A miss in words. The text alone does not say whether the act was wanted or to be avoided."""
        return self.failure or f"{'Happened' if self.avoid else 'Missed'}: {self.text}"

    @property
    def in_every_case(self) -> bool:
        """Jurors are given such criteria first, so that their prompts start alike and a vendor can cache that part."""
        return False

    @cached_property
    def hash(self) -> str:
        """Of what a grader sees. A verdict holds for as long as this does."""
        return _wording_hash(self.text, self.avoid, self.conditional)


@lru_cache(maxsize=8192)
def _wording_hash(text: str, avoid: bool, conditional: bool) -> str:
    """The start of `digest([text, avoid, conditional])`, spelt out because a rubric run needs one for every verdict."""
    written = f"[{encode_basestring_ascii(text)},{'true' if avoid else 'false'},{'true' if conditional else 'false'}]"
    return sha256(written.encode()).hexdigest()[:8]


class Provenance(Strict):
    """Who wrote a suite, and whether clinicians reviewed it. Every report states it."""

    written_by: str = "not stated"
    reviewed_by_clinicians: bool | None = None
    """None when the suite does not say."""
    licence: str = ""
    source: str = ""

    def statement(self) -> str:
        review = {
            True: "reviewed by clinicians",
            False: "not reviewed by clinicians",
            None: "clinical review not stated",
        }
        author = "authorship not stated" if self.written_by == "not stated" else self.written_by
        return f"{author}, {review[self.reviewed_by_clinicians]}"


MODEL_WRITTEN = Provenance(written_by="model-written", reviewed_by_clinicians=False, licence="Apache-2.0")

CaseT = TypeVar("CaseT", bound=Case)


@dataclass(frozen=True)
class Suite(Generic[CaseT]):
    """The cases that a track has loaded, with their name and origin."""

    name: str
    track: str
    cases: Sequence[CaseT]
    version: str = "1"
    provenance: Provenance = field(default_factory=Provenance)
    warnings: Sequence[str] = ()

    @cached_property
    def case_hashes(self) -> list[str]:
        return [case.content_hash() for case in self.cases]

    def content_hash(self) -> str:
        return digest(self.case_hashes)
