"""Has the cases that a command has finished with scored in another process, while the rest wait for their models."""

from __future__ import annotations

from contextlib import suppress

from osce.analysis.kept import code, sizes
from osce.analysis.kept.helper import Helper
from osce.core.errors import OsceError
from osce.runs.database import is_on_network
from osce.runs.recording import Progress
from osce.runs.store import Store


class Follower:
    def __init__(self) -> None:
        self._helper: Helper | None = None
        self._began = False
        self._cases_a_block = self._asked = 0

    def catch_up(self, state: Progress) -> None:
        if not self._began and state.finished_cases and state.total >= sizes.FEWEST_TRIALS:
            self._began = True
            with suppress(OsceError, OSError):  # it must not stop a paid run
                self._begin(state)
        while self._helper and (self._asked + 1) * self._cases_a_block <= state.finished_cases:
            self._helper.ask(self._asked)
            self._asked += 1

    def close(self) -> None:
        if self._helper:
            self._helper.stop()

    def _begin(self, state: Progress) -> None:
        if not state.folder or is_on_network(state.folder):  # there, a reader would hold up the run's writes
            return
        with Store(state.folder) as store:
            setup = store.setup()
        if code.version_for(setup.track):
            self._cases_a_block, self._helper = sizes.cases_a_block(setup.trials_per_case), Helper(state.folder)
