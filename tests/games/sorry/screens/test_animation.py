"""What is shown and heard, and when."""

import pytest

from floppybox.games.sorry.rules.cards import CARD_NAMES, unseen
from floppybox.games.sorry.rules.names import BY_COLOUR
from floppybox.games.sorry.screens import sentences, sounds
from floppybox.games.sorry.screens.sentences import RESHUFFLED
from tests.games.sorry.screens.seats import BUSY, busy, labels, over, sit, view
from tests.games.sorry.tables import table

FAST = {"sorry.mode": "fast"}
STEP = 1 / 20


def seconds_until(driver, holds):
    for frame in range(2000):
        while driver.app.busy:
            driver.app.tick(0)
        if holds():
            return frame * STEP
        driver.app.tick(STEP)
    raise AssertionError(driver.text())


def beats(driver, holds):
    """The kinds of beat that are shown until something holds, each run of them once."""
    kinds = []

    def watch():
        if (beat := view(driver).animation.beat) and [beat.kind] != kinds[-1:]:
            kinds.append(beat.kind)
        return holds()

    seconds_until(driver, watch)
    return kinds


def second_move(driver):
    return lambda: len(driver.game.history) > 1


def test_a_pawn_hops_then_slides_and_then_its_victim_goes_back():
    driver = sit(table(3, red=[21], blue=[26]), settings=FAST)
    assert beats(driver, second_move(driver))[:4] == ["wait", "hop", "slide", "bump"]


def test_a_hop_visits_every_square_in_a_terminal():
    driver = sit(table(5, red=[20, 40]), host="terminal", settings={"sorry.speed": "normal"}).keys(
        "1"
    )
    rows = []
    for _ in range(17):
        board = [line[:50] for line in driver.text().splitlines()]
        rows.append(next(y for y, line in enumerate(board) if "R1" in line))
        driver.app.tick(1 / 30)
    assert list(dict.fromkeys(rows)) == [12, 11, 10, 9, 8, 7]


@pytest.mark.parametrize(("mode", "shown"), [("slow", True), ("fast", False)])
def test_only_slow_mode_shows_the_card_being_drawn(mode, shown):
    driver = sit(table(3, turn="blue", blue=[20]), settings={"sorry.mode": mode})
    assert ("draw" in beats(driver, second_move(driver))) == shown


def test_a_persons_forfeit_stays_up_to_be_read_and_a_computers_does_not():
    driver = sit(table(5), settings=FAST)
    assert "No pawn can use a 5." in driver.wait(0.5).text()
    driver.until(lambda: view(driver).colour != 0)
    assert "Your last turn: no move with a 5." in driver.text()
    driver = sit(table(5, turn="blue"), settings=FAST)
    assert seconds_until(driver, second_move(driver)) <= 3 * STEP
    assert "No move" in driver.text()


def test_the_computer_speed_setting_changes_how_long_its_move_takes():
    def seconds(speed):
        driver = sit(table(12, turn="blue", blue=[20]), settings={"sorry.speed": speed})
        return seconds_until(driver, second_move(driver))

    assert seconds("relaxed") > seconds("normal") > seconds("brisk") > seconds("lively")
    assert seconds("lively") > seconds("instant")


def test_skipping_stops_at_the_next_choice_and_tells_what_mattered():
    game = table("sorry", turn="blue", red=[20, "safe1"])
    driver = sit(game).keys("space")
    assert seconds_until(driver, lambda: view(driver).answers) < 3
    recap = driver.app.shell.notices.texts[0]
    assert recap.startswith(f"Skipped {len(game.history)} cards: Ben bumped your pawn 1")
    assert len(recap) <= 78
    assert view(driver).board == game.state.board


def test_the_recap_says_when_a_pawn_went_backward():
    game = table(4, red=[20])
    game.play("r1-4")
    assert (
        sentences.recap(game.rules, list(game.steps(0)), BY_COLOUR.to(0))
        == "Skipped 1 card: your pawn 1 went back 4."
    )


def test_a_key_pressed_before_the_question_is_up_only_hurries():
    spent = [CARD_NAMES[card] for card in unseen(bytes([2, 5, 5]))]
    driver = sit(table(2, red=[20, 40, "home", "home"], discards=spent)).keys("1", "1")
    assert driver.game.history == ["r1+2"]
    assert driver.keys("1").game.history == ["r1+2", "r1+5"]


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_the_reshuffle_is_told(host):
    spent = [CARD_NAMES[card] for card in unseen(bytes([5]))]
    driver = sit(table(5, red=[20], discards=spent), host=host)
    driver.until(lambda: "Reshuffling" in driver.text(), seconds=3)
    assert RESHUFFLED in driver.text()


@pytest.mark.parametrize("skip", [[], ["space"]], ids=["watched", "skipped"])
@pytest.mark.parametrize(("others", "waltzes"), [("home", 1), ("start", 0)])
def test_the_waltz_is_for_the_winners_last_pawn_only(others, waltzes, skip):
    driver = sit(table(3, red=["safe3", "home", "home", others])).keys(*skip)
    driver.until(lambda: over(driver) or len(driver.game.history) > 1)
    assert driver.app.take_sounds().count(sounds.WALTZ) == waltzes


def test_with_reduced_motion_nothing_moves_and_a_trail_shows_the_way():
    driver = sit(table(3, red=[21], blue=[26]), settings={"reduced_motion": True})
    driver.until(lambda: driver.game.history)
    assert view(driver).board == driver.game.state.board
    assert [event.kind for event in view(driver).trail(None)] == ["hop", "slide", "bump"]
    assert driver.stage.controls.wake() > 0


def test_a_question_needs_no_ticks():
    assert busy(7).wait(0.1).app.wake() is None


HAND = [1, 4, 5, 8, 12]


@pytest.mark.parametrize("host", ["window", "terminal", "lines"])
def test_a_hand_is_hidden_while_the_device_is_passed(host):
    driver = sit(table(HAND, **BUSY), people=2, host=host)
    assert "Pass to Ann" in driver.text()
    assert (view(driver).hand, view(driver).card, view(driver).answers) == ((), None, ())
    if host == "lines":
        assert "Your hand: 1, 4, 5, 8 and 12." in driver.say("")
        assert "hand:" not in driver.say("r1+5")
    else:
        assert view(driver.keys("enter")).hand == HAND
        assert view(driver.keys("c", "1")).hand == ()
    driver.until(lambda: "Pass to Ben" in driver.text())
    assert view(driver).hand == ()


def test_the_only_playable_card_is_not_given_away_while_the_device_is_passed():
    driver = sit(table([3, 3, 3, 3, "sorry"], red=[20, 30]), people=2)
    assert (view(driver).veiled, view(driver).card) == (True, None)


def test_a_lone_person_sees_their_own_hand_and_never_a_computers():
    game = table(HAND, turn="blue", **BUSY)
    driver = sit(game)
    assert view(driver).hand == sorted(game.state.hands[0]) != HAND
    assert "Show my hand" not in labels(driver)


def test_a_replay_shows_no_hand_and_no_buttons():
    driver = sit(table(HAND, red=["safe5", "home", "home", "home"]))
    driver.keys("enter", "enter").until(lambda: over(driver))
    driver.keys("r")
    assert (view(driver).hand, view(driver).answers, view(driver).skippable) == ((), (), False)
