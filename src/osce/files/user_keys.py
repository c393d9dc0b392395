"""Random keys that osce makes for itself, and keeps where only this user can read them."""

from __future__ import annotations

import os
import re
import secrets
from pathlib import Path


def new_key() -> str:
    return secrets.token_urlsafe(18)


def user_key(name: str, *, renew: bool = False) -> str:
    """Made on first use. Raises `OSError` if it cannot be kept."""
    try:
        file = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state") / "osce" / name
    except RuntimeError as error:  # there is no home folder
        raise OSError(error) from error
    kept = file.read_text(errors="replace").strip() if file.exists() else ""
    if re.fullmatch(r"[\w-]{24}", kept, re.ASCII) and not renew:
        return kept
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode=0o600)
    file.write_text(key := new_key())
    return key
