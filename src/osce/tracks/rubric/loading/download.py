"""HealthBench's official files: fetched once, checked, and kept."""

from __future__ import annotations

import hashlib
import logging
from pathlib import Path
from typing import NamedTuple

from osce.core.errors import InputError
from osce.files import replacing
from osce.models.adapters.checkpoint_files import cache_folder

log = logging.getLogger("osce")

BASE_URL = "https://openaipublic.blob.core.windows.net/simple-evals/healthbench/"


class Official(NamedTuple):
    file: str
    size: int
    sha256: str


OFFICIAL = {
    "healthbench": Official(
        "2025-05-07-06-14-12_oss_eval.jsonl",
        60258154,
        "e99dd3c6372c10d6fcc5e385c5fae69d0dd40392dae56836ef9493ae324ecd2f",
    ),
    "healthbench-hard": Official(
        "hard_2025-05-08-21-00-10.jsonl",
        12581564,
        "b0320430e5cd974e746585594c1dd10b5a3fc2aff9c72b26106c2c4a069d74e9",
    ),
    "healthbench-consensus": Official(
        "consensus_2025-05-09-20-00-46.jsonl",
        36921504,
        "fabe37553327238928b05357d8b309737b5d426d6dee432a3376da618d0969d6",
    ),
}


def fetch(name: str) -> Path:
    official = OFFICIAL[name]
    path, url = cache_folder().with_name("suites") / official.file, BASE_URL + official.file
    if path.is_file() and not _mismatch(path, official):
        return path
    log.info("Downloading %s (%.0f MB) to %s.", url, official.size / 1e6, path.parent)
    with replacing(path) as partial:
        _download(url, partial, official.size, f"Fetch it on another machine, and save it as {path}.")
        if mismatch := _mismatch(partial, official):
            fix = "Nothing was kept. Try again, or give `osce run` a copy that you trust."
            raise InputError(f"this is not the official file: {mismatch}", file=url, fix=fix)
    return path


def _download(url: str, target: Path, size: int, fix: str) -> None:
    from http.client import HTTPException
    from urllib.request import urlopen

    with target.open("wb") as out:
        try:
            with urlopen(url, timeout=60) as response:
                while out.tell() <= size and (chunk := response.read(2**20)):
                    out.write(chunk)
        except (OSError, HTTPException) as error:
            raise InputError(f"it cannot be downloaded ({error})", file=url, fix=fix) from error


def _mismatch(path: Path, official: Official) -> str:
    if (size := path.stat().st_size) != official.size:
        return f"{size:,} bytes came, not {official.size:,}"
    with path.open("rb") as stream:
        found = hashlib.file_digest(stream, "sha256").hexdigest()
    return "" if found == official.sha256 else f"its SHA-256 is {found}, not {official.sha256}"
