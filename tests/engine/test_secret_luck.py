"""The luck of online tables, and the records that tell of it."""

from collections import Counter
from itertools import permutations

import floppybox
from floppybox.engine import record
from floppybox.engine.chance import SecretChance
from floppybox.engine.game import Game
from tests.support import GOLDEN


def played(secret_luck, seed=2**127 + 5):
    game = Game(floppybox.new("sorry", players=2).rules, seed, secret_luck=secret_luck)
    while not game.over:
        game.play(game.moves()[0])
    return game


def test_a_released_record_with_secret_luck_replays():
    path = GOLDEN / "server/secret-luck.floppy"
    assert record.write(played(True).record()) == path.read_text("utf-8")
    assert floppybox.load(path).over


def test_only_secret_luck_needs_the_newer_format():
    plain, secret = played(False), played(True)
    assert plain.history != secret.history
    assert record.write(plain.record()).startswith("floppybox record 1\n")
    assert record.write(secret.record()).startswith("floppybox record 2\n")


def test_copies_steps_and_undo_keep_the_same_luck():
    game = played(True)
    assert list(game.steps())[-1].after == game.state
    twin = game.copy()
    twin.rewind(3)
    for move in game.history[3:]:
        twin.play(move)
    assert twin.state == game.state


def test_every_order_is_shuffled_about_as_often():
    chance, orders = SecretChance(1), Counter()
    for _ in range(12_000):
        cards = [1, 2, 3, 4]
        chance.shuffle(cards)
        orders[tuple(cards)] += 1
    spread = sum((orders[order] - 500) ** 2 / 500 for order in permutations([1, 2, 3, 4]))
    assert spread < 49.7  # chi-squared with 23 degrees of freedom, at one in a thousand
