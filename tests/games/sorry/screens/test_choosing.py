"""What a person is asked, and what each key or click does."""

import pytest

from floppybox.games.sorry.bots.reasons import advice
from floppybox.games.sorry.rules.notation import parse
from floppybox.games.sorry.screens.choosing import Choosing
from tests.driver import PHONE
from tests.games.sorry.screens.seats import BUSY, busy, labels, offered, sit, view
from tests.games.sorry.tables import SETUPS, label, playing, table


def reachable(choosing):
    if choosing.move:
        yield choosing.move.text
        return
    keys = "".join(answer.keys for answer in choosing.answers)
    assert len(choosing.answers) > 1 or choosing.answers[0].pick.topic == "card"
    assert len(set(keys)) == len(keys)
    for number in range(len(choosing.answers)):
        choosing.choose(number)
        yield from reachable(choosing)
        choosing.take_back()


@pytest.mark.slow
@pytest.mark.parametrize("options", SETUPS, ids=label)
def test_every_legal_result_and_no_other_can_be_reached_one_key_at_a_time(options):
    for game, _ in zip(playing(5, "easy", **options), range(130), strict=False):
        if not game.over:
            state, boards = game.state, game.rules.spellings(game.state)
            found = list(reachable(Choosing(game.rules, state)))
            results = [
                {(parse(move, state.hand).card, boards[move]) for move in moves}
                for moves in (found, state.legal)
            ]
            assert results[0] == results[1]


@pytest.mark.parametrize("host", ["window", "terminal"])
@pytest.mark.parametrize(
    ("card", "keys", "clicks", "move"),
    [
        (5, "2", ["Pawn 2"], "r2+5"),
        (5, "1", ["Landing 1"], "r1+5"),
        (3, "3", ["Board: Pawn 3"], "r3+3"),
        (1, "4", ["Board: Pawn 4"], "r4 start"),
        (7, "133", ["Pawn 1", "Landing 3", "Board: Pawn 3"], "r1+3 r3+4"),
        (7, "17", ["Landing 1"], "r1+7"),
        (10, "1b", ["Pawn 1", "-1"], "r1-1"),
        (11, "2f", ["Pawn 2", "+11"], "r2+11"),
        (11, "1c", ["Board: Pawn 1", "Board: Cal's 1"], "r1 swap y1"),
        ("sorry", "e", ["Dee's 1"], "r4 sorry g1"),
        ([1, 2, 4, 4, 12], "Blue's 4", ["2", "Pawn 4"], "r4 start with 2"),
    ],
)
def test_each_choice_is_one_key_or_one_click(host, card, keys, clicks, move):
    assert busy(card, host=host).keys(*keys).game.history == [move]
    driver = busy(card, host=host)
    for name in clicks:
        driver.click(name)
    assert driver.game.history == [move]


def test_only_the_pawns_that_can_use_the_card_are_offered():
    driver = busy(5)
    assert offered(driver) == {"1": "Pawn 1", "2": "Pawn 2"}
    assert driver.keys("3", "4").game.history == []


def test_pawns_in_start_count_as_one_and_any_of_their_numbers_will_do():
    driver = sit(table(1, red=[20]))
    assert offered(driver) == {"1": "Pawn 1", "2": "Pawn 2"}
    assert driver.keys("4").game.history == ["r2 start"]


@pytest.mark.parametrize(
    ("card", "pawns", "move"),
    [
        (1, {}, "r1 start"),
        (11, {"red": [20]}, "r1+11"),
        ("sorry", {"blue": [30]}, "r1 sorry b1"),
        (7, {"red": ["safe2", "safe3"]}, "r1+4 r2+3"),
    ],
)
def test_a_choice_with_one_answer_makes_itself(card, pawns, move):
    driver = sit(table(card, **pawns))
    assert driver.until(lambda: driver.game.history, seconds=2).game.history == [move]


def test_a_7_asks_for_pawn_distance_and_second_pawn_and_backspace_goes_back():
    driver = busy(7)
    asked = [view(driver).prompt, *(view(driver.keys(key)).prompt for key in "13")]
    assert asked == ["Which pawn?", "How far does pawn 1 go?", "Which pawn goes the other 4?"]
    assert view(driver.wait(1)).board[0] == 23
    assert view(driver.keys("backspace")).prompt == asked[1]
    assert view(driver).board[0] == 20
    assert view(driver.keys("escape")).prompt == asked[0]
    assert driver.game.history == []


def test_the_second_pawn_may_take_the_square_that_the_first_left():
    assert sit(table(7, red=[23, 20])).keys("1", "4").game.history == ["r1+4 r2+3"]


def test_landing_squares_are_shown_beforehand():
    places = [(mark.pawn, mark.place) for _, mark, _ in view(busy(10)).landings()]
    assert places == [(0, 30), (0, 19), (1, 64), (1, 56), (2, 60)]


def test_a_square_that_two_answers_share_is_no_button():
    driver = sit(table(10, red=[20, 31]))
    shared = [action for _, mark, action in view(driver).landings() if mark.place == 30]
    assert shared == [None, None]


def test_one_who_cannot_go_11_may_pass():
    driver = sit(table(11, red=[0], blue=[30]))
    assert offered(driver) == {"1": "Pawn 1", "P": "Pass"}
    assert driver.keys("p").game.history == ["pass"]


def test_a_partners_pawns_have_letters():
    driver = sit(table(5, variant="teams", **BUSY))
    assert offered(driver) == {"1": "Pawn 1", "2": "Pawn 2", "A": "Cal's 1", "B": "Cal's 2"}


def test_a_held_key_answers_only_once():
    driver = busy(7).keys("1")
    driver.app.input.key("1", repeat=True)
    assert view(driver).prompt == "How far does pawn 1 go?"


def test_return_follows_a_hint_step_by_step_and_its_way_is_on_the_board():
    driver = busy(7).keys("2", "tab")
    driver.until(lambda: driver.app.shell.notices.texts)
    state, told = driver.game.state, driver.app.shell.notices.texts[0].partition(":")[0]
    (hinted,) = (move for move in state.legal if advice(state, move) == told)
    wanted = driver.game.rules.spellings(state)[hinted]
    assert view(driver).trail(None)[-1].board == wanted
    while not driver.game.history:
        driver.keys("enter")
    assert driver.game.state.board == wanted


def test_in_lines_a_hint_says_what_to_type():
    driver = busy(7, host="lines")
    driver.app.command("hint")
    driver.until(lambda: not driver.app.busy)
    hint = driver.app.take_spoken()[-1]
    move = driver.app.prompt().removeprefix("Type ").partition(" to follow")[0]
    assert hint.startswith(advice(driver.game.state, move))
    driver.say(move)
    assert driver.game.history[0] == move


def test_undo_goes_back_to_the_last_real_choice():
    driver = busy(5).keys("1", "space")
    driver.until(lambda: view(driver).answers)
    assert len(driver.game.history) > 1
    assert driver.keys("ctrl+u").game.history == []
    assert offered(driver) == {"1": "Pawn 1", "2": "Pawn 2"}


def test_a_phone_has_a_button_to_go_back():
    driver = busy(7, size=PHONE)
    assert "Back" not in labels(driver)
    assert view(driver.click("Pawn 1").click("Back")).prompt == "Which pawn?"
