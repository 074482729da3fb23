"""What only mypyc heeds. Interpreted, `i64` is `int` and `mypyc_attr` does nothing, so nothing need be installed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(**_):
        return lambda cls: cls


__all__ = ["i64", "mypyc_attr"]
