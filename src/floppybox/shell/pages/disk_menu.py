"""A disk's menu."""

from collections.abc import Callable
from functools import partial

from floppybox import games
from floppybox.engine.phrases import counted
from floppybox.kit.disk import Extra
from floppybox.match import progress
from floppybox.match.playback import on_show
from floppybox.shell.context import Context
from floppybox.shell.pages import goals, saving, scores, settings, starting
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page


def after_guide(context: Context, then: Callable[[], object]) -> None:
    """The guide comes first, once. Where there are only words it waits to be asked for."""
    if context.words_only or context.recall("guided"):
        then()
    else:
        context.remember("guided", True)
        context.guide(then)


def open_disk(context: Context) -> None:
    after_guide(context, lambda: context.open(Page(context.label.title, partial(_menu, context))))


def _menu(context: Context) -> list[Block]:
    label, disk, library = context.label, context.disk, context.library
    blocks = goals.blocks(context.progress())
    unfinished = library.unfinished()
    for number, waiting in enumerate(unfinished):
        name = f"Continue {waiting.kind}" if waiting.slot else "Continue"
        press, key = partial(starting.resume, context, waiting.path), "" if number else "c"
        blocks.append(Button(name, press, key, not number, disk.progress(waiting.view)))
    seats = [seat for seat in context.store.seats.of(context.name) if seat.unfinished]
    for number, seat in enumerate(seats, len(unfinished)):
        name = f"Continue with {seat.company}" if seat.company else "Continue at your table"
        detail = f"as {seat.name}" + ", hosted here" * (not seat.server)
        press, key = partial(context.return_to, seat), "" if number else "c"
        blocks.append(Button(name, press, key, not number, detail))
    new = disk.first or Extra("New game", "", lambda _: starting.new_game(context, {}))
    first = not (unfinished or seats)
    blocks.append(Button(new.label, partial(new.open, context), "n", first, new.detail))
    if context.shell.host.connect and games.has_tables(context.name):
        detail = "on their own phones and computers"
        blocks.append(Button("Play with friends", context.with_friends, "f", detail=detail))
    if games.scoring_of(context.name).daily:
        blocks.append(_daily_button(context))
    taken = set("cndwghsoy" + "f" * games.has_tables(context.name))
    for label_text, detail, opened in disk.extras:
        key = next((word[0] for word in label_text.lower().split() if word[0] not in taken), "")
        taken.add(key)
        blocks.append(Button(label_text, partial(opened, context), key, detail=detail))
    looking = Row(
        Button("Watch", lambda: context.watch(on_show(context.name, disk.show)), "w"),
        Button("Saved games", lambda: context.open(saving.saved_games(context)), "g"),
        Button("Help", context.help, "h"),
    )
    rest = [
        Button("Scores", lambda: context.open(scores.ScoresPage(context)), "s"),
        Button("Settings", lambda: context.open(settings.page(context.shell, context)), "o"),
        *[Button("History", partial(_history, context), "y")] * bool(label.history),
    ]
    return [*blocks, looking, Row(*rest)]


def _history(context: Context) -> None:
    label, close = context.label, Row(Button("Close", context.close, primary=True))
    by = Paragraph(f"After the game by {label.author} ({label.machine})", "accent")
    context.open(Page(label.title, [by, *map(Paragraph, label.history), close], wide=True))


def _streak(context: Context) -> int:
    return progress.streak(context.store, context.shell.today())


def _daily_button(context: Context) -> Button:
    streak = _streak(context)
    detail = f"streak: {counted(streak, 'day')}" if streak else "the same for everyone today"
    done = "done; " if context.library.daily_finish() else ""
    return Button("Daily game", partial(open_daily, context), "d", detail=done + detail)


def open_daily(context: Context) -> None:
    if not (done := context.library.daily_finish()):
        starting.daily(context)
        return
    again = Button("Play it again, as practice", partial(starting.daily, context))
    blocks = scores.daily_blocks(context, done.share, _streak(context))
    buttons = Row(Button("Close", context.close, primary=True), again)
    context.open(Page("Today's game is done", [*blocks, buttons]))
