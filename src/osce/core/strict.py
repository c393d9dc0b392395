"""The bases of osce's records. Each builds its validator on first use, since a command uses few of them."""

from pydantic import BaseModel, ConfigDict


class Strict(BaseModel):
    """Unknown keys are mistakes, and nothing changes once read."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Plain(BaseModel):
    """A record that osce makes itself."""

    model_config = ConfigDict(defer_build=True)
