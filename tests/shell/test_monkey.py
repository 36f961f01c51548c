"""A seeded monkey plays every game in every host and layout. It doubles taps and keys, and kills
the program. It is judged by what happens to the game and the scenes, never by asking the guard."""

import os
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from floppybox import games
from floppybox.shell.scenes.play import PlayScene
from floppybox.store.storage import MemoryStorage
from floppybox.ui.input import hot_at
from floppybox.ui.picture import Art, Group, Sprites
from floppybox.ui.theme import THEMES
from tests.driver import DESKTOP, LANDSCAPE, SMALL_PHONE, Driver
from tests.support import EVERY_GAME

pytestmark = pytest.mark.usefixtures("example")

KEYS = [*"0123456789abcdeghlmnoprstwxyz?,.é李", "enter", "enter", "enter", "space", "escape"]
KEYS += ["up", "down", "left", "right", "shift+up", "backspace", "tab", "ctrl+u", "ctrl+r", "f1"]
KEYS += ["f2", "f8", "kp5", "end", "pagedown", "ctrl+break"]
WORDS = [*"123456789txlbh", "", "", "back", "menu", "hint", "undo", "redo", "mug", "leave", "²"]
WORDS += ["accuse tex", "roll 40", "3 \x1b[2J", "help", "next", "take over", "9" * 5000]
UNDRAWN = re.compile(r"<(text|use|clipPath|filter|mask|image|pattern)\b")
SCREENS = {
    "wide": ("window", DESKTOP),
    "upright": ("web", SMALL_PHONE),
    "on its side": ("web", LANDSCAPE),
    "terminal": ("terminal", (80, 24)),
    "lines": ("lines", None),
}
TABLES = {name: (name, {}, 1) for name in EVERY_GAME}  # a game, its options, how many people
TABLES["sorry for points"] = ("sorry", {"variant": "points", "players": 2}, 2)
TABLES["tricks for two"] = ("tricks", {}, 2)
FAST = {"chase", "tower", "cmaze"}  # the same input twice is two steps, or steering
DOUBLE = 0.12
STEPS = 150


def drawings(items):
    for item in items:
        if isinstance(item, Art | Sprites):
            yield item.svg
        elif isinstance(item, Group):
            yield from drawings(item.items)


class Monkey:
    def __init__(self, table, screen, seed):
        self.chance = random.Random(f"{table} {screen} {seed}")
        self.name, self.options, self.people = TABLES[table]
        self.host, self.size = SCREENS[screen]
        self.theme = self.chance.choice(list(THEMES))
        self.art, self.done = set(), Counter()
        self.boot(MemoryStorage())

    def boot(self, storage):
        more = {
            "theme": self.theme,
            "hasty": True,
            "warned": True,
            "seed": self.chance.randrange(99),
        }
        self.driver = Driver(host=self.host, size=self.size, storage=storage, **more)
        self.app = self.driver.app

    def sit_down(self):
        """At a new game, or at the disk's menu."""
        if self.done["sat down"] and self.chance.random() < 0.4:
            number = str(games.disks().index(games.disk_of(self.name)) + 1)
            (self.driver.say if self.host == "lines" else self.driver.keys)(number)
            return
        game = games.new(self.name, seed=self.chance.randrange(1000), **self.options)
        for seat in range(game.seats) if game.seats > 1 else ():
            level = None if seat < self.people else "easy"
            game.players[seat] = game.players[seat]._replace(name=f"Seat {seat}", level=level)
        self.driver.start(game)
        self.app.dirty = True  # no event of a host's brought this about
        self.done["sat down"] += 1

    def step(self):
        if self.app.done:
            self.app.close()
            self.boot(self.driver.storage)
        before = self.record()
        if not self.app.game_name:
            self.sit_down()
        elif self.host == "lines":
            self.type_a_line()
        else:
            self.press()
            self.app.tick(self.chance.choice((0.02, 0.4, 0.7, 3)))
        self.app.words()
        after = self.record()
        changed = after != before and not (before and after == replace(before, assisted=True))
        if self.app.place and self.chance.random() < (0.3 if changed else 0.04):
            self.restart(changed)

    def type_a_line(self):
        offered = self.playing.match.whole.moves() if self.playing else []
        line = self.chance.choice(offered if offered and self.chance.random() < 0.4 else WORDS)
        for _ in range(self.chance.choice((1, 1, 2))):  # a script's second line is always meant
            answer = self.driver.say(line)
            assert answer.strip()
            assert answer.replace("\n", "").isprintable()

    # Doubled input

    @property
    def playing(self):
        return self.app.top if isinstance(self.app.top, PlayScene) else None

    def standing(self):
        """The scenes; and of each match, the moves played and whose hand is shown."""
        matches = self.app.shell.matches.values()
        return [*self.app.shell.stack], [(len(m.whole.history), m.viewer) for m in matches]

    def draw(self):
        """As a host does: only when something has changed."""
        if not self.app.dirty:
            return self.frame
        self.frame = frame = self.driver.draw()
        assert frame.hots, "there is no way on"
        self.art.update(drawings(getattr(frame, "items", ())))
        return frame

    def pick(self):
        """A key's name, or a point. Those that the scene offers come up most."""
        chance, hots = self.chance, self.draw().hots
        if chance.random() < 0.5:
            own = [hot for hot in hots if hot.action.name != "shell"]
            x, y, w, h = chance.choice(own if own and chance.random() < 0.8 else hots).box
            return x + w * chance.random(), y + h * chance.random()
        own = [*filter(self.app.top.keys().__contains__, KEYS)]
        return chance.choice(own if own and chance.random() < 0.5 else KEYS)

    def give(self, given):
        if isinstance(given, str):
            self.driver.keys(given)
        else:
            self.draw()
            self.app.input.press(*given)
            self.app.input.lift()

    def under(self, given):
        hot = None if isinstance(given, str) else hot_at(self.draw().hots, *given)
        return hot and hot.label

    def press(self):
        given = self.pick()
        if self.chance.random() < 0.5:
            self.double(given)
        elif isinstance(given, str) or self.chance.random() < 0.7:
            self.give(given)
        else:
            self.app.input.press(*given, self.chance.random() < 0.4)
            self.app.input.move(given[0] + self.chance.uniform(-30, 30), given[1])
            self.app.input.lift()

    def double(self, given):
        before, aimed_at, title = self.standing(), self.under(given), self.app.top.title
        was_showing = self.playing and not self.playing.controls.ready
        self.give(given)
        first = self.standing()
        self.app.tick(DOUBLE)
        between, hit = self.standing(), self.under(given)
        is_new = first[0] != before[0]
        stepping = given in ("ctrl+u", "ctrl+r") or (hit == aimed_at and hit in ("Undo", "Redo"))
        if self.playing and self.name not in FAST and not stepping:
            is_new = first != before or was_showing or hit != aimed_at
        self.give(given)
        if is_new:
            self.done["doubled at a new question"] += 1
            what = f"{given!r} twice, on {aimed_at!r} in {title!r} and then on {hit!r}"
            assert self.standing() == between, what

    # Restarts

    def record(self):
        matches = self.app.shell.matches.values()
        return next((match.whole.record() for match in matches if match.keeper), None)

    def at_rest(self):
        """What the screen says once it waits for a person. A ball that rolls is left rolling."""
        for _ in range(30):
            live = self.playing and not self.playing.game.rules.real_time
            if (
                self.playing
                and (live or self.playing.game.over)
                and self.app.top.wake() is not None
            ):
                self.app.tick(2)
        return self.app.top.title, self.app.words()

    def restart(self, just_changed):
        """Nothing is closed: the next copy finds only what had been written.

        A cursor, a hint or half a move may be lost, so the words are compared only when the last
        input changed the game, and left it on the screen.
        """
        screen = self.at_rest() if just_changed and self.playing else None
        resting = self.playing and not self.app.busy and self.app.top.wake() is None
        ended = screen and not self.playing
        was_veiled = self.playing and self.playing.match.veiled
        # In Peanut Butter, a cross or a look at the bank leaves these screens as they are.
        if self.playing and self.playing.game.name == "peanut":
            view = self.playing.controls.view
            resting &= view.screen != "naming" and not (view.screen == "mug" and view.face)
        place, record = self.app.place, self.record()
        storage = MemoryStorage()
        storage.files = dict(self.driver.storage.files)
        self.boot(storage)
        assert self.app.resume(place)
        assert self.playing
        assert self.record() == record
        self.done["restarted"] += 1
        if self.playing.match.veiled and not was_veiled:  # someone else may have the screen by now
            assert sum(player.level is None for player in record.players) > 1
        elif screen and (resting or ended):
            assert self.at_rest() == screen


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("table", TABLES)
def test_no_crash_no_unseen_answer_and_the_same_screen_after_a_restart(table, screen, monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(1).randbytes)  # which deals "Play again"
    monkey = Monkey(table, screen, seed=1)
    for _ in range(STEPS):
        monkey.step()
    monkey.app.close()
    assert monkey.done["restarted"]
    assert monkey.done["doubled at a new question"] or screen == "lines"
    assert not [drawing for drawing in monkey.art if UNDRAWN.search(drawing)]


@pytest.mark.parametrize("size", [DESKTOP, SMALL_PHONE, LANDSCAPE])
def test_the_coming_of_redo_moves_no_button(size):
    driver = Driver("chase", size=size, seed=1).keys("T", "ctrl+u", "T")
    before = {(hot.label, hot.box) for hot in driver.draw().hots if hot.action.name == "shell"}
    after = {(hot.label, hot.box) for hot in driver.keys("ctrl+u").draw().hots}
    assert "Redo" in dict(after - before)
    assert before <= after
