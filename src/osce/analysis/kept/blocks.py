"""Splits a run's cases into blocks, and keeps each block's scan in a signed file."""

from __future__ import annotations

import hmac
import pickle
from contextlib import suppress
from pathlib import Path

from osce.analysis.kept import code, sizes
from osce.analysis.reading import Reader
from osce.analysis.scanning import Scan, scan
from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.files import replacing
from osce.files.user_keys import user_key
from osce.runs.fingerprint import fingerprint

FOLDER = ".scores"
_SIGNATURE_BYTES = 32


class Blocks:
    """A file holds pickled objects, so its signature is checked first. The key is the user's own and is not in the
    run, so a run from someone else can neither bring false scores nor run code."""

    def __init__(self, reader: Reader, key: str) -> None:
        self._reader, self._key = reader, key.encode()
        ids, size = reader.case_ids(), sizes.cases_a_block(reader.setup.trials_per_case)
        self.cases = [ids[start : start + size] for start in range(0, len(ids), size)]
        setup = reader.setup.model_dump(mode="json", exclude={"limits", "suite"})
        self._settings = digest(
            [code.version_for(reader.setup.track), setup, reader.view, reader.observability_differs]
        )
        self._origins: dict[int, bytes] = {}

    @classmethod
    def of(cls, reader: Reader) -> Blocks | None:
        """None if this run's scores are not to be kept."""
        if not worth_keeping(reader):
            return None
        try:
            return cls(reader, user_key("scores-key"))
        except OSError:
            return None

    def load(self, block: int) -> Scan | None:
        try:
            stored = self._file(block).read_bytes()
        except OSError:
            return None
        signature, body = stored[:_SIGNATURE_BYTES], stored[_SIGNATURE_BYTES:]
        if not hmac.compare_digest(signature, self._signature(block, body)):
            return None
        kept: Scan = pickle.loads(body)
        return kept

    def score(self, block: int) -> Scan:
        """Score it afresh, and keep the result if the folder allows."""
        found = scan(self._reader, self.cases[block])
        body = pickle.dumps(found)
        keep(self._file(block), self._signature(block, body) + body)
        return found

    def _file(self, block: int) -> Path:
        return self._reader.store.folder / FOLDER / f"{self._reader.view or 'all'}-{block}"

    def _signature(self, block: int, body: bytes) -> bytes:
        if block not in self._origins:
            reader, cases = self._reader, self.cases[block]
            keys = [key for case in cases for key in reader.setup.keys(case)]
            rows = fingerprint(reader.store, cases, keys, reader.revision)
            sampled = sorted(reader.validating.intersection(keys))
            self._origins[block] = digest([self._settings, cases, rows, sampled]).encode()
        return hmac.digest(self._key, self._origins[block] + body, "sha256")


def keep(file: Path, content: bytes) -> None:
    """A read-only folder costs only time. A link is not followed, since the run may have come from someone else."""
    if not (file.parent.is_symlink() or file.is_symlink()):
        with suppress(InputError), replacing(file) as temporary:
            temporary.write_bytes(content)


def worth_keeping(reader: Reader) -> bool:
    """Outside a transaction, the run could change between scoring a block and noting what it was scored from."""
    store, setup = reader.store, reader.setup
    if not store.database.in_transaction or store.case_count() * setup.trials_per_case < sizes.FEWEST_TRIALS:
        return False
    return code.version_for(setup.track) is not None
