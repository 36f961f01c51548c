"""What a host tells the shell about itself."""

from collections.abc import Callable
from typing import NamedTuple

from floppybox.engine.checks import Json


class Host(NamedTuple):
    """Without `export` and `pick`, the shell asks the player for a path."""

    name: str  # window, terminal, web or lines
    export: Callable[[str, bytes], object] | None = None  # offers a file as a download
    pick: Callable[[], object] | None = None  # opens a picker, which ends in `App.open_file`
    copy: Callable[[str], object] | None = None  # puts text on the clipboard
    link: Callable[[str, int, Json], str] | None = None  # the address of a game, seed and options
    still: bool = False  # the system asks for reduced motion

    @property
    def can_quit(self) -> bool:
        return self.name != "web"
