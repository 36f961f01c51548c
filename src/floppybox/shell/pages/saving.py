"""Named saves."""

from functools import partial
from typing import Any

from floppybox.engine import record
from floppybox.engine.errors import BadFile
from floppybox.engine.game import Game
from floppybox.engine.view import GameView
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.pages import dialogs, starting
from floppybox.store.saves import SUFFIX
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

_TITLE_LIMIT = 40


def ask_name(context: Context, game: Game[Any]) -> None:
    saves = context.store.saves

    def write(title: str) -> None:
        context.library.save(game, title)
        context.notify(f"Saved as “{title}”. It is under Saved games.")

    def chosen(title: str) -> None:
        if old := {each.casefold(): each for each in saves.named(context.name)}.get(
            title.casefold()
        ):
            text = f"There is a saved game called “{old}” already."
            dialogs.confirm(context.shell, "Replace it?", text, "Replace", partial(write, old))
        else:
            write(title)

    line = TypedLine(
        f"{context.shell.today()} move {len(game.history)}", _TITLE_LIMIT, selected=True
    )
    dialogs.ask_text(context.shell, "Save this game", "Name", line, "Save", chosen)


def export(context: Context, game: Game[Any], title: str) -> None:
    context.files.export(f"{game.name}-{title}{SUFFIX}", record.write(game.record()).encode())


def export_label(context: Context) -> str:
    return "Download" if context.shell.host.export else "Write to a file"


def offer(context: Context, game: Game[Any], title: str, *more: Button, own: bool = False) -> None:
    """What can be done with a record."""
    watch = Button("Watch the replay", lambda: context.watch(Playback(game)), "w", game.over)
    play = Button("Play on", partial(starting.play_on, context, game, own), primary=True)
    progress = context.disk.progress(GameView(game, None))
    standing = f"{'Finished' if game.over else 'Unfinished'}: {progress}"
    context.open(Page(title, [Paragraph(standing), *[play] * (not game.over), watch, *more]))


def saved_games(context: Context) -> Page:
    def delete(path: str) -> None:
        context.store.storage.delete(path)
        context.close()

    def ask_to_delete(title: str, path: str) -> None:
        text = f"“{title}” will be gone for good."
        dialogs.confirm(context.shell, "Delete it?", text, "Delete", partial(delete, path))

    def chosen(title: str, path: str) -> None:
        remove = Button("Delete", partial(ask_to_delete, title, path))
        try:
            game = context.store.saves.load(path, context.name)
        except BadFile as error:
            buttons = Row(Button("Keep it", context.close, primary=True), remove)
            context.open(Page(title, [Paragraph(str(error), "bad"), buttons]))
        else:
            write = Button(export_label(context), partial(export, context, game, title))
            offer(context, game, title, write, remove, own=True)

    def blocks() -> list[Block]:
        named = context.store.saves.named(context.name).items()
        found: list[Block] = [Button(title, partial(chosen, title, path)) for title, path in named]
        if last := context.library.last_finished:
            reopen = partial(starting.resume, context, last)
            found.append(Button("Last finished game", reopen, "l", detail="its result"))
        none = Paragraph("None yet. While you play, the menu can save a game under a name.")
        return [*(found or [none]), Row(Button("Close", context.close, primary=not found))]

    return Page("Saved games", blocks)
