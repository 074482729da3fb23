"""Whether the hot modules were compiled when Reverie was installed."""

import warnings
from functools import cache

from reverie.core import position

COMPILED = not (position.__file__ or "").endswith(".py")
SLOW_NOTICE = (
    "Reverie was installed without a C compiler, so bots will be slower. They play exactly the same moves. "
    "Install a compiler and reinstall to speed them up."
)


@cache
def warn_once_if_interpreted() -> None:
    if not COMPILED:
        warnings.warn(SLOW_NOTICE, RuntimeWarning, stacklevel=3)
