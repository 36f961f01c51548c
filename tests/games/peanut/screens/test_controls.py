"""The game as a person plays it, through the shell: keys, clicks and typed lines."""

import re

import pytest

import floppybox
from floppybox.games.peanut.disk import DISK
from floppybox.games.peanut.rules.suspects import NAMES, SUSPECTS
from floppybox.games.peanut.rules.traits import CATEGORIES, telling
from floppybox.games.peanut.screens import words
from floppybox.ui.geometry import TAP, Viewport
from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, Driver

COCO = 7  # a seed whose first thief is Coco, and first prompt the eyes
PHONES = (PHONE, SMALL_PHONE, LANDSCAPE)


def at_prompt(**options):
    return Driver("peanut", seed=COCO, **options).keys("space")


def enter(driver, *lines):
    for line in lines:
        driver.type(line).keys("enter").wait(2, step=1)
    return driver


def flat(driver):
    return " ".join(driver.text().split())


def test_the_title_goes_by_itself_or_at_any_key_and_then_the_screen_rests():
    waited, skipped = Driver("peanut", seed=COCO), Driver("peanut", seed=COCO)
    assert words.CREDIT in waited.text()
    assert waited.app.words() == [words.TITLE, "Press any key to begin."]
    assert waited.app.wake() == 0
    for driver in (waited.wait(5), skipped.keys("q")):
        assert "FACTS-ON-FILE" in driver.text()
        assert driver.app.editing.text == ""
        assert driver.app.wake() is None


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_a_whole_fortune_by_keys_reaches_the_score_table(host):
    driver, bot = at_prompt(host=host), floppybox.bot("peanut", seed=1)
    while not driver.game.over:
        move = bot.choose(driver.game)
        enter(driver, move)
        if move.startswith("accuse"):
            assert "RAP SHEET" in driver.text()
            driver.keys("enter")
    cases = driver.game.result()["cases"]
    driver.wait(0.1)
    assert f"in {cases} cases" in flat(driver)
    driver.type("Ada").keys("enter", "t")
    assert "Ada" in driver.text()
    assert "fewest cases" in driver.text()
    driver.keys("escape").click("Play again")
    assert driver.game.position()["money"] == 0


def test_a_whole_fortune_by_touch_in_easy_mode():
    driver, bot = at_prompt(size=PHONE, easy=True), floppybox.bot("peanut", "normal", seed=1)
    while not driver.game.over:
        move, count = bot.choose(driver.game), len(driver.game.history)
        if move.startswith("accuse"):
            if driver.game.state.prompt:
                driver.click("Accuse")
            driver.click(move.split()[1]).click("Accuse")
            driver.click("Count the money" if driver.game.over else "Next case")
        else:
            for _ in range(3):
                if move not in [hot.label for hot in driver.draw().hots]:
                    driver.click("More…")
            driver.click(move)
        assert driver.game.history[count:] == [move]
    assert "fortune is made" in driver.wait(0.1).title


def test_an_answer_is_shown_as_it_was_understood_and_backspace_edits():
    driver = at_prompt().type("BIG golden eyes!x").keys("backspace", "enter")
    assert "A match! Eyes: round, yellow." in flat(driver)


def test_a_word_from_another_category_is_pointed_there():
    assert "(try it under hair). That cost 10" in flat(enter(at_prompt(), "pigtails", "pigtails"))


def test_a_miss_of_several_traits_does_not_deny_each():
    driver = enter(at_prompt(), "round blue")
    assert "Eyes: not round and blue together." in flat(driver)
    assert "round + blue" in driver.text()


def test_the_mug_file_flips_by_return_and_the_blue_bar_and_opens_once():
    driver = enter(at_prompt(), "mug")
    assert "SUSPECT 1 OF 11\nRoller" in driver.text()
    assert "SUSPECT 3 OF 11\nClio" in driver.keys("enter").click("Next face").text()
    driver.click("Next face", right=True)
    assert "Guess the thief's" in driver.text()
    enter(driver, "mug")
    assert "SUSPECT 1" not in driver.text()
    assert words.MUG_LOCKED in flat(driver)
    enter(driver.click(words.BAR), "coco")
    assert "You collect $8,265" in flat(driver)


def test_the_bar_offers_the_face_on_show_and_second_thoughts_go_back_to_it():
    driver = enter(at_prompt(), "mug").keys("left", "a")
    assert driver.app.editing.text == "Professor"
    assert "SUSPECT\nProfessor" in driver.text()
    assert "SUSPECT 11 OF 11" in driver.keys("escape").text()
    assert "SUSPECT 11 OF 11" in driver.keys("a").click("Back to the faces").text()
    driver.keys("escape")
    assert (driver.app.editing.text, driver.game.history) == ("", ["mug"])


@pytest.mark.parametrize("size", [DESKTOP, *PHONES])
def test_the_mug_file_warns_that_it_will_stay_shut(size):
    assert words.MUG_ONCE in flat(enter(at_prompt(size=size), "mug"))


@pytest.mark.parametrize(("host", "button"), [("window", "Restart"), ("terminal", "restart")])
def test_a_click_on_restart_asks_before_the_reward_is_given_up(host, button):
    driver = enter(at_prompt(host=host), *["accuse tex", ""] * 4)
    reward = words.dollars(driver.game.state.reward)
    assert f"swap the reward of {reward}" in flat(driver.click(button))
    assert driver.wait(1).keys("enter").game.state.round == 5
    assert driver.click(button).keys("y").game.state.round == 1


def test_a_name_that_is_no_suspects_is_asked_for_again():
    driver = enter(at_prompt(), "accuse", "Moriarty")
    assert "not on the wanted list" in flat(driver)
    assert "Coco is still at large" in flat(enter(driver, "tex"))


def test_a_bare_name_at_a_prompt_asks_before_it_accuses():
    driver = enter(at_prompt(), "Tex")
    assert driver.game.history == []
    assert driver.keys("enter").game.history == ["accuse Tex"]


def test_the_bank_book_lists_captures_and_return_goes_back():
    driver = enter(at_prompt(host="terminal"), "accuse coco", "", "bank")
    assert re.search(r"Coco +1 +\$8,265", driver.text())
    assert re.search(r"Total +1 +\$8,265", driver.text())
    assert driver.keys("enter").title == words.TITLE


def test_restart_says_why_not():
    assert "only in round 5" in flat(enter(at_prompt(), "restart"))


def test_exit_keeps_the_fortune_and_the_names_crossed_off_in_this_case():
    driver = enter(at_prompt(host="terminal"), "cross lime", "accuse coco", "", "cross off tex")
    enter(driver.click("Clio").click("Wave").click("Wave"), "exit")
    again = Driver("peanut", host="terminal", storage=driver.storage).keys("enter")
    assert again.game.position()["money"] == 8265
    assert re.findall("--(\\w+)--", again.text()) == ["Clio", "Tex"]


def test_names_crossed_off_in_another_game_leave_these_alone():
    driver = enter(at_prompt(host="terminal"), "yellow", "cross lime", "exit")
    daily = Driver(host="lines", storage=driver.storage)
    for line in ("4", "daily", "xyzzy", "cross tex"):
        daily.say(line)
    assert "Tex" not in daily.text()
    again = Driver("peanut", host="terminal", storage=driver.storage).keys("enter")
    assert re.findall("--(\\w+)--", again.text()) == ["Lime"]


def test_a_raid_is_shown_told_and_rung():
    driver = at_prompt()
    for _ in range(40):
        driver.type("xyzzy" if driver.game.state.prompt else "accuse tex").keys("enter")
        if stolen := re.search(r"scurries in and steals (\d+)", flat(driver)):
            break
        driver.keys("right-click")
    assert f"−{stolen[1]}" in driver.text()
    assert driver.app.take_sounds()[-1].bell
    assert f"−{stolen[1]}" not in driver.wait(2).text()


def test_a_hint_is_put_in_the_line_and_undo_passes_over_empty_lines():
    driver = at_prompt().keys("tab")
    driver.until(lambda: driver.app.editing.text).keys("enter", "enter")
    assert len(driver.game.history) == 2
    assert driver.keys("ctrl+u").game.history == []


def test_where_a_theme_lacks_colors_the_mug_shot_names_them():
    named = "Pink face, red hair, blue eyes, red eyebrows"
    assert named in flat(enter(at_prompt(theme="cga"), "mug"))
    assert named not in flat(enter(at_prompt(), "mug"))


@pytest.mark.parametrize("size", [DESKTOP, *PHONES])
@pytest.mark.parametrize("easy", [False, True])
def test_every_button_is_on_the_screen_and_big_enough_for_a_finger(size, easy):
    driver, viewport = at_prompt(size=size, easy=easy), Viewport.of(*size)
    for step in (["x", "enter"], [*"mug", "enter"], ["a"], ["enter"]):
        for hot in driver.keys(*step).draw().hots:
            assert min(hot.box.w, hot.box.h) >= (TAP - 0.01 if size in PHONES else 40), hot.label
            assert hot.box.right <= viewport.width + 0.01
            assert hot.box.bottom <= viewport.height + 0.01


@pytest.mark.parametrize("size", PHONES)
def test_on_a_phone_the_text_field_is_above_the_keyboard(size):
    assert at_prompt(size=size).draw().field.box.bottom < 0.4 * Viewport.of(*size).height


@pytest.mark.parametrize("size", [(80, 24), (80, 34), (120, 40)])
def test_a_terminal_without_color_or_unicode_describes_every_face_in_full(size):
    driver = enter(at_prompt(host="terminal", size=size), "mug")
    for suspect in SUSPECTS:
        text = driver.app.cells(*size, colours=0, unicode=False).text()
        column = next(line.index("A witness") for line in text.splitlines() if "A witness" in line)
        said = " ".join(" ".join(line[column:] for line in text.splitlines()).split())
        assert text.isascii()
        for category, traits in words.description(suspect).items():
            assert f"{category.capitalize()} {traits}" in said
        driver.keys("enter")


@pytest.mark.parametrize("host", ["window", "terminal"])
@pytest.mark.parametrize("category", CATEGORIES)
def test_easy_mode_offers_every_answer_at_once(category, host):
    driver = at_prompt(host=host, easy=True)
    view = driver.stage.controls.view
    view.state = view.state._replace(prompt=category)
    assert {hot.label for hot in driver.draw().hots} >= set(telling(category))


def test_every_rap_sheet_fits_a_terminal():
    driver = enter(at_prompt(host="terminal"), "accuse professor")
    view = driver.stage.controls.view
    for suspect in SUSPECTS[:-1]:
        view.sheet = view.sheet._replace(thief=suspect)
        assert "large." in driver.text()


def test_a_case_can_be_solved_from_words_alone():
    driver = Driver("peanut", host="lines", seed=COCO)
    assert "A match! Eyes: round, yellow, glaring." in driver.say("big angry yellow eyes")
    shots = [driver.say("mug"), *(driver.say("") for _ in NAMES[1:])]
    (fits,) = [shot for shot in shots if "Eyes: round, yellow, glaring" in shot]
    name = re.search(r"of 11: (\w+)", fits)[1]
    assert "CAPTURED" in driver.say(f"accuse {name}")
    assert f"{name}: 1 capture, $8,265" in driver.say("bank")


def test_the_guide_shows_what_its_captions_say_in_under_a_minute():
    guide = DISK.guide()
    game = floppybox.new("peanut", seed=guide.seed, position=guide.position)
    for lesson in guide.lessons[:-2]:
        for move in lesson.moves:
            game.play(move)
    assert (game.state.facts, game.state.misses) == ({"hair": "wiry"}, {"face color": ("purple",)})
    assert [floppybox.bot("peanut").choose(game)] == guide.lessons[-2].moves
    driver = Driver("peanut", guides=True)
    driver.until(lambda: not driver.stage.match.spectating, seconds=60, step=0.2)


def test_a_hint_leaves_the_mug_file_open_at_the_face_to_accuse():
    driver = enter(at_prompt(), "yellow glaring", "mug").keys("tab")
    assert "SUSPECT 6 OF 11\nCoco" in driver.until(lambda: driver.game.assisted).text()


@pytest.mark.parametrize("size", [DESKTOP, LANDSCAPE])
def test_the_computer_can_be_watched_from_case_to_case_with_no_key_pressed(size):
    driver = at_prompt(size=size).keys("escape", "w")
    driver.until(lambda: "RAP SHEET" in driver.text(), step=0.5)
    assert driver.draw().field is None
    driver.until(lambda: driver.game.result()["cases"] == 2, step=0.5)


@pytest.mark.parametrize("host", ["window", "terminal", "lines"])
def test_no_screen_is_given_the_thief_before_an_accusation(host):
    def seen(thief):
        game = floppybox.new("peanut", seed=1, position={"thief": thief, "prompt": "eyes"})
        driver = Driver(host=host).start(game).wait(5, step=1)
        controls = driver.stage.controls
        for line in ("xyzzy", "mug", "accuse", "tex"):
            given = controls.game
            assert (given.state.thief, given.seed) == ("", None)
            yield driver.text(), controls.view.state, given.position(), list(given.steps())
            driver.app.command(line)
        yield controls.game.last.shown

    (*clio, first), (*coco, second) = seen("Clio"), seen("Coco")
    assert clio == coco
    assert (first, second) == ("Clio", "Coco")


def test_what_may_be_typed_is_in_the_prompt_and_never_in_the_status():
    driver, prompts = Driver("peanut", host="lines", seed=COCO), set()
    for line in ("look", "mug", "accuse", "back", "back", "mug", "back", *["xyzzy"] * 20):
        driver.say(line)
        assert not re.search("Type|Return|Escape", " ".join(driver.app.words()))
        prompts.add(driver.app.prompt())
    assert len(prompts) == 6
    assert all(prompt.startswith("Type ") for prompt in prompts)


def test_typing_help_opens_the_same_page_as_f1():
    assert enter(at_prompt(), "help").text() == at_prompt().keys("f1").text()
