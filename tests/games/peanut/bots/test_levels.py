from functools import cache
from random import Random

import pytest

import floppybox
from floppybox.engine.bots import LEVELS
from floppybox.games.peanut.rules.suspects import SUSPECTS
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS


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


@pytest.mark.slow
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


def any_position(pick):
    """Its clues are true of the thief, or else may fit nobody."""
    thief = pick.choice(SUSPECTS)
    traits = pick.choice([thief.looks, TRAITS])
    known, missed = (pick.sample(CATEGORIES, pick.choice([0, 1, 3, 10, 11])) for _ in range(2))
    return {
        "thief": thief.name,
        "round": pick.randint(1, 5),
        "time": pick.choice([0, 1, 10, 50, 51, 100]),
        "money": pick.choice([0, 199_999]),
        "mug_used": pick.choice([False, True]),
        "facts": {c: pick.choice(list(traits[c])) for c in known},
        "misses": {
            c: pick.choice([["zzz"], list(TRAITS[c]), [pick.choice(list(TRAITS[c]))]])
            for c in missed
        },
        **pick.choice([{}, {"prompt": None}, {"prompt": pick.choice(CATEGORIES)}]),
    }


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_and_explains_a_legal_move_from_any_position(level):
    pick, kinds = Random(10), set()
    for seed in range(300):
        game = floppybox.new("peanut", seed=seed, easy=seed % 2 == 0, position=any_position(pick))
        bot = floppybox.bot("peanut", level, seed=seed)
        for _ in range(3):
            if not game.over:
                state, move = game.state, bot.choose(game)
                kinds.add((state.round, state.prompt is None, state.mug_used))
                assert move in game.moves()
                assert bot.explain(game, move)
                game.play(move)
    assert len(kinds) == 5 * 2 * 2
