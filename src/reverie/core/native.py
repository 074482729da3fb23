"""`i64`, which mypyc compiles to a machine word. Interpreted, it is `int`, so nothing need be installed for it.

Hot code writes `mask if wanted else i64(0)`. A bare 0 has another type, and mypyc would make objects of both sides.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64
else:
    i64 = int

__all__ = ["i64"]
