"""`i64`, which mypyc compiles to a machine word. Interpreted, it is `int`, so nothing need be installed for it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64
else:
    i64 = int

__all__ = ["i64"]
