"""The sign-in."""

import json
from pathlib import Path

import pytest

from floppybox.engine.record import Player
from tests.driver import DESKTOP, PHONE, Driver


def test_return_starts_a_game_against_three_computers():
    game = Driver("sorry").keys("enter").game
    computers = [Player(name, "normal") for name in ("Indigo", "Honey", "Moss")]
    assert game.players == [Player("Red"), *computers]
    assert game.options["variant"] == "classic"
    assert game.options["slide_after_swap"]


def test_the_answers_are_remembered():
    driver = Driver("sorry", host="lines")
    for line in ("1 nobody", "3 person", "4 Zoë", "5 expert", "9 points", "10 no", "11 brisk", ""):
        driver.say(line)
    first = driver.game
    driver.app.close()
    again = Driver("sorry", storage=driver.storage, host="lines")
    again.say("start anew")
    again.say("")
    assert again.game.players == first.players
    assert again.game.players[:2] == [Player("Zoë"), Player("Honey", "expert")]
    assert again.game.options == {
        "players": 3,
        "colours": ["blue", "yellow", "green"],
        "slide_after_swap": False,
        "variant": "points",
    }
    assert again.stage.context.setting("pace") == "brisk"


def test_options_from_a_command_prefill_it_and_the_person_keeps_a_seat():
    game = Driver("sorry", colours=["green", "blue"], variant="quick").keys("enter").game
    assert (game.options["colours"], game.options["variant"]) == (["blue", "green"], "quick")
    assert [player.level for player in game.players] == [None, "normal"]


def test_choosing_teams_fills_the_empty_seats():
    driver = Driver("sorry", players=2).click("Game").click("Game").click("Start")
    assert (driver.game.options["variant"], driver.game.options["players"]) == ("teams", 4)


def test_fewer_players_in_a_command_override_remembered_teams():
    storage = Driver("sorry", variant="teams").keys("enter").storage
    assert Driver("sorry", storage=storage, players=2).keys("enter").game.rules.seats == 2


def test_one_player_is_refused_with_the_reason():
    driver = Driver("sorry", host="lines", players=2)
    driver.say("5 nobody")
    assert "at least 2 players" in driver.say("")


@pytest.mark.parametrize("memory", [7, [], {"red": 3, "blue": "boss", "variant": [], "slide": 1}])
def test_a_damaged_memory_gives_the_usual_answers(memory):
    driver = Driver()
    driver.app.shell.store.settings.set("sorry.sign-in", memory)
    driver.app.launch("sorry")
    assert driver.keys("enter").game.players == Driver("sorry").keys("enter").game.players


@pytest.mark.parametrize(
    ("host", "size"), [("window", DESKTOP), ("window", PHONE), ("terminal", (80, 24))]
)
def test_it_fits_without_scrolling(host, size):
    driver = Driver("sorry", host=host, size=size)
    driver.draw()
    assert not driver.app.top.view.scroll_by(1)


def test_the_answers_that_the_first_release_stored_are_recalled():
    path = Path(__file__).parents[3] / "golden" / "data" / "settings.json"
    stored = json.loads(path.read_text(encoding="utf-8"))["sorry.sign-in"]
    driver = Driver()
    settings = driver.app.shell.store.settings
    settings.set("sorry.sign-in", stored)
    driver.app.launch("sorry")
    assert driver.keys("enter").game.rules.variant == stored["variant"]
    assert settings.get("sorry.sign-in") == stored


@pytest.mark.parametrize("name", ["Ann", "ANN", "honey"])
def test_two_seats_cannot_share_a_name(name):
    driver = Driver("sorry", host="lines")
    for line in ("2 Ann", "3 person", f"4 {name}"):
        driver.say(line)
    assert "players are called" in driver.say("")
    driver.say("4 Ben")
    driver.say("")
    assert [player.name for player in driver.game.players] == ["Ann", "Ben", "Honey", "Moss"]


def test_stepping_through_teams_leaves_empty_seats_empty():
    driver = Driver("sorry", players=2).click("Game").click("Game").click("Game").click("Start")
    assert (driver.game.options["variant"], driver.game.options["players"]) == ("points", 2)


def test_a_seat_that_goes_to_the_computer_does_not_keep_the_persons_name():
    driver = Driver("sorry", size=PHONE).click("Name").type("Ann").click("Red").click("Start")
    assert driver.game.players[0] == Player("Rusty", "random")


def test_a_computer_keeps_a_name_that_it_was_given():
    driver = Driver()
    driver.app.shell.store.settings.set("sorry.sign-in", {"blue": "easy", "blue name": "Hal"})
    driver.app.launch("sorry")
    assert driver.keys("enter").game.players[1] == Player("Hal", "easy")


def test_each_character_has_its_own_row_in_the_wins():
    driver = Driver("sorry", seed=2, host="lines", variant="teams")
    driver.say("")
    while not driver.game.over:
        driver.say(driver.game.moves()[0])
    wins = driver.app.shell.store.history.statistics("sorry", driver.today).wins
    assert {row.name for row in wins} == {
        "Red",
        "Indigo (normal)",
        "Honey (normal)",
        "Moss (normal)",
    }
    assert [(row.won, row.played) for row in wins] == [(1, 1), (1, 1), (0, 1), (0, 1)]
