import json
from pathlib import Path

import pytest

import floppybox
from floppybox.engine.errors import BadFile
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.screens.editor.draft import flaw
from floppybox.store.storage import MemoryStorage
from tests.driver import PHONE, Driver
from tests.games.cmaze.rules.test_routes import BOXED, SNARE
from tests.games.cmaze.screens.test_controls import click_cell
from tests.games.cmaze.support import dta, game_on


def editor(**more):
    return Driver("cmaze", seed=1, **more).keys("n")


def pieces(driver):
    return list(driver.app.top.draft.maze.pieces())


def drag(driver, *places, right=False):
    box = next(hot.box for hot in driver.draw().hots if hot.label == "board")
    points = [(box.x + (c - 0.5) * box.w / 79, box.y + (r - 0.5) * box.h / 19) for r, c in places]
    driver.app.input.press(*points[0], right)
    for point in points[1:]:
        driver.app.input.move(*point)
    driver.app.input.lift()
    return driver


def saved(driver, name):
    return maze_files.read_data(driver.storage.read(f"mazes/{name}", 1 << 20), name).maze


@pytest.mark.parametrize("screen", [{}, {"size": PHONE}, {"host": "terminal"}])
def test_a_quick_drag_draws_an_unbroken_wall_that_one_undo_takes_back(screen):
    driver = drag(click_cell(editor(**screen), 3, 40), (8, 36), (8, 39), (8, 42))
    assert pieces(driver) == [(3, 40, "#"), *((8, col, "#") for col in range(36, 43))]
    assert pieces(driver.keys("ctrl+u")) == [(3, 40, "#")]
    assert len(pieces(driver.keys("ctrl+r"))) == 8
    assert pieces(drag(driver, (8, 42), (8, 37), right=True)) == [(3, 40, "#"), (8, 36, "#")]


def test_keys_draw_place_the_ball_and_turn_it():
    driver = editor().keys("$", "down", "=", "d", "right", "3", "d", "up", "up", "b", "r")
    assert pieces(driver) == [(5, 40, "$"), (6, 40, "="), (6, 41, "="), (7, 42, "=")]
    maze = driver.app.top.draft.maze
    assert (maze.row, maze.col, maze.drow, maze.dcol) == (5, 42, 0, 1)


def test_a_maze_is_tried_at_once_and_the_editor_is_as_it_was():
    driver = editor().keys("$", "down", "b", "t", "8").wait(0.1)
    assert driver.game.state.score == 1
    assert pieces(driver.keys("x").wait(0.1).keys("enter")) == [(5, 40, "$")]


def test_a_saved_maze_loads_back_and_joins_the_list():
    driver = editor().keys("$", "o").type("300").keys("enter", "s").type("Été 1").keys("enter")
    Path("copy.dta").write_bytes(driver.storage.read("mazes/Été 1.DTA", 1 << 20))
    assert floppybox.new("cmaze", maze="copy.dta").rules.maze == driver.app.top.draft.maze
    game = driver.keys("escape", "enter").game
    assert (game.options["maze"], game.rules.maze.moves) == ("Été 1.DTA", 300)


def test_saving_over_another_maze_asks_first():
    driver = editor().keys("$", "s", "enter", "escape", "n", "#", "s", "enter")
    assert driver.title == "Replace it?"
    assert list(saved(driver, "My maze.DTA").pieces()) == [(5, 40, "$")]
    assert list(saved(driver.keys("y"), "My maze.DTA").pieces()) == [(5, 40, "#")]


def test_a_name_that_is_a_path_is_refused():
    driver = editor().keys("$", "s").type("../x").keys("enter")
    assert (driver.title, driver.storage.names("mazes")) == ("Save this maze", [])


def test_unsaved_work_is_asked_about_and_outlives_a_closed_window():
    driver = editor().keys("$")
    driver.app.close()
    again = editor(storage=driver.storage)
    assert pieces(again) == [(5, 40, "$")]
    assert again.keys("escape").title == "Leave this maze?"
    assert pieces(again.keys("d", "n")) == []


def test_a_crash_costs_the_editor_one_second_at_most():
    driver = editor().keys("$")
    assert 0 < driver.app.top.wake() <= 1
    assert driver.wait(1.1).app.top.wake() is None
    assert pieces(editor(storage=driver.storage)) == [(5, 40, "$")]


def test_each_maze_keeps_its_own_unsaved_work_and_the_menu_opens_the_latest():
    storage = editor().keys("$", "s", "enter", "down", "#").wait(1.1).storage
    editor(storage=storage).keys("=").wait(1.1)
    mine = Driver("cmaze", storage=storage, mode="classic").keys("e")
    assert pieces(mine) == [(5, 40, "$"), (6, 40, "#")]
    mine.keys("up", "+").wait(1.1)
    latest = Driver(storage=storage).keys("2").click("Maze editor")
    assert "My maze (not saved)" in latest.text()
    assert len(pieces(latest)) == 3
    assert pieces(latest.keys("s", "enter")) == list(saved(latest, "My maze.DTA").pieces())
    assert pieces(editor(storage=storage)) == [(5, 40, "=")]


@pytest.mark.parametrize("junk", [7, ["x"], {"": 3}, {"": "not a maze"}])
def test_a_damaged_draft_is_passed_over(junk):
    driver = Driver("cmaze")
    driver.app.shell.store.settings.set("cmaze.drafts", junk)
    driver.storage.write("drafts/1.txt", b"\n\xff not a maze")
    assert pieces(driver.keys("n")) == []


def test_two_running_copies_keep_each_others_unsaved_work():
    one = Driver("cmaze")
    other = Driver("cmaze", storage=one.storage)
    one.keys("e", "|").wait(1.1)
    other.keys("n", "+").wait(1.1)
    one.keys("down", "|").wait(1.1)
    assert pieces(Driver("cmaze", storage=one.storage).keys("e")) == pieces(one)
    assert pieces(editor(storage=one.storage)) == [(5, 40, "+")]
    assert len(one.storage.names("drafts")) == 2


def test_two_new_mazes_are_both_kept_and_come_back_the_latest_first():
    one = editor()
    other = editor(storage=one.storage)
    one.keys("|").wait(1.1)
    other.keys("+").wait(1.1)
    later = editor(storage=one.storage)
    assert pieces(later) == [(5, 40, "+")]
    assert pieces(later.keys("s", "enter", "escape", "n")) == [(5, 40, "|")]


def test_drafts_that_a_release_kept_in_the_settings_open_until_they_are_discarded():
    storage = MemoryStorage()
    drafts = {"keyed in": dta("3,3,#"), "": dta("4,4,$")}
    storage.write("settings.json", json.dumps({"format": 1, "cmaze.drafts": drafts}).encode())
    assert pieces(editor(storage=storage).keys("#").wait(1.1)) == [(4, 4, "$"), (5, 40, "#")]
    assert len(pieces(again := editor(storage=storage))) == 2
    assert pieces(again.keys("escape", "d", "n")) == []
    assert pieces(Driver("cmaze", storage=storage).keys("k")) == [(3, 3, "#")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_draft_opens_after_a_text_editor_has_saved_it(encoding):
    storage, text = MemoryStorage(), "\n" + dta("4,4,$")
    storage.write("drafts/1.txt", text.replace("\n", "\r\n").encode(encoding))
    assert pieces(editor(storage=storage)) == [(4, 4, "$")]


def test_a_draft_that_cannot_be_written_is_named_and_the_one_before_stays(monkeypatch):
    def refuse(path, data):
        raise BadFile(f"{path}: the disk is full")

    driver = editor().keys("$").wait(1.1)
    with monkeypatch.context() as patch:
        patch.setattr(driver.storage, "write", refuse)
        assert "the disk is full" in driver.keys("down", "#").wait(1.1).text()
        driver.keys("down", "#").app.close()
    assert pieces(editor(storage=driver.storage)) == [(5, 40, "$")]


@pytest.mark.parametrize("screen", [{}, {"size": PHONE}, {"host": "terminal"}])
def test_a_double_tap_on_done_draws_nothing_under_the_button(screen):
    driver = editor(hasty=True, **screen).wait(1).keys("o").wait(1)
    done = next(hot.box for hot in driver.draw().hots if hot.label == "Done")
    driver.tap(done.cx, done.cy).wait(0.12, 0.06).tap(done.cx, done.cy)
    assert pieces(driver) == []
    assert len(pieces(driver.wait(1).tap(done.cx, done.cy))) == 1


def test_a_double_return_does_not_answer_the_next_question_of_keying_in():
    driver = Driver("cmaze", hasty=True).wait(1).keys("k").wait(1)
    before = answer(driver, "0,0,0").text()
    assert driver.wait(0.12, 0.06).keys("enter").text() == before


def test_a_maze_can_be_saved_on_the_way_out():
    driver = editor().keys("$", "escape", "enter", "enter")
    assert driver.title == "Choose a maze"
    assert list(saved(driver, "My maze.DTA").pieces()) == [(5, 40, "$")]
    assert pieces(driver.keys("n")) == []


def test_after_the_pointer_has_drawn_a_key_only_picks_the_brush():
    driver = click_cell(editor(), 3, 40).keys("b", "$")
    assert (pieces(driver), driver.app.top.draft.maze.row) == ([(3, 40, "#")], 10)
    click_cell(driver, 7, 7).keys("right", "=")
    assert pieces(driver) == [(3, 40, "#"), (7, 7, "$"), (7, 8, "=")]


def test_a_trial_leads_nowhere_but_back_to_the_editor():
    driver = editor().keys("$", "t", "escape")
    assert driver.title == "Maze editor"
    assert "Other mazes" not in driver.keys("t", "x").wait(0.1).text()


def test_the_editor_works_by_command():
    driver = Driver("cmaze", host="lines")
    for line in [
        "new",
        "4,12,$",
        "line 6 5 6 8",
        "erase 6 6",
        "9,9,#",
        "undo",
        "ball 3,4",
        "heading s",
        "moves 50",
    ]:
        answer = driver.say(line)
    assert (
        "3 walls, 1 target, 50 moves. The ball starts at row 3, column 4, heading south" in answer
    )
    assert "row 2 to 17" in driver.say("line 1 1 5 5")


@pytest.mark.parametrize(
    ("cells", "words"),
    [("3,3,#", "no $"), (BOXED, "cannot reach the $ at row 5"), (SNARE + " 3,3,$", "can trap")],
)
def test_a_flaw_in_a_maze_is_named(cells, words):
    assert words in flaw(game_on(cells).rules.maze, sweep=True)


def answer(driver, *lines):
    for line in lines:
        driver.type(line).keys("enter")
    return driver


def test_keying_in_shows_the_cells_and_repeats_a_question_until_it_is_answered():
    driver = answer(Driver("cmaze", host="terminal").keys("k"), "2,2,$", '2,3,","')
    assert driver.text().split("\n")[1].startswith("│$, ")
    for bad, advice, good in (
        ("18,2,#", "A cell needs row 2 to 17", "0,0,0"),
        ("1,1", "The ball needs", "9,39"),
        ("0,1", "each 1 or -1", "-1,1"),
        ("1", "from 2 to 1,000,000", "500"),
    ):
        assert advice in answer(driver, bad).text()
        answer(driver, good)
    assert driver.title == "Save this maze"
    maze = answer(driver, "keyed").game.rules.maze
    assert maze == saved(driver, "keyed.DTA")
    assert driver.game.position()["maze"] == '2,2,$\n2,3,","\n0,0,0\n9,39\n-1,1\n500\n'


def test_keyed_cells_outlive_a_crash_until_they_are_saved():
    storage = answer(Driver("cmaze").keys("k"), "2,2,$").wait(1.1).storage
    again = Driver("cmaze", storage=storage).keys("k")
    assert pieces(again) == [(2, 2, "$")]
    answer(again, "0,0,0", "9,39", "1,1", "20", "keyed")
    assert pieces(Driver("cmaze", storage=storage).keys("k")) == []


def test_a_keyed_maze_can_be_played_without_saving():
    driver = Driver("cmaze", host="lines")
    for line in ("key", "4,12,$", "5,5,#", "undo", "0,0,0", "9,39", "1,1", "20", "Just play"):
        driver.say(line)
    assert driver.game.position()["maze"] == "4,12,$\n0,0,0\n9,39\n1,1\n20\n"
    assert driver.storage.names("mazes") == []


def test_only_a_maze_of_ones_own_can_be_deleted_and_only_after_asking():
    driver = Driver("cmaze")
    driver.storage.files["mazes/Doodle.DTA"] = b"4,12,$\n0,0,0\n9,39\n-1,1\n100\n"
    assert "of your own" in driver.keys("d").text()
    driver.keys("escape", "2", "n", "left").click("Delete").keys("enter")
    assert driver.storage.names("mazes") == ["Doodle.DTA"]
    assert "Doodle" not in driver.keys("d", "y").text()
    assert driver.storage.names("mazes") == []


def in_list(driver):
    return sorted(driver.storage.names("mazes"))


def test_a_name_in_other_letters_is_the_same_maze():
    driver = editor().keys("$", "s").type("Big maze").keys("enter", "down", "$", "s")
    driver.type("BIG MAZE").keys("enter", "down", "$", "s", "enter")
    assert in_list(driver) == ["Big maze.DTA"]
    assert len(saved(driver, "Big maze.DTA").targets) == 3


def test_a_name_may_have_an_apostrophe():
    assert in_list(editor().keys("$", "s").type("Jo's maze").keys("enter")) == ["Jo's maze.DTA"]


def test_an_export_is_named_after_the_maze():
    driver = editor().keys("$", "s").type("Big maze").click("Export a file")
    assert Path(driver.app.editing.text).name == "Big maze.DTA"


def test_a_deleted_maze_takes_its_unsaved_work_with_it():
    driver = editor().keys("$", "s", "enter", "down", "#").wait(2)
    driver.app.close()
    again = Driver("cmaze", storage=driver.storage, mode="classic").keys("d").click("Delete")
    assert (in_list(again), again.storage.names("drafts")) == ([], [])


def opened(storage=None):
    driver = Driver(storage=storage)
    driver.app.open_file("Gift.dta", dta("4,4,$").encode())
    return driver.keys("escape")


def test_an_opened_maze_can_be_kept():
    driver = opened().click("Keep this maze").keys("enter")
    assert list(saved(driver, "Gift.DTA").pieces()) == [(4, 4, "$")]
    assert "Keep this maze" not in driver.text()


def test_an_opened_maze_can_be_edited_and_does_not_replace_its_namesake_unasked():
    storage = MemoryStorage()
    storage.write("mazes/Gift.dta", dta("9,9,$").encode())
    driver = opened(storage).click("Edit this maze")
    assert pieces(driver) == [(4, 4, "$")]
    assert driver.keys("s", "enter").title == "Replace it?"


@pytest.mark.parametrize("mode", ["classic", "sweep"])
def test_a_keyed_maze_is_played_in_the_chosen_mode(mode):
    driver = Driver("cmaze", host="lines", mode=mode)
    for line in ("key", "4,4,$", "0,0,0", "9,39", "1,1", "100", "just play"):
        driver.say(line)
    assert driver.game.options["mode"] == mode


def test_a_refused_answer_is_spoken_and_selected():
    driver = Driver("cmaze").keys("k").type("40,4,$")
    driver.app.take_spoken()
    assert driver.keys("enter").app.editing.selected
    assert len(driver.app.take_spoken()) == 1


def test_a_wall_that_could_not_be_saved_is_refused():
    driver = editor().keys("o", "tab", "tab").type("é").click("Done")
    assert "holds only ASCII" in driver.text()
    assert pieces(driver.keys("escape", "space")) == [(5, 40, "#")]


def test_an_opened_maze_is_edited_with_the_walls_that_would_be_saved():
    driver = Driver()
    driver.app.open_file("odd.dta", "4,4,é\n5,5,$\n0,0,0\n9,9\n1,1\n99".encode())
    driver.keys("escape").click("Edit this maze")
    assert pieces(driver) == [(4, 4, "#"), (5, 5, "$")]
    assert "become #" in driver.text()


def test_a_trial_has_a_button_that_leads_back_to_the_editor():
    assert editor(size=PHONE).click("Try it").click("Editor").title == "Maze editor"
