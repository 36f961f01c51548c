"""Small floors of the Tower, drawn as they look in text, and whole runs."""

import re

import floppybox
from floppybox.games.chase.tower.rules.robots import LETTERS
from tests.driver import Driver

KINDS = {letter: kind for kind, letter in LETTERS.items()}
# A sleeper in the furthest corner, which keeps a floor from being cleared.
WATCHMAN = {"at": [8, 10], "kind": "walker", "sleep": 12}


def floor(picture, *, at=(0, 3), watchman=False, **fields):
    """A game from rows of `&`, `#`, `.` and robots' letters. A digit after one is its sleep."""
    position = {"floor": 1, "holes": [], "robots": [], "gadgets": {}, "offer": [], "score": 0}
    for y, row in enumerate(picture.split(), at[1]):
        for x, (mark, sleep) in enumerate(re.findall(r"(\D)(\d?)", row), at[0]):
            if mark == "&":
                position["man"] = [x, y]
            elif mark == "#":
                position["holes"].append([x, y])
            elif mark in KINDS:
                robot = {"at": [x, y], "kind": KINDS[mark], "sleep": int(sleep or 0)}
                position["robots"].append(robot)
    if watchman:
        position["robots"].append(WATCHMAN)
    return floppybox.new("tower", seed=1, position=position | fields)


def drawn(game, rows=1, columns=9, at=(0, 3)):
    """Part of a game's floor, as `floor` takes it."""
    position = game.position()
    marks = {tuple(spot): "#" for spot in position["holes"]} | {tuple(position["man"]): "&"}
    for robot in position["robots"]:
        marks[tuple(robot["at"])] = f"{LETTERS[robot['kind']]}{robot['sleep'] or ''}"
    return " ".join(
        "".join(marks.get((at[0] + x, at[1] + y), ".") for x in range(columns)) for y in range(rows)
    )


def run(level, seed, until=lambda game: False):
    game = floppybox.new("tower", seed=seed)
    bot = floppybox.bot("tower", level, seed=seed)
    while not (game.over or until(game)):
        game.play(bot.choose(game))
    return game


def playing(picture, *, host="window", size=None, theme=None, settings=None, **position):
    driver = Driver(host=host, size=size, theme=theme)
    for name, value in (settings or {}).items():
        driver.app.shell.store.settings.set(name, value)
    return driver.start(floor(picture, **position))


def centre_of(driver, x, y):
    box = next(hot.box for hot in driver.draw().hots if hot.label == "Field")
    return box.x + (x + 0.5) * box.w / 9, box.y + (y + 0.5) * box.h / 11
