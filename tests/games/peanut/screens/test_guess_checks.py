"""What the screen hands back uncharged, and what it must still charge for."""

import pytest

import floppybox
from tests.driver import Driver


def asked(category, host="lines", **position):
    game = floppybox.new("peanut", position={"thief": "Roller", "prompt": category, **position})
    driver = Driver("peanut", host=host)
    driver.start(game)
    return driver


HANDED_BACK = [
    ("eyes", "xyzzy", "no known answer for the eyes. Enter it again to take the miss"),
    ("hair", "curlpaper", "Nearest answers: curly"),
    ("eyes", "not blue", "only what stands out"),
    ("face features", "clean shaven", "only what stands out"),
    ("face color", "normal skin", "only what stands out"),
    ("eyes", "skip", "Passing costs"),
    ("eyes", "no idea", "Passing costs"),
    ("eyes", "haunting blue", "“haunting” means nothing here. To guess the rest, enter: blue"),
    ("mouth", "pipe", "keeps that under adornments"),
    ("eyes", "freckles", "keeps that under face features"),
    ("adornments", "purple", "too little about the adornments"),
    ("ears", "green", "too little about the ears"),
    ("eyes", "the eyes", "too little about the eyes"),
]


@pytest.mark.parametrize(("category", "typed", "told"), HANDED_BACK)
def test_an_unmeant_guess_is_answered_and_not_played(category, typed, told):
    driver = asked(category)
    assert told in driver.say(typed)
    assert driver.game.history == []
    assert "That cost 10 time points." in driver.say(typed.upper())
    assert driver.game.history == [f"unknown: {typed.upper()}"]


@pytest.mark.parametrize(("category", "typed"), [case[:2] for case in HANDED_BACK])
def test_the_rules_charge_for_it_all_the_same(category, typed):
    game = floppybox.new("peanut", position={"thief": "Roller", "prompt": category})
    game.play(typed)
    assert game.position()["misses"] == {category: [typed]}


def test_a_plain_wrong_guess_is_charged_at_once():
    assert "That cost 10 time points." in asked("eyes").say("brown")


def test_only_the_very_next_guess_can_insist():
    driver = asked("eyes")
    for line in ("xyzzy", "plugh", "xyzzy", "blue", "xyzzy"):
        driver.say(line)
    assert driver.game.history == ["blue"]


def test_a_name_is_never_taken_for_a_guess():
    driver = asked("eyes")
    assert all("enter: accuse Tex" in driver.say("Tex") for _ in range(2))
    assert driver.game.history == []


@pytest.mark.parametrize(
    ("category", "typed", "either"),
    [
        ("face features", "beard or moustache", ["beard", "mustache"]),
        ("eyes", "Blue or green?", ["blue", "green"]),
        ("eyes", "blue/green", ["blue", "green"]),
    ],
)
def test_alternatives_are_handed_back_to_choose_from(category, typed, either):
    driver = asked(category, "window").keys("space").type(typed).keys("enter")
    assert driver.game.history == []
    assert driver.stage.controls.view.offers[:2] == either
    assert driver.click(either[1]).game.history == [either[1]]


def test_two_words_for_one_trait_are_no_alternatives():
    assert "A match!" in asked("hair").say("red or ginger")


@pytest.mark.parametrize(
    ("category", "typed", "untrue"),
    [
        ("face features", "pointy chin", "cleft"),
        ("face features", "double chin", "cleft"),
        ("face features", "beardless", "Nearest"),
        ("face color", "human", "ears"),
    ],
)
def test_no_trait_and_no_advice_is_invented(category, typed, untrue):
    driver = asked(category, hint=["scar", "mole", "wart"])
    assert untrue not in driver.say(typed)
    assert driver.game.history == []
    assert "try it under" not in driver.say(typed)


@pytest.mark.parametrize("typed", ["?!", "wait"])
def test_a_line_that_counts_as_empty_still_gets_an_answer(typed):
    assert "costs nothing" in asked("eyes").say(typed)


def test_what_was_understood_waits_in_the_line():
    driver = asked("eyes", "window").keys("space").type("haunting blue").keys("enter", "enter")
    assert driver.game.position()["facts"] == {"eyes": "blue"}


@pytest.mark.parametrize(("typed", "played"), [("hazel", 0), ("big brown", 0), ("big", 1)])
def test_a_guess_that_is_known_to_miss_is_not_paid_for_twice(typed, played):
    driver = asked("eyes", misses={"eyes": ["brown", "round, red"]})
    assert ("on file already" in driver.say(typed)) is not bool(played)
    assert len(driver.game.history) == played


def test_the_examples_leave_out_what_has_missed_and_the_notebook_says_it_once():
    driver = asked("eyes", hint=["brown", "red", "blue"], misses={"eyes": ["brown", "brown"]})
    assert "Examples: red, blue." in driver.text()
    assert "Eyes: not brown." in driver.text()


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_a_hint_may_be_used_up(host):
    tried = ["brown", "red", "green"]
    driver = asked("eyes", host, hint=tried, misses={"eyes": tried}).keys("space")
    assert "Guess the thief's" in driver.text()
    assert not {hot.label for hot in driver.draw().hots} & set(tried)


def test_cross_with_no_name_asks_for_one_but_is_a_guess_at_an_expression():
    driver = asked("hair")
    assert "add the name" in driver.say("cross")
    assert driver.game.history == []
    driver = asked("expression")
    driver.say("cross")
    assert driver.game.history == ["angry"]
