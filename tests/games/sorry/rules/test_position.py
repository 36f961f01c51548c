import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import floppybox
from floppybox import FloppyboxError
from tests.games.sorry.tables import table

RED, YELLOW, FOUR_HOME = (
    ["start", 12, "safe1", "home"],
    ["start", "start", 34, "safe5"],
    ["home"] * 4,
)
POSITION = {
    "pawns": {"red": RED, "yellow": YELLOW},
    "turn": "red",
    "card": "7",
    "discards": ["1", "12"],
    "winner": None,
}
HAND = ["1", "2", "3", "4", "5"]


def test_a_position_comes_back_as_it_went_in_and_its_colours_override_the_options():
    game = floppybox.new("sorry", position=POSITION, players=3, colours=["blue", "green"])
    assert game.position() == POSITION
    assert (game.options["players"], game.options["colours"]) == (2, ["red", "yellow"])


def test_the_deck_is_the_cards_not_seen():
    seen = ["1"] * 5 + ["2", "3", "4", "5", "7", "8", "10", "11"] * 4 + ["12"] * 3
    game, drawn = table(12, discards=seen), []
    for _ in range(4):
        game.play("pass")
        drawn.append(game.position()["card"])
    assert drawn == ["sorry"] * 4


def test_a_winner_that_is_left_out_is_read_from_the_board():
    game = table(3, yellow=FOUR_HOME)
    assert game.over
    assert game.position()["winner"] == "yellow"


def test_other_players_hands_are_hidden_and_dealt_anew_in_a_seeded_copy():
    game = floppybox.new("sorry", seed=1, variant="points")
    twin = game.copy(seed=2)
    assert twin.position() == game.position()
    for each in (game, twin):
        each.play(next(move for move in each.moves() if "2" not in move))
    assert twin.position()["hand"] != game.position()["hand"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"pawns": None}, "pawns must be a dict"),
        ({"pawns": {"red": RED}}, "two to four"),
        ({"pawns": {"red": RED, "pink": YELLOW}}, "pink"),
        ({"pawns": {"red": RED, "yellow": YELLOW[:3]}}, "yellow must have 4 pawns"),
        ({"pawns": {"red": RED, "yellow": [60, 1, 2, 3]}}, "place of y1"),
        ({"pawns": {"red": RED, "yellow": [0, True, 2, 3]}}, "place of y2"),
        ({"pawns": {"red": RED, "yellow": [12, 1, 2, 3]}}, "r2 and y1 are both on square 12"),
        (
            {"pawns": {"red": RED, "yellow": [0, 1, "safe1", "safe1"]}},
            "y3 and y4 are both on safe1",
        ),
        ({"pawns": {"red": FOUR_HOME, "yellow": FOUR_HOME}}, "only one side"),
        ({"turn": "blue"}, "turn must be one of red, yellow"),
        ({"card": "6"}, "card must be one of"),
        ({"card": None}, "card must be one of"),
        ({"discards": ["7"] * 4}, "card 7 5 times"),
        ({"discards": "12"}, "discards must be a list"),
        ({"winner": "red"}, "red cannot be the winner"),
        ({"hand": HAND}, "only the points variant"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(change, complaint):
    with pytest.raises(FloppyboxError, match=complaint):
        floppybox.new("sorry", position=POSITION | change)


def test_a_points_position_needs_five_cards_for_every_player():
    with pytest.raises(FloppyboxError, match="hand must hold 5 cards, not 2"):
        table([1, 2])
    with pytest.raises(FloppyboxError, match="too few cards"):
        table([1] * 5, discards=["2", "3", "4", "5", "7", "8", "10"] * 4)


WORDS = st.sampled_from(["red", "yellow", "start", "home", "safe1", "1", "7", "sorry", ""])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 61) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=200)
@given(st.sampled_from([*POSITION, "hand", "red"]), ANY_JSON, st.booleans())
def test_any_json_gives_a_playable_game_or_a_floppybox_error(key, value, points):
    change = {"pawns": {"red": value, "yellow": YELLOW}} if key == "red" else {key: value}
    position = POSITION | ({"hand": HAND} if points else {}) | change
    try:
        game = floppybox.new("sorry", position=position, variant="points" if points else "classic")
    except FloppyboxError:
        return
    assert game.over == (not game.moves())
