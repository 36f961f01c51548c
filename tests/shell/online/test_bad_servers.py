"""What a server sends is damaged at random. That may give an error, but never a traceback."""

import json
import random
from functools import partial

import pytest

from floppybox.hosts.sockets import Socket
from tests.friends import Friend, started, together
from tests.support import mutations

ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    13,
    255,
    10**30,
    1.5,
    "",
    "pass",
    "r1+5",
    "home",
    "\x1b[2J",
    [],
    {},
]


class Tapped(Socket):
    def __init__(self, frames, url):
        super().__init__(lambda: None, url)
        self._frames = frames

    def take(self):
        self._frames += (texts := super().take())
        return texts


class Scripted:
    ended = ""

    def __init__(self, frames, url):
        self._frames = frames

    def send(self, text):
        pass

    def take(self):
        return [self._frames.pop(0)] if self._frames else []

    def close(self):
        pass


def with_an_odd_value(text, chance):
    """Still JSON, so that it gets past the first checks."""
    holder = message = json.loads(text)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.85):
            holder[key] = chance.choice(ODD)
            return json.dumps(message)
        holder = holder[key]


def damaged(frames, seed):
    chance, frames = random.Random(seed), frames[:]
    at = chance.randrange(len(frames))
    match seed % 8:
        case 0:
            frames.insert(at, chance.choice(frames))
        case 1:
            del frames[at]
        case 2:
            frames[at] = next(mutations(frames[at].encode(), 1, seed)).decode(errors="replace")
        case _:
            frames[at] = with_an_odd_value(frames[at], chance)
    return frames


def hear_out(frames, host):
    """Returns all that the player was told."""
    player = Friend("Ann", "127.0.0.1", host, {"connect": partial(Scripted, frames)})
    player.app.join("BBBBBBBB")
    player.press("Sit down")
    for _ in range(len(frames) + 6):
        for _ in range(3):
            player.step()
        player.text()
    return " ".join(player.heard)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options", "tries"),
    [
        ("tricks", {}, 80),
        ("sorry", {"players": 2}, 40),
        ("sorry", {"players": 2, "variant": "points"}, 40),
    ],
    ids=["tricks", "classic", "points"],
)
def test_a_damaged_message_is_refused_or_played_on_from(friend, example, game, options, tries):
    frames = []
    ann = friend("Ann", abilities={"connect": partial(Tapped, frames)})
    everyone = started(ann, friend("Bob"), game=game, **options)
    ann.guest.ask("react", reaction="nice")
    together(everyone, lambda: ann.at_result or ann.match.told > 24, playing=True)
    assert "unfit" not in hear_out(frames[:], "lines")
    hosts = ("lines", "lines", "lines", "window", "terminal")
    told = [hear_out(damaged(frames, seed), hosts[seed % len(hosts)]) for seed in range(tries)]
    assert sum("unfit" in each for each in told) > tries / 4
    assert not any("\x1b" in each for each in told)


@pytest.mark.slow
@pytest.mark.parametrize("field", ["move", "shown", "ago", "position"])
def test_no_odd_value_in_a_step_reaches_the_screens(friend, field):
    frames = []
    ann = friend("Ann", abilities={"connect": partial(Tapped, frames)})
    everyone = started(ann, friend("Bob"), players=2, variant="points")
    together(everyone, lambda: ann.match.told, playing=True)
    at, message = next((n, m) for n, m in enumerate(map(json.loads, frames)) if m.get("steps"))
    refused = 0
    for odd in ODD:
        message["steps"][0][field] = odd
        refused += "unfit" in hear_out([*frames[:at], json.dumps(message)], "lines")
    assert refused > len(ODD) / 2
