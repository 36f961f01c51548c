import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import floppybox
from floppybox import FloppyboxError
from tests.games.chase.boards import played

GOOD = {
    "man": [30, 11],
    "robots": [[3, 4], [50, 20]],
    "holes": [],
    "round": 1,
    "bombs": 1,
    "score": 3,
}
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=6,
)


def test_a_position_comes_back_as_it_went_in():
    assert floppybox.new("chase", position=GOOD).position() == GOOD


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"man": [59, 0]}, "the x of the man"),
        ({"man": [0, -1]}, "the y of the man"),
        ({"man": [True, 0]}, "the x of the man"),
        ({"man": [1, 2, 3]}, r"\[x, y\]"),
        ({"man": [3, 4]}, r"the man is on a robot at \[3, 4\]"),
        ({"robots": [[1.0, 2]]}, "the x of a robot"),
        ({"robots": [[1, 2], [1, 2]]}, "two robots share"),
        ({"robots": []}, "no robots"),
        ({"robots": "RR"}, "robots must be a list"),
        ({"holes": [[0, 22]]}, "the y of a hole"),
        ({"holes": [[3, 4]]}, "a robot is in a hole"),
        ({"holes": [[30, 11]]}, "the man is in a hole"),
        ({"round": 0}, "round"),
        ({"round": 201}, "round"),
        ({"bombs": -1}, "bombs"),
        ({"score": 10**30}, "score"),
        ({"dead": 1}, "dead"),
        ({"dead": True}, "no robot is on or next to him"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(change, message):
    with pytest.raises(FloppyboxError, match=message):
        floppybox.new("chase", position=GOOD | change)


@pytest.mark.parametrize("key", GOOD)
def test_a_missing_key_is_named(key):
    with pytest.raises(FloppyboxError, match=key):
        floppybox.new("chase", position={k: v for k, v in GOOD.items() if k != key})


@settings(max_examples=200)
@given(st.sampled_from([*GOOD, "dead"]), ANY_JSON)
@pytest.mark.slow
def test_any_json_is_either_refused_or_playable(key, value):
    game = floppybox.new("chase", position=GOOD)
    with contextlib.suppress(FloppyboxError):
        game = floppybox.new("chase", position=GOOD | {key: value})
    assert played(game, "L").copy(seed=1).state == game.state


def test_play_from_the_richest_position_allowed_still_gives_a_position_that_is_allowed():
    richest = GOOD | {"robots": [[28, 11]], "holes": [[29, 11]]}
    richest |= {"bombs": 1_000_005, "score": 1_000_004}
    game = played(floppybox.new("chase", position=richest, bombs=5), "5")
    assert game.copy(seed=1).result() == {"score": 1_000_005, "round": 2, "won": False}
