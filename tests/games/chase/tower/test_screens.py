"""Playing the Tower by keys, taps and typed lines, and what its screens show."""

import pytest

from floppybox.games.chase.tower.rules import rules
from floppybox.games.chase.tower.rules.gadgets import GADGETS
from floppybox.games.chase.tower.rules.grid import SPOTS
from floppybox.games.chase.tower.rules.robots import KINDS
from floppybox.games.chase.tower.screens import aiming, art, view
from floppybox.games.chase.tower.screens.commands import ABOUT_ROBOT, GADGET_COMMANDS, KEYS
from floppybox.ui.geometry import TAP
from floppybox.ui.input import PRESETS, direction_keys, shell
from floppybox.ui.theme import THEMES, theme_for
from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, Driver
from tests.games.chase.playing import disk_menu, ended, notices, settled
from tests.games.chase.tower.floors import centre_of, drawn, floor, playing, run

ONE_OF_EACH = dict.fromkeys(GADGETS, 1)
SIZES = [DESKTOP, SMALL_PHONE, LANDSCAPE]
# Each gadget, with a floor on which this use of it is safe.
USES = [
    ("&....W", "teleport"),
    ("&#....W", "leap 6"),
    ("&W", "tunnel 4"),
    ("&..W", "dig 6"),
    ("&W", "lull"),
    ("&....W", "swap 6"),
]


def by_keys(driver, move):
    verb, rest = rules.parts(move)
    if verb == rules.TAKE:
        driver.keys(str(driver.game.state.offer.index(rest) + 1))
    elif verb in GADGETS:
        key = GADGET_COMMANDS[verb].key
        driver.keys(key, rest or key)
    else:
        driver.keys(move)


def by_taps(driver, move):
    verb, rest = rules.parts(move)
    if verb == rules.TAKE:
        driver.click(f"Take {GADGET_COMMANDS[rest].label}")
    elif move == "L":
        driver.click("Last stand")
    else:
        gadget = verb if verb in GADGETS else ""
        if gadget:
            driver.click(GADGET_COMMANDS[gadget].label)
        driver.tap(*centre_of(driver, *SPOTS[aiming.choices(driver.game.state, gadget)[move]]))


WAYS = {
    "keys": ({}, by_keys),
    "taps": ({"size": PHONE}, by_taps),
    "terminal keys": ({"host": "terminal"}, by_keys),
    "lines": ({"host": "lines"}, lambda driver, move: driver.say(move)),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.slow
def test_a_whole_run_is_won_and_enters_the_table(way):
    screen, make = WAYS[way]
    driver = Driver("tower", seed=1, **screen)
    expected = run("expert", 1)
    for move in expected.history:
        make(driver, move)
        if driver.app.top is driver.stage:
            settled(driver)
    assert driver.game.history == expected.history
    assert ended(driver).title == "The Tower is yours!"
    assert all(driver.stage.context.progress().goals.values())


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("picture", "move"), USES)
def test_each_gadget_can_be_used_and_each_moment_of_it_drawn(way, picture, move):
    screen, make = WAYS[way]
    driver = playing(picture, gadgets=ONE_OF_EACH, watchman=True, **screen)
    make(driver, move)
    while not driver.stage.controls.ready:
        driver.wait(0.1, 0.1).text()
    assert driver.game.history == [move]


@pytest.mark.parametrize("key", ["escape", "e", "5"])
def test_a_gadget_is_put_down_unspent(key):
    driver = playing("&.....W", gadgets={"leap": 1}).keys("e", key, "8")
    assert (driver.game.history, driver.game.state.gadgets) == (["8"], {"leap": 1})


def test_a_held_key_or_a_stray_tap_spends_no_gadget():
    driver = playing("&.....W", gadgets={"teleport": 2}, size=PHONE).keys("t")
    driver.app.input.key("t", repeat=True)
    driver.tap(*centre_of(driver, 4, 4))
    assert driver.game.history == []


@pytest.mark.parametrize(
    ("picture", "keys", "why"),
    [
        ("&.......C", "6", "The charger to the east would catch you there."),
        ("&.R", "5", "The runner to the east would catch you here."),
        ("&W", "s6", "The walker to the east would catch you there."),
        ("&...W", "e", "You have no leap."),
    ],
)
def test_a_refused_move_says_why(picture, keys, why):
    driver = playing(picture, gadgets={"swap": 1}).keys(*keys)
    assert (notices(driver), driver.game.history) == (why, [])


def test_with_previews_a_move_is_shown_before_it_is_made():
    driver = playing("&.#R", host="terminal", watchman=True).keys("p", "5")
    assert ("(&)" in driver.text(), driver.game.history) == (True, [])
    assert drawn(driver.keys("5").game) == "&.#......"


def test_keys_that_were_meant_for_the_floor_take_no_gadget():
    driver = playing("&.#W")
    driver.keys("5", "2", "enter")
    assert driver.game.history == ["5"]
    settled(driver).keys("down", "enter")
    assert driver.game.history[-1] == f"take {driver.game.last.before.offer[1]}"


def test_a_reload_at_the_offer_keeps_it_and_a_double_tap_makes_no_move_upstairs():
    driver = settled(playing("&.#W", size=PHONE).keys("5"))
    offer, place = driver.game.state.offer, driver.app.place
    driver.app.close()
    again = Driver(size=PHONE, storage=driver.storage)
    again.app.resume(place)
    card = next(hot.box for hot in again.draw().hots if hot.action.name == "take")
    again.tap(card.cx, card.cy).wait(0.15, 0.05)
    again.hasty = True
    assert again.tap(card.cx, card.cy).game.history == ["5", f"take {offer[0]}"]


def test_a_trapped_player_is_told_so_and_then_shown_the_way_out():
    driver = playing("&...W ..... ..#..", at=(0, 0), size=PHONE).keys("5", "5", "5")
    settled(driver).keys("2")
    while aiming.safe_moves(driver.game.state):
        settled(driver.keys(aiming.safe_moves(driver.game.state)[0]))
    assert "no way out" in driver.text()
    assert ended(driver.click("Last stand")).title == "Caught by a walker"
    driver.keys("w").until(lambda: driver.title == "The way out").click("Guide me")
    while driver.game.state.robots:
        by_keys(settled(driver), driver.stage.controls._view().hint)
    assert driver.game.state.offer


@pytest.mark.parametrize("screen", [{}, {"size": PHONE}, {"size": LANDSCAPE}, {"host": "terminal"}])
@pytest.mark.parametrize(("number", "kind"), [(3, "runner"), (4, "charger"), (5, "tank")])
def test_each_robot_is_introduced_on_its_first_floor(screen, number, kind):
    def says(number):
        text = " ".join(playing("&...W", floor=number, **screen).text().split())
        return ABOUT_ROBOT[kind][:18] in text

    assert (says(number - 1), says(number)) == (False, True)


def test_a_chargers_lines_end_where_it_would_crash():
    lines = view.charge_lines(floor("&.#..C.W2 C3", at=(0, 0)).state.layout)
    assert [[SPOTS[cell] for cell in cells] for _, cells in lines] == [
        [(5, y) for y in range(1, 11)],
        [(4, 0), (3, 0)],
        [(6, 0)],
    ]


def test_the_first_floor_explains_the_teleports_mark_after_the_first_crash():
    driver = playing("&.#W", gadgets={"teleport": 2}, watchman=True, size=PHONE)
    assert "This marks" not in driver.text()
    assert "This marks" in settled(driver.keys("5")).text()


@pytest.mark.parametrize("size", [DESKTOP, PHONE, LANDSCAPE])
def test_a_hint_covers_none_of_the_floor(size):
    driver = playing("......W ..#.... &......", size=size).keys("tab")
    hots = driver.until(lambda: not driver.app.busy).draw().hots
    field = next(hot.box for hot in hots if hot.label == "Field")
    notice = next(hot.box for hot in hots if hot.action == shell("dismiss"))
    assert 0 in field.overlap(notice)[2:]


@pytest.mark.parametrize("name", THEMES)
def test_each_kind_of_robot_looks_like_itself_awake_and_asleep(name):
    looks = {art.robot(theme_for(name), kind, 0, 0, asleep) for kind in KINDS for asleep in (0, 1)}
    assert len(looks) == 2 * len(KINDS)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("keys", ["", "l"])
def test_every_button_suits_a_finger_and_none_overlaps_another(size, keys):
    frame = settled(playing("&.#.W", size=size).keys(*keys)).draw()
    boxes = [hot.box for hot in frame.hots]
    for number, box in enumerate(boxes):
        assert min(box.w, box.h) >= TAP - 0.01
        assert frame.box.overlap(box) == pytest.approx(box)
        assert all(min(box.overlap(other)[2:]) < 6 for other in boxes[:number])


@pytest.mark.parametrize("preset", PRESETS)
def test_no_command_shares_a_key(preset):
    keys = [KEYS.key(command, preset).lower() for command in KEYS.commands]
    assert len({*keys, *direction_keys(preset)}) == len(keys) + len(direction_keys(preset))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("preview 5", "If you stand still, 1 robot explodes: crash 2 east."),
        ("leap north", "You leap north."),
        ("leap", "Safe now: leap south, leap north"),
        ("robots", "runner 3 east; tank (sleeps 3 turns) 5 east"),
        ("map", "&   .   #   R   .   t3"),
        ("bomb", "'bomb' is not a command"),
    ],
)
def test_a_typed_line_is_answered_in_words(line, told):
    answer = playing("&.#R.T3", host="lines", gadgets={"leap": 1}).say(line)
    assert told in answer


def test_the_disk_leads_to_the_tower_whose_guide_clears_a_floor_within_a_minute():
    driver = Driver(guides=True)
    driver.app.shell.store.settings.set("chase.guided", True)
    shown = disk_menu(driver).click("The Tower").game
    driver.until(lambda: driver.title == "The Tower" and "New game" in driver.text(), 59, 0.5)
    assert shown.state.offer
    assert driver.keys("n").game.name == "tower"


def test_a_run_whose_end_is_taken_back_is_the_same_after_a_reload():
    driver = Driver("tower", seed=1)
    ended(driver.keys("5", "l", "y")).keys("ctrl+u")
    record, place = driver.game.record(), driver.app.place
    assert record.moves == ["5"]
    driver.app.close()
    again = Driver(storage=driver.storage)
    again.app.resume(place)
    assert again.game.record() == record
