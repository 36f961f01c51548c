"""A stand-in for the mypyc compiler's decorator, so that the source runs without mypyc."""

from typing import TYPE_CHECKING

__all__ = ["mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**attributes):
        """Leave a class as it is. Only the compiler reads the attributes.

        `allow_interpreted_subclasses` also lets a compiled class be copied and pickled.
        """
        return lambda cls: cls
