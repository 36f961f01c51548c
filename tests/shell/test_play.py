"""Undo, hints, results and the daily game."""

import pytest

from floppybox import games
from floppybox.engine.errors import BadFile
from floppybox.store.storage import MemoryStorage
from tests.driver import Driver


def die(driver):
    """End a game of Chase with some points."""
    bot = games.bot("chase", "normal", seed=1)
    while not driver.game.over:
        driver.stage.match.play("L" if driver.game.result()["score"] else bot.choose(driver.game))
    return driver


def lose(driver):
    return die(driver).until(lambda: driver.app.top is not driver.stage)


def scores(driver):
    tables = games.part("chase", ".label").LABEL.goals.tables
    return [e for _, kept in driver.app.shell.store.scores.tables("chase", tables) for e in kept]


def test_undo_goes_back_to_the_persons_last_choice_and_redo_returns():
    driver = Driver("sorry", seed=3).keys("enter")

    def choosing():
        return driver.stage.match.persons_turn and len(driver.game.moves()) > 1

    driver.until(choosing, 600, 0.5)
    before = driver.game.history[:]
    driver.stage.match.play(driver.game.moves()[0])
    driver.until(choosing, 600, 0.5)
    after = driver.game.history[:]
    assert len(after) > len(before) + 1
    assert driver.keys("ctrl+u").game.history == before
    assert driver.game.assisted
    assert driver.keys("ctrl+r").game.history == after


def test_a_new_move_forgets_what_was_undone():
    driver = Driver("chase", seed=1).keys("5", "ctrl+u", "8", "ctrl+r")
    assert driver.game.history == ["8"]
    assert "nothing to play again" in driver.text()


@pytest.mark.parametrize("name", games.NAMES)
def test_a_hint_gives_a_reason_plays_nothing_and_marks_the_game(name):
    driver = Driver(name, seed=3)
    driver.keys(*{"chase": (), "peanut": ("x",)}.get(name, ("enter",)))
    driver.until(lambda: driver.stage.match.persons_turn and len(driver.game.moves()) > 1, 600, 0.5)
    count = len(driver.game.history)
    driver.keys("tab").until(lambda: driver.game.assisted)
    assert len(driver.app.shell.notices.texts[0].split()) > 3
    assert len(driver.game.history) == count


def test_a_score_is_entered_with_its_name_and_its_replay():
    driver = lose(Driver("chase", seed=1)).type("Zoë").keys("enter")
    (entry,) = scores(driver)
    assert (entry.name, entry.score) == ("Zoë", driver.game.result()["score"])
    assert driver.app.shell.store.saves.load(entry.replay, "chase").history == driver.game.history
    assert driver.storage.names("autosave") == []
    assert driver.keys("enter").game.history == []


def test_a_score_is_kept_when_the_program_is_closed_at_the_name():
    driver = lose(Driver("chase", seed=1))
    driver.app.close()
    driver.app.close()
    assert [entry.name for entry in scores(driver)] == ["Anonymous"]


def test_a_score_is_kept_when_the_program_is_killed_at_the_name():
    storage = lose(Driver("chase", seed=1)).storage
    storage.claims.clear()
    assert [entry.name for entry in scores(Driver(storage=storage))] == ["Anonymous"]
    driver = Driver(storage=storage).keys("1", "g", "l")
    driver.until(lambda: driver.app.editing).type("Ann").keys("enter")
    assert [entry.name for entry in scores(driver)] == ["Ann"]


def test_a_score_of_nothing_is_not_ranked():
    driver = Driver("cmaze", maze="billiard").keys("space", "x")
    assert driver.until(lambda: driver.stage.ended).app.editing is None


def test_an_assisted_game_stays_off_the_table():
    driver = lose(Driver("chase", seed=1).keys("5", "ctrl+u"))
    assert "assisted game stays off" in driver.text()
    assert scores(driver) == []


def test_quitting_asks_first():
    driver = Driver("chase").keys("ctrl+c", "enter")
    assert not driver.app.done
    assert driver.keys("ctrl+c", "y").app.done


def test_a_flag_overrides_a_setting_without_storing_it():
    driver = Driver(theme="cga")
    assert driver.draw().theme.name == "cga"
    assert Driver(storage=driver.storage).draw().theme.name == "default"
    driver.keys("f8", "f9")
    again = Driver(storage=driver.storage)
    assert (again.draw().theme.name, again.app.volume) == ("contrast", 0)


class Failing(MemoryStorage):
    """Writing fails for paths that begin with `failing`."""

    failing = ()

    def write(self, path, data):
        if path.startswith(self.failing):
            raise BadFile(f"{path}: cannot be written: no space left on device")
        super().write(path, data)


@pytest.mark.parametrize(
    "failing", ["replays", "CHASE", "history", ("replays", "CHASE", "history")]
)
def test_a_result_that_could_not_be_written_is_entered_later_and_once(failing):
    driver = Driver("chase", seed=1, storage=Failing())
    driver.storage.failing = failing
    assert "NOT be kept" in " ".join(lose(driver).app.words())
    driver.app.close()
    driver.storage.failing = ()
    driver = Driver(storage=driver.storage).keys("1")
    (entry,) = scores(driver)
    assert entry.replay in driver.storage.files
    assert len(driver.app.shell.store.history.read("chase")) == 1
    assert driver.storage.names("autosave") == []


def test_leaving_during_the_last_animation_still_enters_the_score():
    assert len(scores(die(Driver("chase", seed=1)).keys("f2"))) == 1


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_a_key_held_as_the_game_ends_does_not_type_the_name(host):
    driver = Driver("cmaze", host=host, maze="billiard", seed=1)
    driver.app.input.key("6")
    while not driver.app.editing:
        driver.app.tick(0.1)
        driver.app.input.key("6", repeat=host == "window")
    driver.app.input.key("6", repeat=host == "window")
    assert driver.app.editing.text == ""
    assert driver.wait(0.5).type("66").app.editing.text == "66"


def test_ctrl_u_clears_a_name_and_undoes_nothing():
    driver = lose(Driver("chase", seed=1)).type("Anm").keys("ctrl+u").type("Ann").keys("enter")
    assert [entry.name for entry in scores(driver)] == ["Ann"]


def test_a_name_may_begin_with_a_number_in_plain_lines():
    driver = lose(Driver("chase", seed=1, host="lines"))
    driver.say("1 fast")
    assert [entry.name for entry in scores(driver)] == ["1 fast"]


def test_help_in_plain_lines_returns_to_the_same_prompt():
    driver = Driver("chase", seed=1, host="lines")
    assert "Teleport" in driver.say("help")
    driver.say("2")
    assert driver.game.history == ["2"]


def test_watching_the_daily_game_being_played_is_not_forgotten():
    driver = Driver().keys("1", "d", "escape", "w", "escape", "escape", "q", "1", "d")
    assert (driver.game.history, driver.game.assisted) == ([], True)


def test_a_press_that_slides_off_a_button_does_nothing():
    driver = Driver("chase").keys("escape")
    box = next(hot.box for hot in driver.draw().hots if hot.label == "Leave")
    driver.app.input.press(box.cx, box.cy)
    driver.app.input.move(0, box.cy)
    driver.app.input.lift()
    assert driver.title == "Paused"


@pytest.mark.parametrize("key", ["space", "enter"])
def test_a_key_being_tapped_as_the_game_ends_does_not_dismiss_the_result(key):
    driver = die(Driver("chase", seed=1, start_round=2, hasty=True))
    while not driver.stage.ended:
        driver.keys(key).wait(0.3)
    game = driver.keys(key).wait(0.3).keys(key).game
    assert game.over
    assert driver.wait(1).keys(key).game is not game


def test_a_notice_leaves_the_buttons_in_sight():
    driver = Driver("peanut")
    driver.app.notify("A few words")
    picture = driver.draw()
    bar = [hot.box for hot in picture.hots if hot.action.name == "shell"]
    assert len(bar) > 3
    assert not any(all(box.overlap(picture.hots[-1].box)[2:]) for box in bar[:-1])


def test_a_result_has_three_buttons_and_the_keys_of_the_others_still_work():
    driver = lose(Driver("chase", seed=1)).keys("enter")
    assert len(driver.app.top.controls) == 3
    assert "any key" not in driver.text()
    assert "Replay" in driver.click("More").text()
    assert driver.keys("escape", "r").stage.match.spectating


@pytest.mark.parametrize("line", ["“5”", '"5".', "“5.”", "5."])
def test_a_dictated_move_is_played(line):
    driver = Driver("chase", seed=1, host="lines")
    driver.say(line)
    assert driver.game.history == ["5"]


@pytest.mark.parametrize(("typed", "kept"), [("Zoe\u0308", "Zoë"), ("\u3164", "Anonymous")])
def test_a_score_is_signed_with_a_name_in_its_one_form(typed, kept):
    driver = lose(Driver("chase", seed=1, host="lines"))
    driver.say(typed)
    assert [entry.name for entry in scores(driver)] == [kept]
