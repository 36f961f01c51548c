"""Starting a game or taking one up again, without ever dropping an unfinished one unasked."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.shell.scenes.play import PlayScene
from floppybox.shell.state import Waiting
from floppybox.store.saves import identity, slot_of
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.page import Page

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices


def _kind(slot: str) -> str:
    return {"": "game", "daily": "daily game"}.get(slot, slot)


def _given_up(slot: str) -> str:
    return f"Last {_kind(slot)} given up"


def _waiting(services: "GameServices", path: str, game: Game[Any]) -> Waiting:
    return Waiting(path, slot_of(game), services.disk.progress(game), game.over)


def unfinished(services: "GameServices") -> list[Waiting]:
    """The autosaves that can be taken up. Each is loaded only if it has changed."""
    saves, known, found = services.store.saves, services.shell.waiting, []
    for path in saves.unfinished(services.name):
        key = path, saves.fingerprint(path)
        if key not in known and (opened := saves.resume(path)):
            known[key] = _waiting(services, path, opened[0])
            opened[1].close()
        found += [known[key]] if key in known else []
    return found


def resume(services: "GameServices", path: str) -> None:
    services.shell.go_home()
    services.shell.seed = None  # it was meant for the new game that the player has turned down
    if not (opened := services.store.saves.resume(path)):
        raise FloppyboxError("that game cannot be continued; it may be open somewhere else")
    services.open(PlayScene(services, *opened))


def _in_the_way(services: "GameServices", slot: str) -> tuple[Waiting, Callable[[], object]] | None:
    """The unfinished game in a slot, whether on the screen or saved, and the way back to it."""
    for scene in services.shell.stack:
        if isinstance(scene, PlayScene) and scene.journal and scene.services.name == services.name:
            game = scene.game
            if game.history and not game.over and slot_of(game) == slot:
                back = partial(services.shell.close_above, scene)
                return _waiting(services, scene.journal.path, game), back
    old = next((waiting for waiting in unfinished(services) if waiting.slot == slot), None)
    return old and (old, partial(resume, services, old.path))


def clear_the_way(services: "GameServices", slot: str, then: Callable[[], object]) -> None:
    """If the slot holds an unfinished game, ask whether to continue it or to go on to `then`."""
    found = _in_the_way(services, slot)
    if found is None or found[0] == services.shell.giving_up:
        then()
        return
    old, carry_on = found
    if old.over:  # a crash came between its end and its result
        carry_on()
        return

    def anew() -> None:
        services.shell.giving_up = old
        services.close()
        then()

    kept = f"If you start anew, it goes to Saved games as “{_given_up(slot)}”"
    replacing = _given_up(slot) in services.store.saves.named(services.name)
    blocks = [
        Paragraph(f"You have a {_kind(slot)} under way: {old.progress}."),
        Paragraph(f"{kept}, replacing the one there." if replacing else f"{kept}.", "dim"),
    ]
    buttons = Row(Button("Continue", carry_on, "c", primary=True), Button("Start anew", anew, "n"))
    services.open(Page("Continue your game?", [*blocks, buttons]))


def start(services: "GameServices", game: Game[Any], slot: str) -> None:
    if slot:
        game.tags["slot"] = slot
    clear_the_way(services, slot_of(game), partial(_begin, services, game))


def _begin(services: "GameServices", game: Game[Any]) -> None:
    shell, saves = services.shell, services.store.saves
    old, shell.giving_up = shell.giving_up, None
    shell.go_home()
    unchanged = old is not None and old.slot == slot_of(game) and old in unfinished(services)
    if old and unchanged and (opened := saves.resume(old.path)):
        dropped, journal = opened
        if identity(dropped) == identity(game) and dropped.record() != game.record():
            game.assisted = True  # going back to an earlier save of the same game is an undo
        with services.store.trouble.writing():
            saves.save(dropped, _given_up(old.slot))
            journal.discard()
        journal.close()
    game.assisted |= _seen_before(services, game)
    services.open(PlayScene(services, game, saves.begin(game)))


def _seen_before(services: "GameServices", game: Game[Any]) -> bool:
    """Whether this is a second try at a daily game, or a save of a game that has been finished."""
    if game.history:
        return any(finish.id == identity(game) for finish in services.store.history.read(game.name))
    return "daily" in game.tags and game.tags["daily"] == services.recall("daily tried")


def start_daily(services: "GameServices") -> None:
    """The same for everyone on one date: that date's digits are the seed."""
    today = services.shell.today()
    options = services.disk.daily(today.toordinal()) if services.disk.daily else {}
    game = services.new(seed=int(today.strftime("%Y%m%d")), **options)
    game.tags["daily"] = today.isoformat()
    services.start(game, "daily")
