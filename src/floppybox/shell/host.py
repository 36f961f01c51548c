"""What a host tells the shell about itself."""

from collections.abc import Callable
from typing import NamedTuple

from floppybox.engine.bots import OwnBot
from floppybox.match.online.connection import Connect


class Serving(NamedTuple):
    """A server that runs on this machine."""

    local: str  # its address from here
    address: str  # and from the home network
    building: bool = False  # its site is not ready yet
    no_site: str = ""  # why it has none
    others: tuple[str, ...] = ()  # its addresses on this machine's other networks


class Host(NamedTuple):
    """A host is known only by its abilities. Without `export` and `pick`, a path is asked for."""

    words_only: bool = False  # it has typed lines and sentences, and no time passes between them
    draws_cells: bool = False
    sees_key_release: bool = True
    has_volume: bool = True
    speaks: bool = False  # beside its picture, it has words for a screen reader
    can_quit: bool = True
    scripted: bool = False  # a program gives the input, and would not expect to be warned
    keys: tuple[tuple[str, str], ...] = ()  # its own, each with what it does
    undo_keys: tuple[tuple[str, str], ...] = ()  # the same, for games that have undo
    still: bool = False  # the system asks for reduced motion
    export: Callable[[str, bytes], object] | None = None  # offers a file as a download
    pick: Callable[[], object] | None = None  # opens a picker, which ends in `App.open_file`
    copy: Callable[[str], object] | None = None  # puts text on the clipboard
    address: str = ""  # of the site, to which a link adds `#` and its game
    server: str = ""  # the site's, if it has one
    own_bot: OwnBot | None = None  # the one that the command line named
    connect: Connect | None = None
    serve: Callable[[], Serving] | None = None  # its first call starts the server
