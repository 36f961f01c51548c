"""Named saves."""

from functools import partial
from typing import TYPE_CHECKING, Any

from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.game import Game
from floppybox.shell.pages import dialogs
from floppybox.shell.scenes.replay import Viewer
from floppybox.store.saves import SUFFIX
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.input import Line
from floppybox.ui.page import Page

if TYPE_CHECKING:
    from floppybox.shell.services import GameDesk

_TITLE_LIMIT = 40


def ask_name(desk: "GameDesk", game: Game[Any]) -> None:
    saves = desk.store.saves

    def write(title: str) -> None:
        saves.save(game, title)
        desk.notify(f"Saved as “{title}”. It is under Saved games.")

    def chosen(title: str) -> None:
        if old := {each.casefold(): each for each in saves.named(desk.name)}.get(title.casefold()):
            text = f"There is a saved game called “{old}” already."
            dialogs.confirm(desk.shell, "Replace it?", text, "Replace", partial(write, old))
        else:
            write(title)

    line = Line(f"{desk.shell.today()} move {len(game.history)}", _TITLE_LIMIT, selected=True)
    dialogs.ask_text(desk.shell, "Save this game", "Name", line, "Save", chosen)


def export(desk: "GameDesk", game: Game[Any], title: str) -> None:
    desk.export(f"{game.name}-{title}{SUFFIX}", record.write(game.record()).encode())


def export_label(desk: "GameDesk") -> str:
    return "Download" if desk.shell.host.export else "Write to a file"


def offer(desk: "GameDesk", game: Game[Any], title: str, *more: Button) -> None:
    """What can be done with a record."""
    watch = Button("Watch the replay", lambda: desk.open(Viewer(desk, game)), "w", game.over)
    play = Button("Play on", lambda: desk.start(game.copy()), primary=True)
    standing = f"{'Finished' if game.over else 'Unfinished'}: {desk.disk.progress(game)}"
    desk.open(Page(title, [Paragraph(standing), *[play] * (not game.over), watch, *more]))


def saved_games(desk: "GameDesk") -> Page:
    def delete(path: str) -> None:
        desk.store.storage.delete(path)
        desk.close()

    def ask_to_delete(title: str, path: str) -> None:
        text = f"“{title}” will be gone for good."
        dialogs.confirm(desk.shell, "Delete it?", text, "Delete", partial(delete, path))

    def chosen(title: str, path: str) -> None:
        remove = Button("Delete", partial(ask_to_delete, title, path))
        try:
            game = desk.store.saves.load(path, desk.name)
        except BadFile as error:
            buttons = Row(Button("Keep it", desk.close, primary=True), remove)
            desk.open(Page(title, [Paragraph(str(error), "bad"), buttons]))
        else:
            write = Button(export_label(desk), partial(export, desk, game, title))
            offer(desk, game, title, write, remove)

    def blocks() -> list[Block]:
        named = desk.store.saves.named(desk.name).items()
        found: list[Block] = [Button(title, partial(chosen, title, path)) for title, path in named]
        none = Paragraph("None yet. While you play, the menu can save a game under a name.")
        return [*(found or [none]), Row(Button("Close", desk.close, primary=not found))]

    return Page("Saved games", blocks)
