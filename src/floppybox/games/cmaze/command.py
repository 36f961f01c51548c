"""What CMAZE adds to the command line."""

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.medals import Medal
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import bundled
from floppybox.kit.command_line import CommandLine, Listing, Nearby, Tail
from floppybox.ui.text import columns


def _wake(text: str) -> str:
    """Read the word after `cmaze` as the wake's character, which may be none."""
    wake = text.removeprefix("/")
    if len(wake) > 1 or not wake.isprintable() or columns(wake) != len(wake):
        raise FloppyboxError(f"the wake is one character, as in o or /o, not {quote(text)}")
    return wake.strip()


COMMAND = CommandLine(
    tail=Tail(
        "[/][o]", "The character left in the ball's wake. / alone leaves none.", "wake", _wake
    ),
    listings=(
        Listing(
            name="mazes",
            help="List the bundled CMAZE mazes.",
            title="Mazes, with their scores in Sweep",
            columns=("name", "difficulty", *(medal.word for medal in Medal), "about"),
            rows=bundled.listing,
        ),
    ),
    nearby=(Nearby(maze_files.LOCAL_FILE, "maze", unless=("number",)),),
    trm_file="CMAZE.TRM",
)
