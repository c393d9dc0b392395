"""The secret in the viewer's address. It is kept for each user, so that a link outlives a restart."""

from __future__ import annotations

import logging

from osce.files.user_keys import new_key, user_key

log = logging.getLogger(__name__)


def viewer_key(*, renew: bool = False) -> str:
    """`renew` replaces it, so that earlier links stop working."""
    try:
        return user_key("viewer-key", renew=renew)
    except OSError as error:
        log.warning(f"The viewer's key cannot be kept ({error}), so its links will last only until it stops.")
        return new_key()
