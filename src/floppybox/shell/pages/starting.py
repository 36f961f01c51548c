"""Starting a game or taking one up again, without ever dropping an unfinished one unasked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.view import GameView
from floppybox.match.library import Waiting
from floppybox.match.local import LocalMatch
from floppybox.match.standing import slot_of
from floppybox.shell.context import Context
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.page import Page


def _play(context: Context, opened: Callable[[], LocalMatch[Any]]) -> None:
    """A game that is on the screen is put away first, so that the library can reach it."""
    context.shell.go_home()
    context.play(opened())


def resume(context: Context, place: str) -> None:
    context.shell.seed = None  # it was meant for the new game that the player has turned down
    _play(context, partial(context.library.open, place))


def daily(context: Context) -> None:
    _play(context, context.library.daily)


def _in_the_way(context: Context, slot: str) -> tuple[Waiting, Callable[[], object]] | None:
    """The unfinished game in a slot, whether on the screen or saved, and the way back to it."""
    for scene, match in context.shell.matches.items():
        game = match.game
        under_way = game.history and not game.over and game.name == context.name
        if match.keeper and under_way and slot_of(game) == slot:
            return Waiting.of(match.keeper.place, game), partial(context.shell.close_above, scene)
    old = context.library.in_the_way(slot)
    return old and (old, partial(resume, context, old.path))


def _clear_the_way(context: Context, slot: str, then: Callable[[Context], object]) -> None:
    """If the slot holds an unfinished game, ask whether to continue it or to go on to `then`."""
    if (found := _in_the_way(context, slot)) is None:
        then(context.giving_up(None))
        return
    old, carry_on = found
    agreed = context.replacing
    if agreed and agreed.path == old.path and agreed.point == old.point:
        then(context)
        return

    def anew() -> None:
        context.close()
        then(context.giving_up(old))

    kept = f"If you start anew, it goes to Saved games as “{old.given_up_as}”"
    replacing = old.given_up_as in context.store.saves.named(context.name)
    blocks = [
        Paragraph(f"You have a {old.kind} under way: {context.disk.progress(old.view)}."),
        Paragraph(f"{kept}, replacing the one there." if replacing else f"{kept}.", "dim"),
    ]
    buttons = Row(Button("Continue", carry_on, "c", primary=True), Button("Start anew", anew, "n"))
    context.open(Page("Continue your game?", [*blocks, buttons]))


def slot_for(context: Context, options: Json) -> str:
    """It raises if an option is bad."""
    for_rules = {k: v for k, v in options.items() if k not in context.disk.arguments}
    return games.new(context.name, seed=0, **for_rules).rules.slot if for_rules else ""


def new_game(context: Context, options: Json, slot: str = "") -> None:
    """By way of the disk's own questions."""
    _clear_the_way(context, slot, lambda cleared: context.disk.setup(cleared, dict(options)))


def again(context: Context, old: GameView[Any]) -> None:
    """A new deal with the same options and players."""
    tags = {name: tag for name, tag in old.tags.items() if name in context.disk.lasting_tags}
    context.start(dict(old.options), players=old.players if len(old.players) > 1 else (), tags=tags)


def start(context: Context, game: Game[Any]) -> None:
    def begin(cleared: Context) -> None:
        _play(context, partial(context.library.begin, game, *filter(None, [cleared.replacing])))

    if context.library.same_as(game):
        begin(context.giving_up(None))
    else:
        _clear_the_way(context, slot_of(game), begin)


def play_on(context: Context, record: Game[Any], own: bool = False) -> None:
    """`own` is for one of the saved games, rather than a file from anywhere."""
    start(context, context.library.adopt(record, own))
