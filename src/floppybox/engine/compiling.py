"""What the source tells mypyc, which is there only while a compiled build is made."""

from typing import TYPE_CHECKING

__all__ = ["mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**attributes):
        """`allow_interpreted_subclasses` also lets a compiled class be copied and pickled."""
        return lambda cls: cls
