"""The ways into a new gang, the line-up, the rap sheet, and commands in people's own words."""

import pytest

import floppybox
from floppybox.games.peanut.rules.gangs import gang
from floppybox.games.peanut.rules.scoring import verdict
from floppybox.shell import links
from tests.driver import LANDSCAPE, PHONE, Driver
from tests.games.peanut.screens.test_controls import at_prompt, enter, flat

LAYOUTS = {
    "wide": {},
    "upright": {"size": PHONE},
    "on its side": {"size": LANDSCAPE},
    "terminal": {"host": "terminal"},
    "colorless terminal": {"host": "terminal", "theme": "cga"},
}
each_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


def at_menu(**options):
    driver = Driver(host="lines", **options)
    driver.say("4")
    return driver


def test_the_menu_leads_to_a_new_gang():
    driver = at_menu()
    told = driver.say("meet a new gang")
    cast = gang(driver.game.options["gang"])
    assert all(name in told for name in (cast.title, *cast.names))


def test_a_link_carries_the_gang():
    assert links.read(links.write("peanut", 1, {"gang": 0})).options == {"gang": 0}


def test_each_way_to_play_has_its_own_table():
    ways = ({}, {"easy": True}, {"gang": 0}, {"gang": 0, "easy": True}, {"gang": 1})
    keys = [verdict(floppybox.new("peanut", **options)).table.key for options in ways]
    assert keys == ["fortune", "easy", "gangs", "gangs easy", "gangs"]


@each_layout
def test_faces_are_turned_down_until_one_is_left_to_accuse(layout):
    driver = enter(at_prompt(gang=7, **layout), "mug").keys("l")
    thief, names = driver.game.state.thief, gang(7).names
    for name in (*names, thief):
        driver.click(name)
    assert driver.stage.controls.view.crossed == set(names) - {thief}
    assert driver.keys("a", "enter").game.history == ["mug", f"accuse {thief}"]


def test_the_line_up_is_worked_by_keys_and_remembered():
    driver = enter(at_prompt(), "lineup").keys("right", "right", "x", "right", "a")
    assert (driver.stage.controls.view.crossed, driver.app.editing.text) == ({"Zipper"}, "Clio")
    driver.keys("escape", "l", "l", "escape")
    driver.stage.controls.reset()
    assert driver.stage.controls.view.line_up


def test_the_line_up_is_part_of_the_mug_file_and_opens_once():
    driver = enter(enter(at_prompt(), "mug").keys("escape"), "lineup")
    assert "face up" not in driver.text()
    assert "only once" in flat(driver)


def test_in_words_the_line_up_keeps_to_the_clues_and_the_faces_still_up():
    position = {"prompt": "nose", "facts": {"hair": "wiry"}}
    driver = Driver(host="lines").start(floppybox.new("peanut", position=position))
    driver.say("cross out Wave and Tex")
    told = driver.say("line-up")
    assert "Coco: hair: long, wiry, black; nose: long, hooked, big, pointed." in told
    assert "Wave" not in told
    assert "Mug shot 6 of 11" in driver.say("Coco")


@pytest.mark.parametrize("layout", [*LAYOUTS.values(), {"host": "lines"}], ids=[*LAYOUTS, "lines"])
def test_the_rap_sheet_compares_the_notebook_and_names_who_else_fitted(layout):
    position = {"thief": "Coco", "facts": {"hair": "wiry"}, "misses": {"nose": ["flat"]}}
    driver = Driver(**layout).start(floppybox.new("peanut", position=position))
    if driver.host.words_only:
        shown = driver.say("accuse Uncle")
    else:
        shown = flat(enter(driver.keys("space"), "accuse Uncle")) + flat(driver.keys("n"))
    for text in ("Uncle also fitted", "not flat", "long, wiry, black"):
        assert text in shown


@each_layout
def test_the_shells_commands_are_obeyed_when_typed(layout):
    driver = enter(at_prompt(**layout), "yellow", "Undo.")
    assert (driver.game.history, driver.app.editing.text) == ([], "")
    enter(driver, "give me a hint").until(lambda: driver.app.editing.text in driver.game.moves())
    assert enter(driver, "menu").app.top is not driver.stage
    assert (driver.keys("escape").app.editing.text, driver.game.history) == ("", [])


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("open the mug file", "mug"),
        ("Show me the bank book, please", "bank"),
        ("I accuse Tex!", "accuse Tex"),
        ("open", "round"),
    ],
)
def test_a_command_may_be_put_politely(typed, played):
    assert enter(at_prompt(), typed).game.history == [played]


@each_layout
def test_only_the_shells_key_is_called_a_hint(layout):
    assert flat(at_prompt(**layout)).lower().count("hint") <= 1
