"""Whole games in each variant and each form, and the pages round them."""

import re

import pytest

import floppybox
from floppybox.engine.thought import drain
from floppybox.games.sorry.bots import coach
from floppybox.games.sorry.bots.reasons import making
from floppybox.games.sorry.rules.rules import VARIANTS
from floppybox.games.sorry.screens.review.charts import COSTLY, courses
from tests.driver import DESKTOP, LANDSCAPE, PHONE, Driver
from tests.games.sorry.screens.seats import NAMES, busy, labels, over, sit, view
from tests.games.sorry.tables import finished, table


def by_keys(driver):
    answers = view(driver).answers
    driver.keys(answers[0].key.lower() if answers else "space")


def by_mouse(driver):
    answers = view(driver).answers
    if answers:
        driver.click(answers[0].name)
    elif view(driver).skippable:
        driver.click("Skip ahead" if not driver.host.draws_cells else "skip ahead")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "host", "size", "play"),
    [
        ("classic", "window", DESKTOP, by_keys),
        ("quick", "window", LANDSCAPE, by_mouse),
        ("teams", "window", DESKTOP, by_mouse),
        ("points", "window", PHONE, by_mouse),
        ("classic", "terminal", (80, 24), by_mouse),
        ("quick", "terminal", (120, 40), by_keys),
        ("teams", "terminal", (80, 24), by_keys),
        ("points", "terminal", (80, 24), by_keys),
    ],
)
def test_a_whole_game_by_keys_or_by_mouse(variant, host, size, play):
    players = 4 if variant == "teams" else 2
    driver = Driver("sorry", seed=2, host=host, size=size, variant=variant, players=players)
    driver.click("Start")
    while not driver.game.over:
        play(driver)
        driver.until(lambda: driver.game.over or view(driver).answers or view(driver).skippable)
        driver.wait(0.2)
    driver.until(lambda: over(driver))
    assert "4 of 4" in driver.text()
    assert ("Points" in driver.text()) == (variant == "points")
    assert not driver.game.assisted


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_whole_game_in_words(variant):
    players = 4 if variant == "teams" else 2
    driver = Driver("sorry", seed=2, host="lines", variant=variant, players=players)
    said, turns = driver.say(""), 0
    while not over(driver):
        turns += 1
        choice = r"^(\w): " if turns % 2 else r"such as (.+?)(?:,|\.$)"
        said = driver.say(re.findall(choice, said, re.MULTILINE)[-1])
    assert "Home 4 of 4" in said


def test_words_say_where_the_pawns_are_and_what_each_choice_does():
    driver = sit(table(3, red=[21, "safe3", "home"], blue=[26]), host="lines")
    assert driver.text().splitlines()[0] == (
        "You (red): pawn 1 on 21 (47 from Home), pawn 2 in safety (3 from Home), "
        "1 in Start, 1 Home."
    )
    assert driver.text().splitlines()[4:7] == [
        "You drew a 3. Which pawn?",
        "1: Move pawn 1 forward 3, slide and bump Ben's 1, ending on 28.",
        "2: Move pawn 2 forward 3 to Home.",
    ]
    assert "is not one of the choices: 1, 2" in driver.say("9")
    assert "not legal" in driver.say("r1+4")
    assert "Blue leaves Start on 19, turns off to safety after 17" in driver.say("board")
    assert "You drew a 3: pawn 1 went 3, slid and bumped Ben's 1." in driver.say("R1 + 3")


@pytest.mark.parametrize("key", ["f2", "q", "escape", "ctrl+c"])
def test_quitting_gives_a_second_chance(key):
    driver = busy(5).keys(key)
    assert driver.title != "SORRY!"
    assert driver.keys("escape", "1").game.history == ["r1+5"]


def test_ctrl_break_and_its_twin_go_straight_to_the_exit_screen_and_then_the_shelf():
    for driver in (busy(5).keys("ctrl+break"), busy(5).click("Menu").click("Leave")):
        text = driver.text()
        assert "Joe Glockner" in text
        assert text.index("Dee (green)") < text.index("Ben (blue)") < text.index("Cal (yellow)")
        assert len(driver.keys("enter").app.shell.stack) == 1


def test_f5_and_its_twin_give_the_instructions():
    for driver in (busy(5).keys("f5"), busy(5).click("F1: help")):
        assert "Home needs" in driver.text().replace("\n", " ")


def test_the_guide_plays_itself_in_under_a_minute():
    driver = Driver("sorry", guides=True)
    game = driver.game
    driver.until(lambda: driver.title == "Sign in", seconds=59)
    assert len(game.history) == 7
    assert game.position()["pawns"]["red"] == ["safe1", 58, "home", "start"]


@pytest.fixture(scope="module")
def played():
    return finished(3, players=2, variant="quick")


def reviewing(game, host):
    driver = sit(game.copy(), host=host)
    driver.until(lambda: over(driver))
    driver.say("v") if host == "lines" else driver.keys("v")
    return driver.until(lambda: not driver.app.busy)


@pytest.mark.parametrize("host", ["window", "terminal", "lines"])
def test_the_review_tells_luck_from_choices_mistakes_and_cards(played, host):
    review, driver = drain(coach.review(played)), reviewing(played, host)
    turn_to = driver.say if host == "lines" else driver.keys
    assert "costly choice" in driver.text()
    assert f"You {'won' if played.state.winner == 0 else 'lost'} mainly because" in driver.text()
    turn_to("m")
    mistakes = review.costliest([0])
    assert len(mistakes) == 3
    for turn in (mistake.turn for mistake in mistakes):
        told = " ".join(driver.text().replace("│", "").lower().split())
        assert (
            f"{making(turn.before, turn.best, view(driver).names.to(None)).lower()} was better"
            in told
        )
    turn_to("c")
    assert "expect" in driver.text()
    assert str(review.draws[1][-1].drawn) in driver.text()


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_a_costly_move_can_be_seen_and_played_again(played, host):
    number = drain(coach.review(played)).costliest([0])[0].turn.number
    driver = reviewing(played, host).keys("m").click(f"See card {number + 1} on the board")
    assert "Play on from here" in labels(driver)
    assert driver.keys("p").game.history == played.history[:number]
    assert view(driver).answers


def test_a_terminals_review_names_both_partners_and_marks_the_pawns_of_a_swap():
    game, bot = (
        floppybox.new("sorry", seed=3, variant="teams"),
        floppybox.bot("sorry", "easy", seed=1),
    )
    while not game.over:
        game.play(bot.choose(game))
    driver = reviewing(game, "terminal")
    assert "You &" in driver.text()
    assert "Dee's 3" in driver.keys("m").text()
    board = driver.click("See card 137 on the board").text()
    assert all(pawn in board for pawn in ("R4×", "G3×", "Y3•", "B3•"))


def test_partners_share_one_line_in_the_chart_and_only_costly_choices_are_marked():
    review = drain(coach.review(finished(1, variant="teams")))
    lines = courses(review, dict(enumerate(NAMES)))
    assert [line.players for line in lines] == [["Ann", "Cal"], ["Ben", "Dee"]]
    costly = [turn.number + 1 for turn in review.turns if turn.cost >= COSTLY]
    assert sorted(lines[0].slips + lines[1].slips) == costly != []
