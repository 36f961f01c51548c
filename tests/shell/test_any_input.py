"""Seeded random keys, clicks and commands never break a screen."""

import random
import re

import pytest

from floppybox import games
from floppybox.ui.picture import Art, Group, Sprites
from floppybox.ui.theme import THEMES
from tests.driver import DESKTOP, LANDSCAPE, SMALL_PHONE, Driver

KEYS = [*"0123456789abcdeghlmnoprstwxyz?,.é李", "enter", "enter", "enter", "space", "escape"]
KEYS += ["up", "down", "left", "right", "shift+up", "backspace", "tab", "ctrl+u", "ctrl+r", "f1"]
KEYS += ["f2", "f8", "kp5", "end", "pagedown", "ctrl+break"]
WORDS = [*"123456789txlb", "", "", "back", "menu", "hint", "undo", "redo", "mug", "leave", "²"]
WORDS += ["accuse tex", "roll 40", "3 \x1b[2J", "help", "next", "take over", "9" * 5000]
UNDRAWN = re.compile(r"<(text|use|clipPath|filter|mask|image|pattern)\b")
SCREENS = [("window", DESKTOP), ("web", SMALL_PHONE), ("web", LANDSCAPE), ("terminal", (80, 24))]


def drawings(items):
    for item in items:
        if isinstance(item, Art | Sprites):
            yield item.svg
        elif isinstance(item, Group):
            yield from drawings(item.items)


def mash(name, host, size, seed, count):
    """Yields each frame."""
    chance = random.Random(f"{name} {host} {size} {seed}")
    driver = Driver(name, host=host, size=size, seed=seed, theme=chance.choice(list(THEMES)))
    for _ in range(count):
        yield (frame := driver.draw())
        if driver.title == "Floppybox":
            driver.keys(str(list(games.NAMES).index(name) + 1))
        elif chance.random() < 0.4 and frame.hots:
            x, y, w, h = chance.choice(frame.hots).box
            driver.app.press(
                x + w * chance.random(), y + h * chance.random(), chance.random() < 0.1
            )
            driver.app.move(x + w * chance.random(), y + h / 2)
            driver.app.lift()
        else:
            driver.keys(chance.choice(KEYS))
        driver.app.tick(chance.choice((0.02, 0.3, 3)))
        driver.app.words()
    driver.app.close()


@pytest.mark.parametrize("name", games.NAMES)
@pytest.mark.parametrize(("host", "size"), SCREENS)
def test_every_screen_has_a_way_on_and_art_that_a_window_can_draw(name, host, size):
    art = set()
    for frame in mash(name, host, size, 1, 250):
        assert frame.hots
        art.update(drawings(getattr(frame, "items", ())))
    assert not [drawing for drawing in art if UNDRAWN.search(drawing)]


@pytest.mark.parametrize("name", games.NAMES)
def test_every_typed_line_gets_a_plain_answer(name):
    chance, driver = random.Random(name), Driver(name, host="lines", seed=1)
    for _ in range(200):
        shelf = driver.title == "Floppybox"
        answer = driver.say(name if shelf else chance.choice(WORDS))
        assert answer.strip()
        assert answer.replace("\n", "").isprintable()
