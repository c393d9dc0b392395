"""A whole run's scan, from the blocks that are kept and those that are not."""

from __future__ import annotations

import os
from contextlib import ExitStack

from osce.analysis.kept.blocks import Blocks
from osce.analysis.kept.helper import Helper
from osce.analysis.reading import Reader
from osce.analysis.scanning import Scan, scan

BLOCKS_A_HELPER = 8
"""Fewer would be scored before it had started."""
_MOST_HELPERS = 7


def kept_scan(reader: Reader) -> Scan:
    """The same as `scan(reader)`."""
    if (blocks := Blocks.of(reader)) is None:
        return scan(reader)
    kept = [blocks.load(block) for block in range(len(blocks.cases))]
    missing = [block for block, found in enumerate(kept) if found is None]
    whole, folder = Scan(reader), reader.store.folder
    count = min(_cores() - 1, len(missing) // BLOCKS_A_HELPER, _MOST_HELPERS) if os.access(folder, os.W_OK) else 0
    with ExitStack() as running:
        for number in range(count):
            helper = Helper(folder, view=reader.view, revision=reader.revision, options=reader.setup.options)
            running.callback(helper.stop)
            for block in missing[::-1][number::count]:  # from the far end, until we meet
                helper.ask(block)
        for block, found in enumerate(kept):
            whole.merge(found or blocks.load(block) or blocks.score(block))
    return whole


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
