"""Alibi at one screen, played through the whole program."""

import floppybox
from floppybox.engine.record import Player
from floppybox.games.peanut.alibi.disk import DISK
from tests.driver import Driver
from tests.games.peanut.detective.test_screens import ask_by_tapping, each_layout, flat


def seated(*players):
    game = floppybox.new("alibi", seed=4, players=len(players))
    game.players = list(players)
    return game


def starred(driver):
    facts = driver.stage.controls.board.facts
    return facts.line_up.cast.names(facts.friends)


@each_layout
def test_a_last_case_by_tapping_shows_the_friends_and_then_the_result(layout):
    game = floppybox.new("alibi", seed=4, players=4, position={"case": 4})
    game.players = [Player("Ann"), *(Player(name, "easy") for name in ("Bo", "Cy", "Di"))]
    driver, bot = Driver(**layout).start(game), floppybox.bot("alibi")
    controls = driver.stage.controls
    while not controls.board.sheet:
        driver.until(lambda: controls.board.sheet or (controls.ready and controls.board.can_ask))
        if controls.board.can_ask:
            ask_by_tapping(driver, bot.choose(driver.game))
    assert flat(driver).count("friends") == 4
    assert "win" in driver.keys("enter").wait(0.1).title


def test_the_sign_in_seats_as_many_as_the_option_asks_for():
    assert Driver("alibi").click("Start").game.seats == 2
    assert Driver("alibi", players=3).click("Start").game.seats == 3


def test_two_at_one_screen_see_only_their_own_friends_and_only_once_they_ask():
    driver = Driver().start(seated(Player("Ann"), Player("Bo")))
    for seat, name in enumerate(("Ann", "Bo")):
        assert starred(driver) == []
        assert f"Pass to {name}" in flat(driver)
        assert driver.app.editing is None
        driver.click("Show my friends")
        assert starred(driver) == driver.game.position(seat=seat)["friends"]
        driver.type(driver.game.moves()[0]).keys("enter")


def test_a_whole_game_in_plain_lines_tells_each_question_and_the_friends():
    driver = Driver(host="lines").start(seated(Player("Ann"), Player("Bo", "normal")))
    assert driver.game.position()["friends"][0] in driver.text().partition("friends")[2]
    said = ""
    while not driver.game.over:
        said += driver.say(driver.game.moves()[0])
    assert said.count(" asked ") == len(driver.game.history)
    assert said.count("for friends") == 2 * 4


def test_the_guide_plays_one_whole_case():
    guide = DISK.guide()
    game = floppybox.new("alibi", seed=guide.seed)
    for lesson in guide.lessons:
        for move in lesson.moves:
            game.play(move)
    assert (game.state.case, game.state.line_up.size) == (2, 16)
