"""Backing up, and restoring."""

from collections import Counter
from functools import partial

from floppybox.engine.phrases import counted
from floppybox.match import backups
from floppybox.shell.pages import dialogs
from floppybox.shell.pages.transfer import PlayersFiles
from floppybox.shell.state import Shell
from floppybox.store.backup import SIZE_LIMIT, SUFFIX
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.page import Page

_KINDS = {
    "autosave": "unfinished game",
    "saves": "saved game",
    "replays": "high score's replay",
    "mazes": "maze",
}


def buttons(shell: Shell) -> Row:
    files = PlayersFiles(shell)

    def back_up() -> None:
        files.export(f"floppybox-{shell.today()}{SUFFIX}", backups.make(shell.store))

    pick = partial(files.pick, "Restore a backup", SIZE_LIMIT, partial(_restore, shell))
    return Row(Button("Back up", back_up, "b"), Button("Restore", pick, "r"))


def offer_to_restore(shell: Shell, name: str, data: bytes) -> None:
    """For a backup that was dropped, or opened like any other file."""
    text = "Its games, scores and mazes join those that are here. Nothing is lost."
    dialogs.confirm(
        shell, "Restore this backup?", text, "Restore", partial(_restore, shell, name, data)
    )


def _restore(shell: Shell, name: str, data: bytes) -> None:
    changed = backups.restore(shell.store, data, name)
    folders = Counter(path.partition("/")[0] for path in changed)
    new = [counted(folders[folder], kind) for folder, kind in _KINDS.items() if folders[folder]]
    lines = ["The backup's scores, statistics and settings have joined those that were here."]
    lines += [f"It also brought {', '.join(new)}."] if new else []
    text = " ".join(lines) if changed else "All that is in this backup was here already."
    shell.stack[0].refresh()
    shell.open(Page("Restored", [Paragraph(text), Row(Button("OK", shell.close, primary=True))]))
