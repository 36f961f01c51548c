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
from floppybox.shell.scenes.guide import GuideShow
from floppybox.shell.scenes.replay import Viewer, computer_game
from floppybox.shell.services import GameDesk
from floppybox.shell.state import Shell
from floppybox.store import journal
from floppybox.store.history import streak_of
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page
from floppybox.ui.text import counted


def _after_guide(desk: GameDesk, then: Callable[[], object]) -> None:
    """The guide comes first, once. Where there are only words it waits to be asked for."""
    if desk.host == "lines" or desk.recall("guided"):
        then()
    else:
        desk.remember("guided", True)
        desk.open(GuideShow(desk, then))


def new_game(desk: GameDesk, options: Json) -> None:
    desk.shell.giving_up = None
    starting.clear_the_way(desk, "", partial(desk.disk.setup, desk, dict(options)))


def launch(desk: GameDesk, options: Json) -> None:
    """Straight into a game, as a command or a link asks."""
    desk.shell.go_home()
    _after_guide(desk, partial(new_game, desk, options))


def open_disk(desk: GameDesk) -> None:
    _after_guide(desk, lambda: desk.open(Page(desk.label.title, partial(_menu, desk))))


def _menu(desk: GameDesk) -> list[Block]:
    label, disk = desk.label, desk.disk
    blocks: list[Block] = [Paragraph(f"After the game by {label.author} ({label.machine})", "dim")]
    unfinished = starting.unfinished(desk)
    for number, (path, slot, progress, _) in enumerate(unfinished):
        press, key = partial(starting.resume, desk, path), "" if number else "c"
        blocks.append(Button(f"Continue {slot}".strip(), press, key, not number, progress))
    blocks.append(Button("New game", partial(new_game, desk, {}), "n", not unfinished))
    if disk.daily:
        blocks.append(_daily_button(desk))
    taken = set("cndwghso")
    for label_text, detail, opened in disk.extras:
        key = next((word[0] for word in label_text.lower().split() if word[0] not in taken), "")
        taken.add(key)
        blocks.append(Button(label_text, partial(opened, desk), key, detail=detail))
    watch = partial(_watch, desk)
    return [
        *blocks,
        Button("Watch the computer play", watch, "w"),
        Button("Saved games", lambda: desk.open(saving.saved_games(desk)), "g"),
        Row(
            Button("How to play", lambda: desk.open(help_page(desk)), "h"),
            Button("Scores", lambda: desk.open(scores.ScoresPage(desk)), "s"),
            Button("Settings", lambda: desk.open(settings.page(desk.shell, desk)), "o"),
        ),
    ]


def _watch(desk: GameDesk) -> None:
    desk.open(Viewer(desk, computer_game(desk), computer=True))


def _daily_button(desk: GameDesk) -> Button:
    today, finishes = desk.shell.today(), desk.store.history.read(desk.name)
    start = partial(starting.start_daily, desk)
    streak = streak_of(finishes, today)
    done = next((f for f in finishes if f.daily == today.isoformat()), None)
    if not done:
        detail = f"streak: {counted(streak, 'day')}" if streak else "the same for everyone today"
        return Button("Daily game", start, "d", detail=detail)
    buttons = Row(
        Button("Close", desk.close, primary=True), Button("Play it again, as practice", start)
    )
    blocks = scores.daily_blocks(desk, done.share, streak)
    page = Page("Today's game is done", [*blocks, buttons])
    detail = f"done; streak: {counted(streak, 'day')}"
    return Button("Daily game", partial(desk.open, page), "d", detail=detail)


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
        for desk in (GameDesk(shell, game) for game in games.NAMES):
            if opener := desk.disk.opens.get(PurePath(name).suffix.lower()):
                opener(desk, name, data)
                return
        raise BadFile(f"{name}: neither a Floppybox record nor a kind of file that a game opens")
    saved, _, damage = journal.read(data, name)
    game = games.from_record(saved, name)
    if damage:
        shell.notify(f"{damage}. The moves before it are here.", warning=True)
    saving.offer(GameDesk(shell, game.name), game, PurePath(name).name)
