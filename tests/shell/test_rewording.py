"""No logic reads prose: with every label and figure's name reworded, play is unchanged."""

import gc
import random

import pytest

from floppybox import games
from floppybox.ui import picture
from floppybox.ui.commands import Command
from floppybox.ui.stats import Stat
from tests.driver import DESKTOP, PHONE, Driver

SCREENS = [("window", DESKTOP), ("web", PHONE), ("terminal", None)]
STEPS = 40


def reworded(text):
    return "".join(reversed(text.swapcase()))


@pytest.fixture
def reword(monkeypatch):
    """Call it to reword the commands and figures that exist, and all that are made later."""
    known = []

    def relabel(thing):
        object.__setattr__(thing, "label", reworded(thing.label))

    def apply():
        gc.unfreeze()  # a window that an earlier test opened has hidden them from `get_objects`
        known.extend(each for each in gc.get_objects() if type(each) in (Command, Stat))
        for each in known:
            relabel(each)
        for kind in (Command, Stat):

            def init(self, *args, original=kind.__init__, **more):
                original(self, *args, **more)
                relabel(self)
                known.append(self)

            monkeypatch.setattr(kind, "__init__", init)
        picture._layers.clear()

    yield apply
    for each in known:
        relabel(each)
    picture._layers.clear()


def play(name, host, size):
    """Use what each screen offers, by its action alone. Returns the moves, and what was shown."""
    chance = random.Random(name)
    game = games.new(name, seed=3)
    driver = Driver(host=host, size=size).start(game)
    stage, shown = driver.stage, []
    for _ in range(STEPS):
        driver.wait(1, step=0.5)
        if driver.app.top is not stage:
            break
        hots = [hot.action for hot in driver.draw().hots if not hot.cells]
        offered = [*driver.app.keys().values(), *hots]
        own = sorted({repr(each): each for each in offered if each.name != "shell"}.items())
        shown += [driver.text(), *driver.app.words()]
        with driver.app.input.event():
            driver.app.top.act(chance.choice(own)[1])
        driver.app.shell.close_above(stage)
        if driver.app.top is stage and stage.match.persons_turn:
            stage.match.look()
            stage.match.play(games.bot(name, "easy", seed=1).choose(game))
    return game.history, shown


@pytest.mark.slow
@pytest.mark.parametrize("name", games.NAMES)
def test_play_is_the_same_after_rewording(name, reword):
    before = [play(name, *screen) for screen in SCREENS]
    reword()
    after = [play(name, *screen) for screen in SCREENS]
    assert all(moves for moves, _ in before)
    assert [moves for moves, _ in after] == [moves for moves, _ in before]
    assert after != before
