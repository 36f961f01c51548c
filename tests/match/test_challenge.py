"""A challenge survives its link, and a changed one is refused or scored for what it is."""

import base64
import json
import zlib

import pytest

from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.match import challenge
from tests.support import mutations, played

FOR_ONE = [name for name in games.NAMES if not games.has_tables(name)]


def finished(name, seed=1, **options):
    game = played(name, 20_000, seed, "easy", **options)
    assert game.over
    return game


def fields_of(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.partition(".")[2] + "==")))


def link_of(text):
    return f"challenge/1.{base64.urlsafe_b64encode(zlib.compress(text)).decode().rstrip('=')}"


@pytest.mark.parametrize("name", FOR_ONE)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_survives_its_link(name, seed):
    game = finished(name, seed)
    link = challenge.write(game, " Zoe\u0308 ")
    rival = challenge.read(f"Beat this! https://example.org/box/?a=1#{link}.")
    assert (rival.history, rival.result()) == (game.history, game.result())
    assert rival.players[0].name == "Zoë"
    assert challenge.same_deal(rival).position() == games.new(name, seed=seed).position()
    assert challenge.rank(rival) == challenge.rank(game)


def test_a_link_that_is_cut_anywhere_says_so():
    link = challenge.write(finished("chase"), "Ann")
    for end in range(len("challenge/"), len(link)):
        with pytest.raises(FloppyboxError, match="cut short"):
            challenge.read(link[:end])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": 2}, "newer Floppybox"),
        ({"game": "pong"}, "newer Floppybox"),
        ({"game": "sorry", "options": {}}, "4 seats"),
        ({"moves": "5"}, "before its end"),
        ({"moves": "5\n" * 30_000}, "20,000"),
        ({"name": " " * 500_000}, "too long"),
    ],
)
def test_a_changed_link_is_refused_by_its_cause(change, cause):
    fields = fields_of(challenge.write(finished("chase"), "Ann")) | change
    with pytest.raises(FloppyboxError, match=cause):
        challenge.read(link_of(json.dumps(fields).encode()))


@pytest.mark.parametrize(("link", "cause"), [("2.abc", "newer"), ("1." + "a" * 9000, "too long")])
def test_a_link_that_is_too_new_or_too_long_is_refused_unread(link, cause):
    with pytest.raises(FloppyboxError, match=cause):
        challenge.read(f"challenge/{link}")


def test_a_result_is_never_taken_on_trust():
    game = finished("chase")
    fields = fields_of(challenge.write(game, "Ann")) | {"score": 10**6, "result": {"score": 10**6}}
    assert challenge.read(link_of(json.dumps(fields).encode())).result() == game.result()


def test_any_other_change_is_refused_or_scored_by_its_own_moves():
    text = json.dumps(fields_of(challenge.write(finished("chase"), "Ann"))).encode()
    refused = 0
    for damaged in mutations(text, 200):
        try:
            rival = challenge.read(link_of(damaged))
        except FloppyboxError:
            refused += 1
            continue
        again = challenge.same_deal(rival)
        for move in rival.history:
            again.play(move)
        assert (again.over, again.result()) == (True, rival.result())
    assert refused > 100
