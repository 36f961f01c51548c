"""Starts a game or takes one up again, and asks before it gives up an unfinished one."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.view import GameView
from floppybox.match import challenge
from floppybox.match.local import LocalMatch
from floppybox.match.tags import CHALLENGE, DAILY, THREE, slot_of
from floppybox.match.unfinished import Unfinished
from floppybox.shell.context import Context
from floppybox.ui.blocks import Button, Paragraph
from floppybox.ui.page import Page


def _play(context: Context, open_match: Callable[[], LocalMatch[Any]]) -> None:
    """Open a match and show it. Any game on the screen is put away first, to free its file."""
    context.shell.go_home()
    context.play(open_match())


def resume(context: Context, place: str) -> None:
    """Go on with a stored game."""
    _play(context, partial(context.library.open, place))


def daily_game(context: Context, day: date, answering: str = "") -> None:
    """Continue or begin a day's game. `answering` is a friend's challenge on the same deal."""

    def open_match() -> LocalMatch[Any]:
        match = context.library.daily(day)
        if answering:
            match.answer(answering)
        return match

    _play(context, open_match)


def for_rules(context: Context, options: Json) -> Json:
    """Return the options without those that only the game's screens take."""
    return {name: value for name, value in options.items() if name not in context.disk.arguments}


def slot_for(context: Context, options: Json) -> str:
    """Return which autosave a game with these options would take. A bad option raises."""
    given = for_rules(context, options)
    if not given:
        return ""
    return games.new(context.name, seed=0, **given).rules.slot


def new_game(context: Context, options: Json, slot: str = "") -> None:
    """Begin a new game, by way of any questions that its disk asks."""
    _clear_the_way(context, slot, None, lambda cleared: context.disk.setup(cleared, dict(options)))


def again(context: Context, old: GameView[Any]) -> None:
    """Begin a new deal with an old game's options and players."""
    tags = {name: tag for name, tag in old.tags.items() if name in context.disk.lasting_tags}
    players = old.players if len(old.players) > 1 else ()
    context.start(dict(old.options), players=players, tags=tags)


def restart(context: Context, old: Game[Any]) -> None:
    """Begin a game's own deal again. It stays a daily game or a challenge, if it was one."""
    game = challenge.same_deal(old)
    kept = (DAILY, THREE, CHALLENGE, *context.disk.lasting_tags)
    game.tags = {name: tag for name, tag in old.tags.items() if name in kept}
    if THREE in old.tags and not old.over:
        game.assisted = old.assisted  # or a restart would wash out a hint
    start(context, game)


def play_on(context: Context, record: Game[Any]) -> None:
    """Go on in a copy of a game that was loaded."""
    start(context, context.library.adopt(record))


def start(context: Context, game: Game[Any]) -> None:
    """Play a game that has been dealt or loaded."""

    def begin(cleared: Context) -> None:
        replacing = [cleared.replacing] if cleared.replacing else []
        _play(context, partial(context.library.begin, game, *replacing))

    if context.library.autosaves.holding(game):
        begin(context.giving_up(None))
    else:
        _clear_the_way(context, slot_of(game), game, begin)


def _in_the_way(context: Context, slot: str) -> tuple[Unfinished, Callable[[], object]] | None:
    """Find the unfinished game in a slot, on the screen or saved, and the way back to it."""
    for scene, match in context.shell.matches.items():
        game = match.whole
        under_way = game.history and not game.over and game.name == context.name
        if match.keeper and under_way and slot_of(game) == slot:
            return Unfinished.of(match.keeper.place, game), partial(
                context.shell.close_above, scene
            )
    old = context.library.autosaves.in_slot(slot)
    if old is None:
        return None
    return old, partial(resume, context, old.path)


def _clear_the_way(
    context: Context, slot: str, chosen: Game[Any] | None, then: Callable[[Context], object]
) -> None:
    """Go on to `then`, but first ask if the slot holds an unfinished game.

    `chosen` is the game that would take its place, if that has been dealt or loaded already.
    """
    found = _in_the_way(context, slot)
    if found is None:
        then(context.giving_up(None))
        return
    old, carry_on = found
    agreed = context.replacing
    if agreed and agreed.path == old.path and agreed.moves == old.moves:
        then(context)
        return

    def give_up() -> None:
        context.close()
        then(context.giving_up(old))

    progress = context.disk.progress
    old_standing = progress(old.view)
    other = Button("Start a new one", give_up, "n")
    if chosen and chosen.history:
        standing = progress(GameView(chosen, None))
        if standing == old_standing:
            old_standing += f"; move {len(old.moves)}"
            standing += f"; move {len(chosen.history)}"
        other = Button("Play the one you chose", give_up, "n", detail=standing)
    keep = Button(f"Continue the {old.kind} under way", carry_on, "c", True, old_standing)
    kept = f"If you do not continue it, it goes to Saved games as “{old.given_up_as}”"
    if old.given_up_as in context.store.saves.named(context.name):
        kept += ", replacing the one there"
    context.open(Page("Continue your game?", [keep, other, Paragraph(f"{kept}.", "dim")]))
