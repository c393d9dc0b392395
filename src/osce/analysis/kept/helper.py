"""A process that scores blocks and keeps them. It reports nothing, so if it fails its work is simply done later."""

from __future__ import annotations

import gc
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from osce.analysis.reading import Reader
from osce.runs.store import Store


class Helper:
    def __init__(self, folder: Path, **reading: Any) -> None:
        """`reading` is given to its `Reader`."""
        self._process: subprocess.Popen[bytes] | None = None
        if getattr(sys, "frozen", False) or not sys.executable:
            return
        # -P keeps the user's working folder off the path, where a file could stand in for a module.
        command = [sys.executable, "-P", "-m", __name__, str(folder.absolute()), json.dumps(reading)]
        with suppress(OSError):
            self._process = subprocess.Popen(
                command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )

    def ask(self, block: int) -> None:
        if self._process and self._process.stdin:
            with suppress(OSError):
                self._process.stdin.write(b"%d\n" % block)

    def stop(self) -> None:
        if self._process:
            with self._process:
                self._process.terminate()


def _serve(folder: str, reading: dict[str, Any]) -> None:
    from osce.analysis.kept.blocks import Blocks  # which the process that starts a helper may not need yet

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # which closes the run's file properly
    gc.set_threshold(100_000, 20, 20)
    if hasattr(os, "nice"):
        os.nice(10)  # calls in flight, and a model server on this machine, come first
    parent = os.getppid()
    for line in sys.stdin:
        if os.getppid() != parent:  # it was killed, and nobody waits for the rest
            return
        with Store(folder) as store:
            store.database.execute("BEGIN")
            if (blocks := Blocks.of(Reader(store, **reading))) and not blocks.load(int(line)):
                blocks.score(int(line))


if __name__ == "__main__":
    try:
        _serve(sys.argv[1], json.loads(sys.argv[2]))
    finally:
        os._exit(0)  # the caller is waiting, and tidying memory takes a while
