"""Two ways to keep large regular expressions from slowing every command."""

from __future__ import annotations

import re
from typing import Any, cast


def compiled_on_use(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Use it through its own methods: functions such as `re.search` do not take it."""
    return cast("re.Pattern[str]", _OnUse(pattern, flags))


def folded(text: str) -> str:
    """If a word matches the text under `re.IGNORECASE`, the folded word is in the folded text.

    Looking for it there takes a tenth of the time, so most texts can be passed over without the pattern.
    """
    return text.lower() if text.isascii() else text.replace("İ", "i").replace("ı", "i").casefold()


class _OnUse:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        setattr(self, name, found := getattr(re.compile(self.pattern, self._flags), name))
        return found
