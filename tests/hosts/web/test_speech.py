"""What the page gives a screen reader. `scripts/under_orca.py` checks what a real one says."""

import re

import pytest

from floppybox import games
from floppybox.hosts.web.speech import INSTRUCTIONS
from tests.hosts.web.fakes import FakePage


def listener(fragment=""):
    page = FakePage(still=False)
    page.keys("F4")
    page.news.clear()
    page.follow(fragment)
    return page


def heard(page, *keys, seconds=5):
    page.news.clear()
    if keys:
        page.keys(*keys)
    page.wait(seconds)
    return " ".join(page.news)


def test_the_instructions_come_first_and_once():
    page = FakePage()
    assert page.news[0].startswith(INSTRUCTIONS)
    assert INSTRUCTIONS not in heard(page, "1", "Escape")


def test_the_selection_is_named_on_the_shelf_and_in_a_menu():
    page = FakePage(still=False)
    assert page.news[-1].endswith("Chase, disk 1 of 4. Return opens it.")
    assert heard(page, "ArrowRight") == "CMAZE, disk 2 of 4. Return opens it."
    page.keys("Enter")
    assert re.search(r" 1 of \d+\.$", page.news[-1])
    assert page.app.top.controls[1].label in heard(page, "Tab")


@pytest.mark.parametrize("name", games.NAMES)
def test_nothing_is_offered_that_only_typed_lines_can_do(name):
    page = listener(f"{name}?seed=1")
    said = []
    for key in "Enter", "Escape", "ArrowDown":
        page.wait(5, step=0.25)
        said += page.told["words"]
        page.keys(key)
    assert [line for line in said if re.search(r"^\d+\. |[Aa]n empty line", line)] == []


def test_each_card_is_told_once_and_in_order_and_the_board_only_at_a_choice():
    page = FakePage("sorry?seed=2")
    said = heard(page, "Enter", seconds=30)
    assert page.app.top.question
    game = page.app.top.game
    movers = [game.players[step.before.turn] for step in game.steps(0)]
    names = [mover.name if mover.level else "You" for mover in movers]
    assert re.findall(r"(\w+) drew [^:.]+:", said) == names
    assert said.count("You (red)") == 1


def test_a_listener_gets_one_summary_before_a_choice_in_sorry():
    page = listener("sorry?seed=2")
    said = heard(page, "Enter")
    assert page.app.top.question
    assert len(page.app.top.game.history) > 5
    assert len(said.split()) < 120
    assert heard(page, "ArrowDown").startswith("Selected")


def test_for_a_listener_the_ball_moves_one_step_for_a_key():
    page = listener("cmaze?maze=jackpot&seed=1")
    assert "The ball is at" in heard(page, "9")
    assert "The ball is at" in heard(page, " ")
    assert page.app.top.game.history == ["9", "5"]


def test_a_guide_waits_for_a_listener():
    page = listener()
    page.app.shell.store.settings.set("chase.guided", False)
    page.follow("chase")
    page.wait(60, step=0.5)
    assert " ".join(page.news).count("Guide:") == 1
    assert page.told["words"][-1] == "Press Return to go on."
    assert "Guide:" in heard(page, "Enter")


def test_shift_f4_says_the_screen_again():
    page = listener("chase?seed=1")
    page.wait(3)
    page.bridge.key('["F4", "F4", true]', False)
    assert heard(page) == " ".join(page.told["words"]) != ""


def test_every_answer_to_a_question_is_told_even_if_the_last_had_the_same():
    page = listener("sorry?seed=2")
    for _ in range(12):
        said = heard(page, "Enter", "Enter", seconds=2)
        answers = [line for line in page.told["words"] if re.match(r"\w: ", line)]
        assert [answer for answer in answers if answer not in said] == []
