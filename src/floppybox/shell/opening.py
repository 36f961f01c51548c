"""Files that are dropped, picked or named."""

from pathlib import PurePath

from floppybox import games
from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.files import check_size, decode
from floppybox.shell.pages import backup, saving
from floppybox.shell.services import GameServices
from floppybox.shell.state import Shell
from floppybox.store import journal
from floppybox.store.backup import is_archive


def open_any(shell: Shell, name: str, data: bytes) -> None:
    """A record, a backup, or a file that one of the games knows by its suffix."""
    check_size(len(data), name, record.SIZE_LIMIT)
    if is_archive(data):
        backup.offer_to_restore(shell, name, data)
        return
    if not decode(data[:200]).lstrip().startswith("floppybox record"):
        for services in (GameServices(shell, game) for game in games.NAMES):
            if opener := services.disk.opens.get(PurePath(name).suffix.lower()):
                opener(services, name, data)
                return
        raise BadFile(f"{name}: neither a Floppybox record nor a kind of file that a game opens")
    saved, _, damage = journal.read(data, name)
    game = games.from_record(saved, name)
    if damage:
        shell.notify(f"{damage}. The moves before it are here.", warning=True)
    saving.offer(GameServices(shell, game.name), game, PurePath(name).name)
