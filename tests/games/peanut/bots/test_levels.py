from functools import cache

import pytest

import floppybox
from floppybox.engine.bots import LEVELS


@cache
def catch_rates(level, games=60):
    """In rounds 1 to 4, and in round 5."""
    rounds = []
    for seed in range(games):
        game, bot = floppybox.new("peanut", seed=seed), floppybox.bot("peanut", level, seed=seed)
        while not game.over:
            game.play(bot.choose(game))
        rounds.append(game.position()["rounds"])

    def rate(part):
        tallies = [tally for five in rounds for tally in five[part]]
        return sum(t["caught"] for t in tallies) / sum(t["cases"] for t in tallies)

    return rate(slice(4)), rate(slice(4, 5))


def test_the_expert_catches_99_percent_early_and_72_percent_in_round_5():
    early, last = catch_rates("expert")
    assert early >= 0.99
    assert last >= 0.72


def test_each_level_beats_the_one_below_in_round_5():
    rates = [catch_rates(level)[1] for level in LEVELS]
    assert rates == sorted(set(rates))


@pytest.mark.parametrize("level", LEVELS)
def test_the_move_is_the_same_whoever_the_hidden_thief_is(level):
    game = floppybox.new("peanut", seed=5)
    for turn in range(40):
        twins = [game, *(game.copy(seed=seed) for seed in range(3))]
        (move,) = {floppybox.bot("peanut", level, seed=turn).choose(twin) for twin in twins}
        game.play(move)
        if game.over:
            break


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ({"facts": {"face color": "blue"}}, "accuse Zipper", "nobody else fits"),
        ({"facts": {"hair": "wiry"}, "prompt": "face color"}, "pink", "true of 1 of the 2"),
        ({"facts": {"hair": "wiry"}, "time": 0}, "accuse ", "2 suspects fit"),
    ],
)
def test_a_hint_gives_its_reason(position, move, reason):
    game, bot = floppybox.new("peanut", position=position), floppybox.bot("peanut")
    chosen = bot.choose(game)
    assert chosen.startswith(move)
    assert reason in bot.explain(game, chosen)
