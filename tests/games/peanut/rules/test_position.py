import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import floppybox
from floppybox import FloppyboxError, IllegalMove
from floppybox.games.peanut.rules.suspects import NAMES
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS

EXAMPLE = {
    "round": 1,
    "time": 90,
    "offset": 10,
    "reward": 8250,
    "money": 0,
    "prompt": "eyes",
    "hint": ["brown", "narrow"],
    "facts": {"hair": "wiry"},
    "misses": {"eyes": ["blue"]},
    "mug_used": False,
}
WORDS = sorted({*NAMES, *CATEGORIES, *(t for traits in TRAITS.values() for t in traits)})


def test_a_position_comes_back_as_it_went_in_with_a_thief_who_fits():
    games = [floppybox.new("peanut", seed=seed, position=EXAMPLE) for seed in range(20)]
    assert all(game.position().items() >= EXAMPLE.items() for game in games)
    assert {game.state.thief for game in games} == {"Coco", "Uncle"}


def test_an_unknown_word_among_the_misses_rules_nobody_out():
    position = {"misses": {"eyes": ["azure", "not blue"]}}
    thieves = {floppybox.new("peanut", seed=s, position=position).state.thief for s in range(90)}
    assert thieves == set(NAMES)


def test_the_offset_alone_tells_the_round():
    assert floppybox.new("peanut", position={"offset": 25}).position()["round"] == 4


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({"round": 5}, {"round": 5, "offset": 50}),
        ({"reward": 75_000}, {"reward": 75_000}),
        ({"money": 5, "bank": {"Tex": {"captures": 1, "paid": 50}}}, {"money": 5, "bank": {}}),
        ({"thief": None, "weather": "fine"}, EXAMPLE),
    ],
)
def test_one_key_can_be_changed_without_the_others(change, outcome):
    game = floppybox.new("peanut", position=EXAMPLE | change)
    assert game.position().items() >= outcome.items()


def test_a_prompt_that_is_among_the_facts_is_drawn_anew():
    game = floppybox.new("peanut", position={**EXAMPLE, "prompt": "hair"})
    assert game.position()["prompt"] in set(CATEGORIES) - {"hair"}


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_thief_who_is_given_need_not_fit_and_the_case_can_still_be_played(level):
    game = floppybox.new("peanut", seed=1, position={**EXAMPLE, "thief": "tex"})
    game.play("narrow")
    assert (game.state.thief, game.state.facts["eyes"]) == ("Tex", "narrow")
    bot = floppybox.bot("peanut", level, seed=1)
    while not game.result()["cases"]:
        seen = game.copy(seed=2)
        move = bot.choose(seen)
        assert move.split()[-1] in bot.explain(seen, move)
        game.play(move)


def test_a_long_miss_comes_back_whole():
    game = floppybox.new("peanut", position={"thief": "Tex", "prompt": "ears"})
    game.play("big small round pointed pierced hairy")
    assert game.copy(seed=1).position() == game.position()


def test_a_hint_for_another_prompt_is_drawn_anew():
    game = floppybox.new("peanut", position={**EXAMPLE, "prompt": "ears"})
    assert set() < set(game.position()["hint"]) < set(TRAITS["ears"])


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"round": 6}, "round"),
        ({"offset": 11}, "offset"),
        ({"time": 101}, "time"),
        ({"reward": 0}, "reward"),
        ({"money": -1}, "money"),
        ({"prompt": "feet"}, "prompt"),
        ({"facts": {"hair": "plaid"}}, "hair"),
        ({"thief": "Nobody"}, "thief"),
        ({"rounds": []}, "rounds"),
    ],
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(FloppyboxError, match=cause):
        floppybox.new("peanut", position=position)


KEYS = st.sampled_from([*EXAMPLE, "bank", "rounds", "thief"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 120) | st.floats() | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=6,
)


@settings(max_examples=200)
@given(st.dictionaries(KEYS, JSON, max_size=2))
def test_any_json_is_a_playable_game_or_is_refused(position):
    with suppress(FloppyboxError):
        game = floppybox.new("peanut", seed=1, position=position)
        assert game.moves()
        assert game.copy(seed=2).position() == game.position()


LINES = st.text(max_size=60) | st.builds(
    str.join,
    st.sampled_from([" ", ", ", ": ", "\n"]),
    st.lists(st.sampled_from([*WORDS, "unknown", "accuse", "mug", "x" * 250]), max_size=4),
)


@settings(max_examples=120)
@given(st.integers(0, 999), st.lists(LINES, max_size=12))
def test_any_line_becomes_a_move_that_reads_as_itself(seed, lines):
    game = floppybox.new("peanut", seed=seed)
    for line in lines:
        before = game.state
        with suppress(IllegalMove):
            game.play(line)
        if game.last and game.last.before is before:
            move = game.history[-1]
            assert move.isprintable()
            assert move.strip() == move != ""
            assert game.rules.read(before, move) == move
        assert game.copy(seed=1).position() == game.position()


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_fortune_keeps_its_books_and_every_position_restores(seed):
    game = floppybox.new("peanut", seed=seed)
    bot = floppybox.bot("peanut", "easy", seed=seed)
    while not game.over:
        assert all(game.rules.read(game.state, move) == move for move in game.moves())
        game.play(bot.choose(game))
        position = json.loads(json.dumps(game.position()))
        assert position["money"] == sum(entry["paid"] for entry in position["bank"].values())
        twin = floppybox.new("peanut", position=position)
        assert (twin.position(), twin.over, twin.result()) == (position, game.over, game.result())
