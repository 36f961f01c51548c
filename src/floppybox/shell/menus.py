"""A disk's menu, and the ways into a game."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from floppybox import games
from floppybox.engine import record
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile
from floppybox.engine.files import check_size, decode
from floppybox.shell import starting
from floppybox.shell.pages import saving, scores, settings
from floppybox.shell.pages.help import help_page
from floppybox.shell.scenes.guide import GuideScene
from floppybox.shell.scenes.replay import ReplayScene, computer_game
from floppybox.shell.services import GameServices
from floppybox.shell.state import Shell
from floppybox.store import journal
from floppybox.store.history import streak_of
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page
from floppybox.ui.text import counted


def _after_guide(services: GameServices, then: Callable[[], object]) -> None:
    """The guide comes first, once. Where there are only words it waits to be asked for."""
    if services.host == "lines" or services.recall("guided"):
        then()
    else:
        services.remember("guided", True)
        services.open(GuideScene(services, then))


def new_game(services: GameServices, options: Json) -> None:
    services.shell.giving_up = None
    starting.clear_the_way(services, "", partial(services.disk.setup, services, dict(options)))


def launch(services: GameServices, options: Json) -> None:
    """Straight into a game, as a command or a link asks."""
    services.shell.go_home()
    _after_guide(services, partial(new_game, services, options))


def open_disk(services: GameServices) -> None:
    _after_guide(
        services, lambda: services.open(Page(services.label.title, partial(_menu, services)))
    )


def _menu(services: GameServices) -> list[Block]:
    label, disk = services.label, services.disk
    blocks: list[Block] = [Paragraph(f"After the game by {label.author} ({label.machine})", "dim")]
    unfinished = starting.unfinished(services)
    for number, (path, slot, progress, _) in enumerate(unfinished):
        press, key = partial(starting.resume, services, path), "" if number else "c"
        blocks.append(Button(f"Continue {slot}".strip(), press, key, not number, progress))
    blocks.append(Button("New game", partial(new_game, services, {}), "n", not unfinished))
    if disk.daily:
        blocks.append(_daily_button(services))
    taken = set("cndwghso")
    for label_text, detail, opened in disk.extras:
        key = next((word[0] for word in label_text.lower().split() if word[0] not in taken), "")
        taken.add(key)
        blocks.append(Button(label_text, partial(opened, services), key, detail=detail))
    watch = partial(_watch, services)
    return [
        *blocks,
        Button("Watch the computer play", watch, "w"),
        Button("Saved games", lambda: services.open(saving.saved_games(services)), "g"),
        Row(
            Button("How to play", lambda: services.open(help_page(services)), "h"),
            Button("Scores", lambda: services.open(scores.ScoresPage(services)), "s"),
            Button("Settings", lambda: services.open(settings.page(services.shell, services)), "o"),
        ),
    ]


def _watch(services: GameServices) -> None:
    services.open(ReplayScene(services, computer_game(services), computer=True))


def _daily_button(services: GameServices) -> Button:
    today, finishes = services.shell.today(), services.store.history.read(services.name)
    start = partial(starting.start_daily, services)
    streak = streak_of(finishes, today)
    done = next((f for f in finishes if f.daily == today.isoformat()), None)
    if not done:
        detail = f"streak: {counted(streak, 'day')}" if streak else "the same for everyone today"
        return Button("Daily game", start, "d", detail=detail)
    buttons = Row(
        Button("Close", services.close, primary=True), Button("Play it again, as practice", start)
    )
    blocks = scores.daily_blocks(services, done.share, streak)
    page = Page("Today's game is done", [*blocks, buttons])
    detail = f"done; streak: {counted(streak, 'day')}"
    return Button("Daily game", partial(services.open, page), "d", detail=detail)


def receive(shell: Shell, name: str, data: bytes) -> None:
    """A file has come from the host, asked for or not."""
    picking, shell.picking = shell.picking, None
    if picking and picking[0] is shell.top:
        picking[1](name, data)
    else:
        open_any(shell, name, data)


def open_any(shell: Shell, name: str, data: bytes) -> None:
    """A record, or a file that one of the games knows by its suffix."""
    check_size(len(data), name, record.SIZE_LIMIT)
    if not decode(data[:200]).lstrip().startswith("floppybox record"):
        for services in (GameServices(shell, game) for game in games.NAMES):
            if opener := services.disk.opens.get(PurePath(name).suffix.lower()):
                opener(services, name, data)
                return
        raise BadFile(f"{name}: neither a Floppybox record nor a kind of file that a game opens")
    saved, _, damage = journal.read(data, name)
    game = games.from_record(saved, name)
    if damage:
        shell.notify(f"{damage}. The moves before it are here.", warning=True)
    saving.offer(GameServices(shell, game.name), game, PurePath(name).name)
