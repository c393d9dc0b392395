"""Which runs keep their scores, and in how large blocks."""

from __future__ import annotations

FEWEST_TRIALS = 1000
"""A smaller run is scored in a moment."""
TRIALS_A_BLOCK = 250


def cases_a_block(trials_per_case: int) -> int:
    return max(1, TRIALS_A_BLOCK // trials_per_case)
