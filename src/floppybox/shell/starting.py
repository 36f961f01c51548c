"""Starting a game or taking one up again, without ever dropping an unfinished one unasked."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.shell.play import Play
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.page import Page

if TYPE_CHECKING:
    from floppybox.shell.desk import GameDesk

GIVEN_UP = "Last game given up"


def unfinished(desk: "GameDesk") -> dict[str, str]:
    """The path of each autosave that can be taken up, with a few words on how it stands."""
    found = {}
    for path in desk.store.saves.unfinished(desk.name):
        if opened := desk.store.saves.resume(path):
            game, journal = opened
            found[path] = desk.disk.progress(game)
            journal.close()
    return found


def resume(desk: "GameDesk", path: str) -> None:
    desk.shell.go_home()
    desk.shell.seed = None  # it was meant for the new game that the player has turned down
    if not (opened := desk.store.saves.resume(path)):
        raise FloppyboxError("that game cannot be continued; it may be open somewhere else")
    desk.open(Play(desk, *opened))


def _playing(desk: "GameDesk", slot: str) -> Play | None:
    """The game on the stack, if it is unfinished and in this slot."""
    for scene in desk.shell.stack:
        if isinstance(scene, Play) and scene.journal and scene.desk.name == desk.name:
            begun = scene.game.history and not scene.game.over
            if begun and desk.store.saves.slot_of(scene.journal.path) == slot:
                return scene
    return None


def clear_the_way(desk: "GameDesk", slot: str, then: Callable[[], object]) -> None:
    """If the slot holds an unfinished game, ask whether to continue it or to go on to `then`."""
    if (playing := _playing(desk, slot)) and playing.journal:
        old = {playing.journal.path: desk.disk.progress(playing.game)}
    else:
        slot_of = desk.store.saves.slot_of
        old = {path: words for path, words in unfinished(desk).items() if slot_of(path) == slot}
    path = next(iter(old), None)
    if path is None or path == desk.shell.giving_up:
        then()
        return

    def anew() -> None:
        desk.shell.giving_up = path
        desk.close()
        then()

    carry_on = partial(desk.shell.close_above, playing) if playing else partial(resume, desk, path)
    blocks = [
        Paragraph(f"You have a game under way: {old[path]}."),
        Paragraph(f"If you start anew, it goes to Saved games as “{GIVEN_UP}”.", "dim"),
    ]
    buttons = Row(Button("Continue", carry_on, "c", primary=True), Button("Start anew", anew, "n"))
    desk.open(Page("Continue your game?", [*blocks, buttons]))


def start(desk: "GameDesk", game: Game[Any], slot: str) -> None:
    clear_the_way(desk, slot, partial(_begin, desk, game, slot))


def _begin(desk: "GameDesk", game: Game[Any], slot: str) -> None:
    shell, saves = desk.shell, desk.store.saves
    path, shell.giving_up = shell.giving_up, None
    shell.go_home()
    mine = path and path.startswith(f"autosave/{desk.name}.{slot}.")
    if path and mine and (opened := saves.resume(path)):
        with desk.store.trouble.writing():
            saves.save(opened[0], GIVEN_UP)
            opened[1].discard()
        desk.store.storage.release(path)
    desk.open(Play(desk, game, saves.begin(game, slot)))


def start_daily(desk: "GameDesk") -> None:
    """The same for everyone on one date: that date's digits are the seed."""
    today = desk.shell.today()
    options = desk.disk.daily(today.toordinal()) if desk.disk.daily else {}
    game = desk.new(seed=int(today.strftime("%Y%m%d")), **options)
    game.tags["daily"] = today.isoformat()
    desk.start(game, "daily")
