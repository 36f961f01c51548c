"""What the picture, the cells and the words show."""

import pytest

from floppybox.games.chase.art import drawings
from floppybox.games.chase.screens import words
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import REVERSE
from floppybox.ui.picture import Art, Sprites
from floppybox.ui.theme import THEMES, contrast, theme_for
from tests.driver import DESKTOP, LANDSCAPE, SMALL_PHONE, Driver
from tests.games.chase.playing import (
    CHASED,
    DOOMED,
    OPEN,
    centres,
    field_of,
    flat,
    playing,
    settled,
)

SIZES = [DESKTOP, SMALL_PHONE, LANDSCAPE]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("options", [{}, {"puzzle": "easy"}])
def test_every_button_suits_a_finger_and_none_overlaps_another(size, options):
    frame = Driver("chase", seed=1, size=size, **options).draw()
    boxes = [hot.box for hot in frame.hots]
    for number, box in enumerate(boxes):
        assert min(box.w, box.h) >= TAP - 0.01
        assert frame.box.overlap(box) == pytest.approx(box)
        assert all(min(box.overlap(other)[2:]) < 6 for other in boxes[:number])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("theme", THEMES)
def test_the_man_is_in_sight_in_the_furthest_corner(size, theme):
    frame = playing("R. .. .&", at=(57, 19), size=size, theme=theme).draw()
    drawing = frame.theme.recolour(drawings.man(frame.theme, "stand"))
    (man,) = (i.box for i in flat(frame.items) if isinstance(i, Art) and i.svg == drawing)
    assert next(hot.box for hot in frame.hots if hot.label == "Field").holds(man.cx, man.cy)


@pytest.mark.parametrize("name", THEMES)
def test_man_robot_and_hole_stand_out_from_the_floor(name):
    paints = drawings.paints(theme_for(name))
    assert min(contrast(c, paints.tile) for c in (paints.suit, paints.steel, paints.rim)) >= 3


def test_a_phone_shows_all_robots_in_its_overview_and_marks_those_out_of_sight():
    frame = playing(OPEN, size=SMALL_PHONE).draw()
    paints = drawings.paints(frame.theme)
    assert len(centres(frame, drawings.dot(paints.steel))) == 1
    ((x, _),) = centres(frame, drawings.dot(paints.alarm))
    assert x > 0.95 * frame.box.w


def test_a_thousand_robots_are_a_few_items():
    frame = Driver("chase", seed=1, start_round=200).wait(1).draw()
    items = list(flat(frame.items))
    cross = drawings.cross(drawings.paints(frame.theme).alarm)
    floor, *robots = (item for item in items if isinstance(item, Sprites) and item.svg != cross)
    assert sum(len(squad.centres) for squad in robots) == 1000
    assert len(items) + len(floor.centres) < 300


@pytest.mark.parametrize("keys", ["", "z"])
def test_no_drawing_is_so_large_that_making_it_holds_up_a_frame(keys):
    items = flat(Driver("chase", seed=1).wait(2).keys(*keys).draw().items)
    sizes = (i.box if isinstance(i, Art) else i for i in items if isinstance(i, Art | Sprites))
    assert max(size.w * size.h for size in sizes) < 250**2


@pytest.mark.parametrize("size", [(900, 900), (2400, 700)])
def test_in_an_odd_window_the_panel_stays_beside_the_field(size):
    boxes = {hot.label: hot.box for hot in Driver("chase", seed=1, size=size).draw().hots}
    field, corner = boxes["Field"], boxes["north-west"]
    assert 0 < corner.x - field.right < 60
    assert abs(corner.y - field.y) < 30


def test_the_zoom_is_kept_for_the_next_game():
    driver = Driver("chase", seed=1).keys("z")
    assert field_of(Driver("chase", seed=2, storage=driver.storage).draw()).cells[0] < 59


def test_robots_glide_between_their_cells():
    driver = playing(OPEN)
    drawing = drawings.robot(driver.draw().theme, -1, 0, False)
    places = [centres(driver.draw(), drawing)[0][0]]
    places.append(centres(driver.keys("5").wait(0.05, 0.05).draw(), drawing)[0][0])
    places.append(centres(settled(driver).draw(), drawing)[0][0])
    assert places[0] > places[1] > places[2]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("theme", THEMES)
def test_every_moment_of_a_round_can_be_drawn_on_the_screen(size, theme):
    driver = playing(f"{DOOMED} ...... ......", size=size, theme=theme, bombs=2, at=(2, 0))
    driver.stage.context.remember("guard", False)
    kinds = set()
    for key in "ozb":
        driver.keys(key)
    while show := driver.stage.controls.animation.kind:
        kinds.add(show)
        frame = driver.draw()
        assert all(Box.overlap(hot.box, frame.box).w for hot in frame.hots)
        driver.wait(0.1, 0.1)
    assert kinds == {"bomb", "walk", "cleared", "dealt"}


@pytest.mark.parametrize("unicode", [True, False])
def test_the_terminal_shows_the_manuals_screen_at_80_by_24_without_colour(unicode):
    driver = playing("&.R ..#", at=(56, 20), host="terminal", round=7, bombs=3, score=1234)
    grid = driver.app.cells(80, 24, 0, unicode)
    lines = grid.text().splitlines()
    assert (lines[21][57], lines[21][59], lines[22][59]) == ("&", "R", "#")
    assert grid.rows[21][57].style & REVERSE
    panel = [" ".join(line[62:].split()) for line in lines]
    assert panel[:5:2] == ["7 8 9", "4 - 5 - 6", "1 2 3"]
    assert {"Round 7", "Robots 1", "Bombs 3", "Score 1,234", "Best 0", "B bomb"} <= set(panel)
    assert grid.text().isascii() != unicode


def test_a_wide_terminal_gives_each_cell_two_columns():
    text = playing("&..R", host="terminal", size=(140, 24)).keys("5").text()
    assert "&   R" in text
    assert "Esc    menu" in text


def test_the_overlay_marks_just_the_safe_cells_and_is_remembered():
    driver = playing("&...R.#", host="terminal").keys("5")
    assert "·" not in driver.text()
    assert "·&· R ·#·" in driver.keys("o").text()
    assert driver.stage.context.setting("overlay") is True


def test_a_hint_is_pointed_out_on_the_field():
    driver = playing(CHASED, host="terminal")
    driver.stage.controls.hinted("4")
    assert "4&R" in driver.text()


def test_words_give_the_nearest_robots_the_safe_moves_and_the_choices():
    text = playing("..R. .... &... .#.R", host="lines").text()
    assert "robot 2 north-east; robot 1 south 3 east; hole 1 south-east;" in text
    assert "safe: 1, 2, 4, 5, 6, 7, 8." in text
    assert "T teleport (1% risk), B bomb, L last stand" in text


@pytest.mark.parametrize(
    ("picture", "line", "told"),
    [
        (OPEN, "North East", "You step north-east."),
        (OPEN, "run 8", "You run 8 steps north."),
        (OPEN, "wait", "You wait for 20 turns."),
        (OPEN, "robots", "All robots: robot 21 east."),
        (OPEN, "map", f"{'.' * 20}{OPEN}{'.' * 17}"),
        (OPEN, "jump", "'jump' is not a command"),
        (OPEN, "again", "Only a puzzle can be started again"),
        ("&R....R", "b", "Your bomb destroys 1 robot."),
        (DOOMED, "5", "2 robots explode, leaving 1 new hole. Round 1 is cleared"),
    ],
)
def test_a_typed_command_is_answered_in_words(picture, line, told):
    assert told in playing(picture, host="lines").say(line)


def test_a_route_counts_repeated_moves():
    assert words.route("44B999L") == "west twice, bomb, north-east 3 times, last stand"


def test_a_walking_throng_keeps_its_places_and_moves_only_its_origins():
    driver = Driver("chase", seed=1, start_round=200, bombs=5).wait(2).keys("b")
    driver.until(lambda: driver.stage.controls.animation.kind == "walk", step=0.01)
    one, other = (
        max(
            (item for item in flat(driver.wait(0.02, 0.02).draw().items) if type(item) is Sprites),
            key=lambda squad: len(squad.centres),
        )
        for _ in range(2)
    )
    assert len(one.centres) > 200
    assert one.centres is other.centres
    assert one.origin != other.origin
