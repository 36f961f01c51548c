"""Shows a game's menu. A disk's menu is that of its manual's game, and leads to its other games."""

from dataclasses import replace
from functools import partial

from floppybox import games
from floppybox.kit.disk import Extra
from floppybox.match.playback import on_show
from floppybox.match.unfinished import Unfinished
from floppybox.shell.context import Context, online
from floppybox.shell.pages import daily, saving, scores, settings, starting
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page

_FIXED_KEYS = "cwghsoy"


def open_disk(context: Context) -> None:
    """Open a game's menu."""
    context.after_guide(lambda: context.open(Page(context.label.title, partial(_menu, context))))


def _menu(context: Context) -> list[Block]:
    going_on = _continue_buttons(context)
    blocks: list[Block] = [*going_on, *_new_buttons(context, primary=not going_on)]
    looking = Row(
        Button("Watch", lambda: context.watch(on_show(context.name, context.disk.show)), "w"),
        Button("Saved games", lambda: context.open(saving.saved_games(context)), "g"),
        Button("Help", context.help, "h"),
    )
    rest = [
        Button("Scores", lambda: context.open(scores.ScoresPage(context)), "s"),
        Button("Settings", lambda: context.open(settings.page(context.shell, context)), "o"),
    ]
    if context.label.history:
        rest.append(Button("History", partial(_history, context), "y"))
    return [*blocks, looking, Row(*rest)]


def _continue_buttons(context: Context) -> list[Button]:
    """Return a button for each unfinished game and each seat at a table. The first has the key."""
    unfinished = context.library.autosaves.unfinished()
    buttons = []
    for game in unfinished:
        label = f"Continue {game.kind}" if game.slot else "Continue"
        press = partial(starting.resume, context, game.path)
        buttons.append(Button(label, press, detail=_describe(context, game, unfinished)))
    for name in (context.name, *games.added_to(context.name)):
        for seat in context.store.seats.to_continue(name):
            buttons.append(online(context.shell).continue_button(seat))
    if buttons:
        buttons[0] = replace(buttons[0], key="c", primary=True)
    return buttons


def _describe(context: Context, game: Unfinished, unfinished: list[Unfinished]) -> str:
    """Say how a game stands, and when it was played if another of its kind is waiting too."""
    standing = context.disk.progress(game.view)
    alike = [other for other in unfinished if other.slot == game.slot]
    if len(alike) > 1 and not game.moves:
        return f"{standing}; not begun"
    if len(alike) > 1 and game.played_at:
        return f"{standing}; played {game.played_at:%d %b, %H:%M}"
    return standing


def _new_buttons(context: Context, primary: bool) -> list[Button]:
    """Return the ways to begin something: a new game, the disk's other games and its extras."""
    others = [
        Context(context.shell, name, seed=context.seed) for name in games.added_to(context.name)
    ]
    about = "the manual's game" if others else ""
    new = context.disk.first or Extra("New game", about, lambda _: starting.new_game(context, {}))
    buttons = [Button(new.label, partial(new.open, context), "n", primary, new.detail)]
    if context.shell.host.connect and games.has_tables(context.name):
        with_friends = partial(online(context.shell).with_friends, context.name)
        detail = "on their own phones and computers"
        buttons.append(Button("Play with friends", with_friends, "f", detail=detail))
    if context.label.daily:
        buttons.append(daily.today_button(context))
    more = [
        Button(each.label.title, partial(open_disk, each), detail=each.label.blurb)
        for each in others
    ]
    for extra in context.disk.extras:
        more.append(Button(extra.label, partial(extra.open, context), detail=extra.detail))
    taken = {*_FIXED_KEYS, *(button.key for button in buttons)}
    for button in more:
        initials = [word[0] for word in button.label.lower().split()]
        key = next((letter for letter in initials if letter not in taken), "")
        taken.add(key)
        buttons.append(replace(button, key=key))
    return buttons


def _history(context: Context) -> None:
    label = context.label
    by = Paragraph(f"After the game by {label.author} ({label.machine})", "accent")
    close = Row(Button("Close", context.close, primary=True))
    context.open(Page(label.title, [by, *map(Paragraph, label.history), close], wide=True))
