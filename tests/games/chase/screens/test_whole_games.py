"""Whole games and puzzles, and the pages before and after them."""

import re
from itertools import product

import pytest

import floppybox
from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules import puzzles
from floppybox.games.chase.screens import guide, help, puzzle_picker, sounds
from floppybox.shell.context import Context
from floppybox.shell.pages.disk_menu import open_disk
from floppybox.ui.picture import Group
from floppybox.ui.widgets import DIRECTION_NAMES
from tests.driver import DESKTOP, PHONE, Driver
from tests.games.chase.playing import DOOMED, ended, flat, playing, settled

BUTTONS = DIRECTION_NAMES | {"5": "stand", "T": "Teleport", "B": "Bomb", "L": "Last stand"}


def disk_menu(driver):
    open_disk(Context(driver.app.shell, "chase"))
    return driver


def play_until_round(driver, last, make):
    bot = floppybox.bot("chase", "normal", seed=1)
    while driver.game.state.round < last and not driver.game.over:
        make(bot.choose(driver.game))
        settled(driver)


@pytest.mark.parametrize(
    ("host", "size", "mouse"),
    [("window", DESKTOP, False), ("window", PHONE, True), ("terminal", (80, 24), False)],
)
def test_a_whole_game_ends_in_its_table_and_one_key_plays_again(host, size, mouse):
    driver = Driver("chase", seed=5, host=host, size=size, bombs=3)
    make = (lambda move: driver.click(BUTTONS[move])) if mouse else driver.keys
    play_until_round(driver, 3, make)
    make("L")
    driver.click("Stand anyway")
    score = ended(driver).game.state.score
    assert score >= 15
    assert "3 bombs a round" in driver.type("Zoë").keys("enter").text()
    assert "Zoë" in driver.storage.read("CHASE3.DAT", 10_000).decode()
    driver.keys("enter")
    assert (driver.game.history, driver.game.options["bombs"]) == ([], 3)
    assert driver.stage.context.best(help.TABLES[3]) == score
    assert str(score) in driver.text().split("Best" if host == "terminal" else "BEST")[1]


def test_a_whole_game_can_be_played_in_words():
    driver = Driver("chase", seed=5, host="lines")
    play_until_round(driver, 3, driver.say)
    assert "fatal" in driver.say("last stand")
    assert "A robot catches you." in driver.say("y")
    assert "Name Ada" in driver.say("Ada")


def test_clearing_round_200_wins():
    driver = playing(DOOMED, round=200, score=100_498).keys("l")
    assert "You win!" in driver.wait(1).text()
    assert sounds.WON in driver.app.take_sounds()
    assert "100,500" in ended(driver).text()
    assert "way out" not in driver.text()


def test_the_shelf_offers_one_to_five_bombs():
    driver = disk_menu(Driver()).click("More bombs").keys("4")
    assert (driver.game.state.bombs, driver.game.assisted) == (4, False)


def test_a_later_first_round_is_for_practice():
    driver = disk_menu(Driver()).click("More bombs").keys("up", "right", "2")
    assert (driver.game.state.robots_left, driver.game.assisted) == (25, True)


def caught_needlessly(host):
    driver = playing(".#.. &..R", host=host, bombs=0, settings={"chase.guard": False})
    return ended(driver.keys("5", "5", "5"))


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_after_a_death_the_way_out_can_be_retried(host):
    driver = caught_needlessly(host).keys("w")
    driver.until(lambda: driver.title == "The way out")
    assert "you could still clear the field" in driver.text()
    driver.keys("r")
    assert driver.app.top is driver.stage
    assert (driver.game.history, driver.game.over) == (["5"], False)


def test_a_way_out_that_is_found_under_the_help_page_waits_there():
    driver = caught_needlessly("window").keys("w", "f1")
    driver.until(lambda: not driver.app.busy)
    assert driver.title == "How to play Chase"
    assert driver.keys("escape").until(lambda: not driver.app.busy).title == "The way out"
    assert driver.keys("enter").game.history == ["5"]


def test_the_way_out_is_pointed_out_move_by_move_until_the_round_is_won():
    driver = playing(".#.. &..R", host="lines", bombs=0, settings={"chase.guard": False})
    for line in ("5", "5", "5", "find", "guide me"):
        told = driver.say(line)
    while "The way: " in told:
        leg = told.partition("The way: ")[2].splitlines()[0].split(",")[0].rstrip(".")
        told = driver.say(re.sub(r" (twice|\d+ times)$", "", leg))
    assert driver.game.state.round == 2


def test_a_solved_puzzle_is_counted_once_and_leads_to_the_next():
    driver = disk_menu(Driver()).click("Puzzles").click("Puzzle 1")
    solution = puzzles.puzzle("easy", 1).solution
    assert ended(driver.keys(*solution)).title == "Easy puzzle 1 solved!"
    ended(driver.click("Play again").keys(*solution)).keys("enter")
    assert (driver.game.seed, driver.game.options["puzzle"]) == (2, "easy")
    assert "1 solved" in driver.keys("escape", "p").text()


def test_a_puzzle_allows_no_teleport_and_can_be_started_again():
    driver = Driver("chase", seed=1, puzzle="easy")
    first = puzzles.puzzle("easy", 1).solution[0]
    assert driver.keys(first, "t").game.history == [first]
    assert driver.keys("a").game.history == []


def test_a_puzzle_leaves_the_unfinished_game_alone():
    driver = Driver("chase", seed=5).keys("5", "escape", "q")
    disk_menu(driver).click("Puzzles").keys("enter").keys(puzzles.puzzle("easy", 1).solution[0])
    text = disk_menu(driver.keys("escape", "q")).text()
    assert "round 1, 0 points" in text
    assert "easy puzzle 1" in text


@pytest.mark.parametrize("kept", ["many", {"a": 1}, [None, "1", True, [1]], 7])
def test_a_damaged_count_of_puzzles_counts_as_none(kept):
    services = Context(Driver().app.shell, "chase")
    services.remember("solved.easy", kept)
    assert puzzle_picker.solved(services, "easy") == set()


def test_the_daily_game_is_the_same_for_all_and_has_a_result_to_share():
    one, other = (disk_menu(Driver(seed=seed)).click("Daily game") for seed in (1, 2))
    assert one.game.position() == other.game.position()
    player = floppybox.bot("chase", "easy", seed=1)
    while not one.game.state.score:
        settled(one.keys(player.choose(one.game).lower()))
    while not one.game.over:
        settled(one.keys("t"))
    text = ended(one).keys("enter").text().replace("\n", " ")
    assert f"daily Chase 2026-03-14: {one.game.state.score} point" in text


def test_the_guide_shows_each_kind_of_move_and_clears_its_round_within_a_minute():
    driver = Driver("chase", guides=True)
    shown = driver.game
    driver.until(lambda: not driver.stage.match.spectating, seconds=59, step=0.1)
    assert shown.history == [move for lesson in guide.guide().lessons for move in lesson.moves]
    assert set("5BTL") < set(shown.history)
    assert (shown.state.round, shown.state.dead) == (3, False)


@pytest.mark.parametrize(("preset", "key"), [("standard", "B"), ("laptop", "K"), ("vi", "X")])
def test_help_names_the_keys_of_the_preset(preset, key):
    driver = playing(DOOMED, host="terminal", size=(100, 70), settings={"keys": preset})
    assert f"{key} Bomb: destroy" in " ".join(driver.keys("f1").text().split())


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_the_picker_marks_what_is_solved_and_opens_at_the_first_that_is_not(host):
    driver = Driver(host=host)
    driver.app.shell.store.settings.set("chase.solved.medium", [1, 2, 31])
    disk_menu(driver).click("Puzzles").click("Medium")

    def solved():
        return [hot.label for hot in driver.draw().hots if hot.label.endswith("solved")]

    assert solved() == ["Puzzle 1, solved", "Puzzle 2, solved"]
    driver.keys("pagedown")
    assert solved() == ["Puzzle 31, solved"]
    game = driver.keys("pageup", "pageup", "down", "enter").game
    assert (game.options["puzzle"], game.seed) == ("medium", 13)


def test_a_puzzle_is_picked_by_typing_its_grade_and_number():
    driver = Driver(host="lines")
    told = [driver.say(line) for line in ("chase", "puzzles", "0", "hard 7")]
    assert "neither a grade nor a number" in told[2]
    assert (driver.game.options["puzzle"], driver.game.seed) == ("hard", 7)


@pytest.mark.parametrize("host", ["window", "terminal", "lines"])
def test_a_puzzles_par_shows_from_the_start_and_after_a_reload(host):
    solution = puzzles.puzzle("medium", 2).solution
    driver = Driver("chase", seed=2, puzzle="medium", host=host)
    par = rf"(?i)\bpar\s+{len(solution)}\b"
    assert re.search(par, driver.text())
    driver.app.command(solution[0])
    place = driver.app.place
    driver.app.close()
    again = Driver(host=host, storage=driver.storage)
    again.app.resume(place)
    assert re.search(par, again.text())


@pytest.mark.parametrize(
    "screen", [{}, {"size": (390, 760)}, {"host": "terminal", "size": (80, 50)}]
)
def test_the_way_out_shows_every_robot_however_far(screen):
    rows = [".#.." + "." * 50, "&..R", *["."] * 15, "." * 56 + "R"]
    driver = playing(" ".join(rows), at=(1, 1), settings={"chase.guard": False}, **screen)
    ended(driver.keys("5", "5", "5")).keys("w").until(lambda: driver.title == "The way out")
    frame = driver.draw()
    if "host" in screen:
        assert frame.text().count("·R") + frame.text().count("&R") >= 2
        return
    page = [item for item in frame.items if isinstance(item, Group)][-1]
    looks = {drawings.robot(frame.theme, *look) for look in product((-1, 0, 1), (-1, 0, 1), (0, 1))}
    drawn = [c for i in flat([page]) if getattr(i, "svg", "") in looks for c in i.centres]
    assert len(drawn) == 2
