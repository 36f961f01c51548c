"""SORRY!: how long a default game takes on the screen's own clock, and its longest wait."""

from collections.abc import Iterator
from math import ceil

import floppybox
from benchmarks.measure import Row
from floppybox.ui.input import Action
from tests.driver import Driver

GAMES = 100
FRAME = 1 / 30
GAME_SECONDS, WAIT_SECONDS = 180, 20


def waits(seed, speed=None):
    """The seconds before each question, and before the result, for one who answers at once.

    The person plays as the normal computer would, and never skips. The clock jumps to the end of
    each beat, rounded up to a whole frame, and thinking takes one frame.
    """
    driver = Driver("sorry", seed=seed)
    if speed:
        driver.app.shell.store.settings.set("sorry.speed", speed)
    driver.keys("enter")
    app, stage, bot = driver.app, driver.stage, floppybox.bot("sorry", "normal", seed=seed)
    controls, found = stage.controls, [0.0]
    while app.top is stage:
        while app.busy:
            app.tick(0)
        if controls.ready and controls.view().answers:
            controls.act(Action("play", bot.choose(driver.game)))
            found.append(0.0)
        else:
            seconds = FRAME * max(ceil((controls.animation.time_left or 0) / FRAME), 1)
            app.tick(seconds)
            found[-1] += seconds
    return found


def pace_rows(name, speed):
    games = [waits(seed, speed) for seed in range(GAMES)]
    lengths, longest = sorted(map(sum, games)), sorted(map(max, games))
    for which, at in (("median", 0.5), ("ninth of ten", 0.9), ("worst", 1)):
        length, wait = lengths[round(at * GAMES) - 1], longest[round(at * GAMES) - 1]
        game_target = (f"at most {GAME_SECONDS}", length <= GAME_SECONDS) * (speed is None)
        wait_target = (f"at most {WAIT_SECONDS}", wait <= WAIT_SECONDS) * (not speed and at < 1)
        yield Row(f"{name}: a game, {which}", length, "s", *game_target)
        yield Row(f"{name}: a game's longest wait, {which}", wait, "s", *wait_target)
    yield Row(f"{name}: games in three minutes", sum(s <= GAME_SECONDS for s in lengths), "games")


def rows() -> Iterator[Row]:
    yield from pace_rows("Default", None)
    yield from pace_rows("Normal speed", "normal")
