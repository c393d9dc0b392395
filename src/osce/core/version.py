"""The release, which runs record."""

import time

__version__ = "0.1.0"
LOADED_AT = time.time_ns()
