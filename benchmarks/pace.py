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


def waits(seed, pace):
    """The seconds before each question, and before the result, for one who answers at once.

    The person plays as the normal computer would, and never skips. The clock jumps to the end of
    each beat, rounded up to a whole frame, and thinking takes one frame.
    """
    driver = Driver("sorry", seed=seed)
    driver.app.shell.store.settings.set("sorry.pace", pace)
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
            seconds = FRAME * max(ceil((controls.turns.animation.time_left or 0) / FRAME), 1)
            app.tick(seconds)
            found[-1] += seconds
    return found


def timed_row(most, what, seconds):
    """Return a row of seconds, with `most` as its target unless that is None."""
    if most is None:
        return Row(what, seconds, "s")
    return Row(what, seconds, "s", f"at most {most}", seconds <= most)


def pace_rows(pace, most_game=None, most_wait=None):
    name = pace.capitalize()
    games = [waits(seed, pace) for seed in range(GAMES)]
    lengths, longest = sorted(map(sum, games)), sorted(map(max, games))
    for which, share in (("median", 0.5), ("90th percentile", 0.9), ("worst", 1)):
        at = round(share * GAMES) - 1
        yield timed_row(most_game, f"{name}: a game, {which}", lengths[at])
        most = None if which == "worst" else most_wait
        yield timed_row(most, f"{name}: a game's longest wait, {which}", longest[at])
    yield Row(f"{name}: games in three minutes", sum(s <= GAME_SECONDS for s in lengths), "games")


def rows() -> Iterator[Row]:
    yield from pace_rows("lively", GAME_SECONDS, WAIT_SECONDS)
    yield from pace_rows("normal")
