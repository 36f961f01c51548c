from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import floppybox
from floppybox.games.cmaze.screens.guide import guide as guide_of
from floppybox.store.storage import MemoryStorage
from floppybox.ui.geometry import TAP
from floppybox.ui.glyphs import glyph
from floppybox.ui.theme import THEMES
from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, Driver
from tests.games.chase.playing import centres
from tests.games.cmaze import support


class Nearby(MemoryStorage):
    def nearby(self, name):
        return next((str(p) for p in Path().iterdir() if p.name.upper() == name), None)


def test_with_no_file_the_player_chooses_and_the_choice_is_remembered():
    driver = Driver("cmaze").keys("right", "m", "enter", "x").wait(0.1).keys("enter")
    assert (driver.game.options["maze"], driver.game.options["mode"]) == ("jackpot", "classic")
    driver.app.close()
    again = Driver("cmaze", storage=driver.storage).keys("enter")
    assert (again.game.options["maze"], again.game.options["mode"]) == ("jackpot", "classic")


def test_the_current_folders_file_is_played_at_once_with_its_warnings():
    Path("cmaze.dta").write_text(support.dta("4,4,$ 30,4,$"))
    driver = Driver("cmaze", storage=Nearby(), host="lines")
    assert len(driver.game.rules.maze.targets) == 1
    assert "line 2: skipped the cell 30,4" in " ".join(driver.app.take_spoken())
    assert Driver("cmaze", storage=Nearby(), maze="vault").game.options["maze"] == "vault"


def test_a_bad_file_in_the_current_folder_is_named_and_the_player_may_still_choose():
    Path("CMAZE.DTA").write_text("4,x,$")
    driver = Driver("cmaze", storage=Nearby(), host="lines")
    assert "CMAZE.DTA: line 1: expected" in driver.app.take_spoken()[0]
    assert driver.title == "Choose a maze"


def test_a_dropped_file_is_played_and_a_bad_one_is_named():
    driver = Driver(host="lines")
    driver.app.open_file("bad.DTA", b"4,x,$")
    assert "bad.dta: line 1: expected" in driver.app.take_spoken()[0].lower()
    driver.app.open_file("good.DTA", support.dta("4,4,$").encode())
    assert driver.game.options["maze"] == "good.DTA"
    assert driver.game.options["mode"] == "classic"


def test_a_damaged_maze_in_the_list_is_named_and_the_rest_are_offered():
    storage = MemoryStorage()
    storage.write("mazes/bad.DTA", b"4,x,$")
    storage.write("mazes/good.DTA", support.dta("4,4,$").encode())
    driver = Driver("cmaze", storage=storage, host="lines")
    assert "bad.DTA: line 1" in driver.app.take_spoken()[0]
    driver.say("good")
    assert driver.game.options["maze"] == "good.DTA"


def test_the_guide_shows_what_its_captions_say():
    guide = guide_of()
    game = floppybox.new("cmaze", seed=guide.seed, **guide.options)
    standings = []
    for lesson in guide.lessons:
        support.play(game, lesson.moves)
        standings.append((game.state.score, len(game.position()["dark"])))
    assert standings == [(1, 1), (2, 2), (2, 2), (3, 0), (3, 0), (3, 0)]
    assert Driver("cmaze", guides=True).wait(50, 0.1).title == "Choose a maze"


def screens(**more):
    """The driver at each screen in turn."""
    driver = Driver("cmaze", seed=1, **more)
    for keys in ([], ["e"], ["escape", "k"], ["escape", "enter"], ["0", "6"]):
        yield driver.keys(*keys).wait(0.5)


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE, LANDSCAPE])
@pytest.mark.parametrize("mode", ["classic", "sweep"])
def test_on_a_phone_every_button_is_on_the_screen_and_fits_a_finger(size, mode):
    for driver in screens(size=size, mode=mode):
        frame = driver.draw()
        for hot in (hot for hot in frame.hots if not hot.cells):
            assert min(hot.box.w, hot.box.h) >= TAP - 0.01, (driver.title, hot.label)
            assert hot.box.overlap(frame.box) == pytest.approx(hot.box), (driver.title, hot.label)


@pytest.mark.parametrize("theme", THEMES)
def test_every_screen_is_painted_in_every_theme(theme, tmp_path):
    shots = set()
    for driver in screens(size=DESKTOP, theme=theme):
        driver.shot(tmp_path / "shot.bmp", zoom=0.4)
        shots.add((tmp_path / "shot.bmp").read_bytes())
    assert len(shots) == 5


def test_a_plain_terminal_gets_only_ascii_and_a_way_back():
    for driver in screens(host="terminal"):
        text = driver.app.cells(80, 24, colours=0, unicode=False).text()
        assert text.isascii() and "Esc" in text


def test_a_wall_that_a_terminal_cannot_show_stays_one_harmless_column():
    Path("odd.dta").write_text(support.dta("2,2,\x1b 2,3,漢 2,4,é 2,5,$"), encoding="utf-8")
    rows = Driver("cmaze", host="terminal", maze="odd.dta").text().split("\n")
    assert rows[1].startswith("│##é$ ")


@pytest.mark.parametrize("keys", [[], ["tab"], ["space", "space"], ["f1", "escape"]])
def test_a_game_left_at_the_ready_screen_is_not_offered_again(keys):
    driver = Driver("cmaze", maze="billiard").keys(*keys)
    driver.until(lambda: not driver.app.busy).app.close()
    assert Driver("cmaze", maze="billiard", storage=driver.storage).title == "CMAZE"


def test_the_result_gives_the_best_score_for_the_maze_mode_and_speed():
    def result(storage, *lines):
        driver = Driver("cmaze", seed=1, maze="billiard", host="lines", storage=storage)
        told = [driver.say(line) for line in (*lines, "x")][-1]
        driver.app.close()
        return told

    storage, table = MemoryStorage(), "Billiard Table, Classic, by command"
    assert table in result(storage)
    assert "best" not in result(storage, "east 18")
    assert "The best is 1." in result(storage, "east 18")
    assert "The old one was 1." in result(storage, "east 18", "46")


def test_the_chooser_shows_the_scores_for_gold_only_in_sweep():
    driver = Driver("cmaze")
    assert "gold at 51" in driver.text()
    assert "gold at 51" not in driver.keys("m").text()


@pytest.mark.parametrize("ending", [True, False])
def test_the_next_game_after_a_save_is_on_its_maze_though_the_file_has_gone(ending):
    Path("mine.dta").write_text(support.dta("4,4,$"))
    saved = support.play(floppybox.new("cmaze", seed=1, maze="mine.dta", mode="sweep"), "88")
    saved.save("mine.floppy")
    Path("mine.dta").unlink()
    driver = Driver()
    driver.app.open_file("mine.floppy", Path("mine.floppy").read_bytes())
    if driver.title != "CMAZE" or driver.stage.match.spectating:
        driver.click("Play on")
    if ending:
        driver.keys("x").wait(0.1).click("Play again")
    else:
        driver.keys("escape").click("New game").click("Start a new one")
    assert (driver.game.history, driver.game.options) == ([], saved.options)
    assert driver.game.rules.maze == saved.rules.maze


def test_the_original_theme_draws_the_board_as_its_characters():
    Path("small.dta").write_text(support.dta("4,4,$ 5,5,= 5,6,="))
    frame = Driver("cmaze", seed=1, maze="small.dta", wake="o", theme="original").keys("6")
    frame = frame.wait(1 / 6, 1 / 12).draw()
    drawn = Counter()
    for char, colour in product("$=@o", frame.theme.palette):
        drawn[char] += len(centres(frame, glyph(char, colour)))
    assert drawn == {"$": 1, "=": 2, "@": 1, "o": 2}
