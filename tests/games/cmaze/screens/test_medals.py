"""Sweep's medals, the way on to the next maze, the retry and the ghost."""

import pytest

import floppybox
from floppybox.engine.medals import Medal
from floppybox.games.cmaze.rules import bundled, dta, scoring
from floppybox.games.cmaze.screens import sounds, won
from floppybox.store.scores import Score
from floppybox.ui import medals
from tests.driver import PHONE, Driver
from tests.games.cmaze import support
from tests.games.cmaze.screens.test_controls import driver_on, ticks


def with_scores(*scores, **more):
    """Tables as a release wrote them, here with no replays."""
    driver = Driver(**more)
    for name, mode, speed, points in scores:
        table = scoring.name_by_contents(bundled.by_name()[name].maze, name).table(mode, speed)
        driver.app.shell.store.scores.post("cmaze", table, Score(points, "Lee", "2026-01-01"))
    driver.app.launch("cmaze")
    return driver


def score(driver, points):
    """Play until so many points are scored."""
    player = floppybox.bot("cmaze", "normal", seed=1)
    while driver.game.state.score < points:
        ticks(driver.keys(player.choose(driver.game)), 1)
    return driver


def run(driver, points):
    """Play until so many points are scored, then end the game."""
    return score(driver, points).keys("x").wait(0.1)


def won_on_screen(driver):
    """The medals that the top scene draws as won, whatever lies under it."""
    frame = driver.draw()
    drawn = repr(frame.items).replace("\\'", "'")
    return [medal for medal in Medal if medals.drawing(frame.theme, medal, True) in drawn]


@pytest.mark.parametrize(("button", "mode"), [("Sweep", "sweep"), ("Classic mode", "classic")])
def test_the_disk_opens_on_sweep_with_classic_one_step_away(button, mode):
    driver = Driver().click("CMAZE")
    assert driver.app.top.view.focus.label == "Sweep"
    assert driver.click(button).keys("enter").game.options["mode"] == mode


@pytest.mark.parametrize("host", ["window", "terminal", "lines"])
def test_stored_sweep_scores_at_any_speed_add_up_to_the_medals(host):
    scores = [("billiard", 12, 51), ("billiard", 6, 21), ("jackpot", 0, 66), ("orchard", 12, 22)]
    driver = with_scores(
        *((name, "sweep", speed, score) for name, speed, score in scores),
        ("vault", "classic", 12, 300),
        host=host,
    )
    assert "5 of 42 medals" in driver.text()
    assert driver.app.top.view.card.entry.label == "orchard"


def test_with_a_medal_on_every_maze_sweep_goes_back_for_gold():
    best = dict.fromkeys(bundled.by_name(), Medal.GOLD) | {"jackpot": Medal.SILVER}
    assert won.next_up(best, "vault") == "jackpot"


def test_sweep_opens_on_its_next_maze_even_after_a_maze_of_ones_own():
    driver = Driver()
    driver.storage.write("mazes/mine.DTA", support.dta("4,4,$").encode())
    driver.app.shell.store.settings.set("cmaze.maze", "mine.DTA")
    assert driver.click("CMAZE").click("Sweep").app.top.view.card.entry.label == "billiard"


def test_a_medal_that_has_lit_up_outlasts_another_try():
    driver = score(Driver("cmaze", seed=1).keys("enter"), 21).keys("a")
    assert (driver.game.history, won_on_screen(driver)) == ([], [Medal.BRONZE])
    assert driver.stage.context.progress().goals["Win a medal"]
    assert "1 of 42 medals" in driver.keys("escape").click("Other mazes").text()


def test_a_medal_that_has_lit_up_is_kept_though_the_game_is_never_finished():
    driver = score(Driver("cmaze", seed=1).keys("enter"), 21)
    assert "1 of 42 medals" in driver.keys("escape").click("Other mazes").text()


def test_a_game_with_a_hint_lights_no_medal_and_ends_with_none():
    driver = Driver("cmaze", seed=1).keys("enter", "tab")
    run(driver.until(lambda: driver.game.assisted), 21)
    assert (driver.title, won_on_screen(driver)) == ("Stopped: 21 points", [])
    assert scoring.verdict(driver.game).medal is None
    assert "0 of 42 medals" in driver.click("More").click("Other mazes").text()


def test_a_poor_game_still_shows_the_medal_that_was_won_before():
    driver = with_scores(("billiard", "sweep", 6, 21)).keys("left", "enter", "x").wait(0.1)
    assert won_on_screen(driver) == [Medal.BRONZE]
    assert "bronze is yours, and silver needs 36 more" in driver.text()


def test_the_ghost_follows_the_speed_and_its_own_setting():
    driver = run(Driver("cmaze", seed=1).keys("enter"), 1).keys("enter")
    settings = driver.app.shell.store.settings
    settings.set("cmaze.ghost", False)
    view = driver.keys("a").stage.controls.view
    assert view().ghost is None
    settings.set("cmaze.ghost", True)
    assert view().ghost.scores[-1] == 1
    settings.set("cmaze.speed", 6)
    assert view().ghost is None


def test_a_files_suffix_is_no_part_of_its_title():
    driver = Driver(host="terminal")
    driver.app.open_file("Tried.DTA", dta.export(dta.read(support.dta("4,4,$")).maze))
    assert "Tried · Classic" in driver.text()


@pytest.mark.parametrize(("points", "maze"), [(1, "billiard"), (21, "jackpot")])
def test_return_leads_to_the_next_maze_once_this_one_has_a_medal(points, maze):
    driver = run(Driver("cmaze", seed=1).keys("enter"), points).keys("enter", "enter")
    assert (driver.game.options["maze"], driver.game.options["mode"]) == (maze, "sweep")
    assert not driver.game.history


def test_the_last_maze_has_no_next():
    driver = Driver("cmaze", maze="hedges", mode="sweep").keys("x").wait(0.1)
    assert "Other mazes" in driver.text() and "Next maze" not in driver.text()


@pytest.mark.parametrize("screen", [{"size": PHONE}, {"host": "terminal"}])
def test_a_retry_asks_nothing_and_is_a_new_game_that_counts(screen):
    driver = Driver("cmaze", seed=1, warned=True, **screen).keys("enter", "6").wait(1)
    first = driver.game
    driver.keys("tab").click("Hint").until(lambda: first.assisted)
    driver.keys("0").click("Try again" if "size" in screen else "try again")
    assert (driver.title, driver.game.history, driver.game.assisted) == ("CMAZE", [], False)
    assert driver.game.seed != first.seed and driver.game.options == first.options


def test_a_retry_can_be_typed():
    driver = Driver("cmaze", host="lines")
    for line in ("", "east 5", "again"):
        driver.say(line)
    assert (driver.title, driver.game.history) == ("CMAZE", [])


def test_the_daily_game_has_no_retry():
    driver = Driver().click("CMAZE").keys("d", "6")
    game = driver.until(lambda: driver.game.history).game
    assert driver.keys("a").game is game


def test_the_name_is_asked_for_once_and_can_be_changed():
    driver = run(Driver("cmaze", seed=1).keys("enter"), 1).type("Lee").keys("enter", "a")
    assert run(driver, 2).app.editing is None
    driver.click("More").click("Change the name").type("Jo").keys("enter")
    table = scoring.table_of(driver.stage.game, 12)
    assert [s.name for s in driver.app.shell.store.scores.read("cmaze", table)] == ["Jo", "Lee"]


def test_the_ghost_runs_where_the_best_game_did():
    driver = Driver("cmaze", seed=1, host="terminal").keys("enter")
    assert "&" not in ticks(driver.keys("6"), 18).text()
    assert driver.game.state.score == 1
    driver.keys("x").wait(0.1).keys("enter", "a", "4")
    assert ticks(driver, 10).text().split("\n")[9].index("&") == 49
    assert ticks(driver, 8).stage.controls.view().lead == driver.game.state.score - 1
    assert "&" not in ticks(driver, 1).text()


def test_a_best_game_whose_replay_is_damaged_leaves_no_ghost():
    driver = run(Driver("cmaze", seed=1).keys("enter"), 1).keys("enter")
    for name in driver.storage.names("replays"):
        driver.storage.write(f"replays/{name}", b"junk")
    view = driver.keys("a").stage.controls.view()
    assert (view.ghost, view.best) == (None, 1)


def test_a_cleared_board_is_cheered_for_a_moment():
    driver = ticks(driver_on("10,42,$ 10,38,$", calm=False, mode="sweep").keys("6"), 2)
    assert driver.app.take_sounds() == [sounds.rising_bell(0)]
    assert "All clear" in ticks(driver.keys("4"), 4).text()
    assert driver.app.take_sounds() == [sounds.SWEPT]
    assert "All clear" not in ticks(driver.keys("8"), 24).text()
