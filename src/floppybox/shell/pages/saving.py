"""Saves a game under a name, and lists the saved games."""

from collections.abc import Callable
from functools import partial
from typing import Any

from floppybox.engine import record
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.view import GameView
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.pages import starting
from floppybox.store.saves import SUFFIX
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

_TITLE_LIMIT = 40


def ask_name(context: Context, game: Game[Any]) -> None:
    """Ask for a title, and save a game under it. The same page can hand it over as a file too."""
    suggestion = f"{context.shell.today()} move {len(game.history)}"
    line = TypedLine(suggestion, _TITLE_LIMIT, selected=True)

    def save(title: str) -> None:
        context.store.saves.save(game, title)
        context.close()
        context.notify(f"Saved as “{title}”. It is under Saved games.")

    def save_and_export(title: str) -> None:
        with context.store.trouble.writing():  # a file elsewhere may be the only way to keep it
            context.store.saves.save(game, title)
        context.close()
        _export(context, game, title)

    also = "Save and download" if context.shell.host.export else "Save to a file too"
    buttons = Row(
        Button("Save", lambda: _with_free_title(context, line.text, save), primary=True),
        Button(also, lambda: _with_free_title(context, line.text, save_and_export)),
    )
    context.open(Page("Save this game", [TextField("Name", line, first=True), buttons]))


def _with_free_title(context: Context, typed: str, then: Callable[[str], object]) -> None:
    """Pass on a typed title, after a question if a saved game has it already."""
    title = typed.strip()
    if not title:
        raise FloppyboxError("the name is empty")
    for old in context.store.saves.named(context.name):
        if old.casefold() == title.casefold():
            text = f"There is a saved game called “{old}” already."
            context.confirm("Replace it?", text, "Replace", partial(then, old))
            return
    then(title)


def _export(context: Context, game: Game[Any], title: str) -> None:
    context.files.export(f"{game.name}-{title}{SUFFIX}", record.write(game.record()).encode())


def offer(context: Context, game: Game[Any], title: str, *more: Button) -> None:
    """Offer to play on in a record, or to watch it."""
    progress = context.disk.progress(GameView(game, None))
    watch = Button("Watch the replay", lambda: context.watch(Playback(game)), "w", game.over)
    if game.over:
        blocks: list[Block] = [Paragraph(f"Finished: {progress}")]
    else:
        play = Button("Play on", partial(starting.play_on, context, game), primary=True)
        blocks = [Paragraph(f"Unfinished: {progress}"), play]
    context.open(Page(title, [*blocks, watch, *more]))


def saved_games(context: Context) -> Page:
    """Return the page that lists a game's named saves."""
    return Page("Saved games", partial(_list_saves, context))


def _list_saves(context: Context) -> list[Block]:
    named = context.store.saves.named(context.name).items()
    found: list[Block] = [
        Button(title, partial(_open, context, title, path)) for title, path in named
    ]
    last = context.library.last_finished
    if last:
        reopen = partial(starting.resume, context, last)
        found.append(Button("Last finished game", reopen, "l", detail="its result"))
    close = Row(Button("Close", context.close, primary=not found))
    if not found:
        return [
            Paragraph("None yet. While you play, the menu can save a game under a name."),
            close,
        ]
    return [*found, close]


def _open(context: Context, title: str, path: str) -> None:
    def delete() -> None:
        context.store.storage.delete(path)
        context.close()

    warning = f"“{title}” will be gone for good."
    remove = Button("Delete", partial(context.confirm, "Delete it?", warning, "Delete", delete))
    try:
        game = context.store.saves.load(path, context.name)
    except BadFile as error:
        buttons = Row(Button("Keep it", context.close, primary=True), remove)
        context.open(Page(title, [Paragraph(str(error), "bad"), buttons]))
        return
    label = "Download" if context.shell.host.export else "Copy to a file"
    offer(context, game, title, Button(label, partial(_export, context, game, title)), remove)
