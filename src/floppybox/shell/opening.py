"""Opens a file that was dropped, picked or named, whatever kind it is."""

from pathlib import PurePath
from typing import Any

from floppybox import games
from floppybox.engine import record
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.files import check_size
from floppybox.engine.game import Game
from floppybox.kit.disk import Disk, Reviewer
from floppybox.shell.context import Context
from floppybox.shell.pages import backup, saving
from floppybox.shell.state import Shell
from floppybox.store import journal
from floppybox.store.backup import is_archive


def open_any(shell: Shell, name: str, data: bytes) -> None:
    """Open a record, a backup, or a file that one of the games knows by its suffix."""
    check_size(len(data), name, record.SIZE_LIMIT)
    if is_archive(data):
        backup.offer_to_restore(shell, name, data)
    elif record.text_of(data[:200]).lstrip().startswith("floppybox record"):
        _open_record(shell, name, data)
    else:
        _open_by_suffix(shell, name, data)


def _open_record(shell: Shell, name: str, data: bytes) -> None:
    saved, _, damage = journal.read(data, name)
    game = games.from_record(saved, name)
    if damage:
        shell.notify(f"{damage}. The moves before it are here.", warning=True)
    saving.offer(Context(shell, game.name), game, PurePath(name).name)


def _open_by_suffix(shell: Shell, name: str, data: bytes) -> None:
    for game in games.disks():
        context = Context(shell, game)
        opener = context.disk.opens.get(PurePath(name).suffix.lower())
        if opener:
            opener(context, name, data)
            return
    raise BadFile(f"{name}: neither a Floppybox record nor a kind of file that a game opens")


def review_of(game: Game[Any]) -> Reviewer:
    """Return a game's review, or raise an error that says why it has none."""
    disk: Disk[Any] = games.part(game.name, ".disk").DISK
    if disk.review is None:
        raise FloppyboxError(f"a game of {game.name} has no review")
    if not game.over:
        raise FloppyboxError("this game is not finished, so it has no review yet")
    return disk.review
