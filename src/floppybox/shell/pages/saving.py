"""Named saves."""

from functools import partial
from typing import TYPE_CHECKING, Any

from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.game import Game
from floppybox.shell.pages import dialogs
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.store.saves import SUFFIX
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.input import Line
from floppybox.ui.page import Page

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices

_TITLE_LIMIT = 40


def ask_name(services: "GameServices", game: Game[Any]) -> None:
    saves = services.store.saves

    def write(title: str) -> None:
        saves.save(game, title)
        services.notify(f"Saved as “{title}”. It is under Saved games.")

    def chosen(title: str) -> None:
        if old := {each.casefold(): each for each in saves.named(services.name)}.get(
            title.casefold()
        ):
            text = f"There is a saved game called “{old}” already."
            dialogs.confirm(services.shell, "Replace it?", text, "Replace", partial(write, old))
        else:
            write(title)

    line = Line(f"{services.shell.today()} move {len(game.history)}", _TITLE_LIMIT, selected=True)
    dialogs.ask_text(services.shell, "Save this game", "Name", line, "Save", chosen)


def export(services: "GameServices", game: Game[Any], title: str) -> None:
    services.export(f"{game.name}-{title}{SUFFIX}", record.write(game.record()).encode())


def export_label(services: "GameServices") -> str:
    return "Download" if services.shell.host.export else "Write to a file"


def offer(services: "GameServices", game: Game[Any], title: str, *more: Button) -> None:
    """What can be done with a record."""
    watch = Button(
        "Watch the replay", lambda: services.open(ReplayScene(services, game)), "w", game.over
    )
    play = Button("Play on", lambda: services.start(game.copy()), primary=True)
    standing = f"{'Finished' if game.over else 'Unfinished'}: {services.disk.progress(game)}"
    services.open(Page(title, [Paragraph(standing), *[play] * (not game.over), watch, *more]))


def saved_games(services: "GameServices") -> Page:
    def delete(path: str) -> None:
        services.store.storage.delete(path)
        services.close()

    def ask_to_delete(title: str, path: str) -> None:
        text = f"“{title}” will be gone for good."
        dialogs.confirm(services.shell, "Delete it?", text, "Delete", partial(delete, path))

    def chosen(title: str, path: str) -> None:
        remove = Button("Delete", partial(ask_to_delete, title, path))
        try:
            game = services.store.saves.load(path, services.name)
        except BadFile as error:
            buttons = Row(Button("Keep it", services.close, primary=True), remove)
            services.open(Page(title, [Paragraph(str(error), "bad"), buttons]))
        else:
            write = Button(export_label(services), partial(export, services, game, title))
            offer(services, game, title, write, remove)

    def blocks() -> list[Block]:
        named = services.store.saves.named(services.name).items()
        found: list[Block] = [Button(title, partial(chosen, title, path)) for title, path in named]
        none = Paragraph("None yet. While you play, the menu can save a game under a name.")
        return [*(found or [none]), Row(Button("Close", services.close, primary=not found))]

    return Page("Saved games", blocks)
