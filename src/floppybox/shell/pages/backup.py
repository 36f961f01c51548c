"""Offers to make a backup or restore one, and says what a restore did."""

from collections import Counter
from functools import partial

from floppybox.engine.phrases import counted, listed
from floppybox.match import backups
from floppybox.shell import dialogs
from floppybox.shell.state import Shell
from floppybox.shell.transfer import PlayersFiles
from floppybox.store.backup import SIZE_LIMIT, SUFFIX
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page

# What to call one file of each folder, and several.
_KINDS = {
    "autosave": ("unfinished game", "unfinished games"),
    "saves": ("saved game", "saved games"),
    "replays": ("replay of a high score", "replays of high scores"),
    "mazes": ("maze", "mazes"),
}


def buttons(shell: Shell) -> Row:
    """Return the two buttons for the settings page."""
    files = PlayersFiles(shell)

    def back_up() -> None:
        files.export(f"floppybox-{shell.today()}{SUFFIX}", backups.make(shell.store))

    pick = partial(files.pick, "Restore a backup", SIZE_LIMIT, partial(_restore, shell))
    return Row(Button("Back up", back_up, "b"), Button("Restore", pick, "r"))


def offer_to_restore(shell: Shell, name: str, data: bytes) -> None:
    """Ask before restoring a backup that was dropped, or opened like any other file."""
    text = "Its games, scores and mazes join those that are here. Nothing is lost."
    dialogs.confirm(
        shell, "Restore this backup?", text, "Restore", partial(_restore, shell, name, data)
    )


def _restore(shell: Shell, name: str, data: bytes) -> None:
    restored = backups.restore(shell.store, data, name)
    shell.stack[0].refresh()
    blocks: list[Block] = [Paragraph(_what_came(restored))]
    for path, kept in restored.set_aside.items():
        where = shell.store.storage.where(kept)
        text = f"Its {path} is damaged or from a newer Floppybox, so it is set aside as {where}."
        blocks.append(Paragraph(text, "bad"))
    shell.open(Page("Restored", [*blocks, Row(Button("OK", shell.close, primary=True))]))


def _what_came(restored: backups.Restored) -> str:
    joined = [path for path in restored.changed if path not in restored.set_aside.values()]
    if not joined and restored.set_aside:
        return "Nothing else in this backup was new."
    if not joined:
        return "All that is in this backup was here already."
    whole = "The rest of the backup" if restored.set_aside else "The backup"
    text = f"{whole} has joined what was here."
    folders = Counter(path.partition("/")[0] for path in joined)
    new = [counted(folders[folder], *kind) for folder, kind in _KINDS.items() if folders[folder]]
    if new:
        text += f" It brought {listed(new)}."
    return text
