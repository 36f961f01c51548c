"""The picture and the cells, at every size and in every theme."""

from itertools import combinations
from math import dist

import pytest

from floppybox.engine.record import Player
from floppybox.games.sorry.art import board as board_art
from floppybox.games.sorry.art import deck, pawns, plan
from floppybox.games.sorry.art.paints import paints_for
from floppybox.games.sorry.art.shapes import EMBLEMS
from floppybox.games.sorry.rules.board import HOME, PAWN_NAMES, PLACES, TRACK, path
from floppybox.games.sorry.rules.cards import CARDS
from floppybox.games.sorry.screens.cells_board import square_of
from floppybox.games.sorry.screens.picture.squares import BoardPicture
from floppybox.shell.notices import DISMISS
from floppybox.ui.geometry import TAP
from floppybox.ui.theme import THEMES, contrast, theme_for
from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE
from tests.games.sorry.screens.seats import BUSY, busy, sit, view
from tests.games.sorry.tables import table

CROWD = {"blue": [25, 26, 36, 37], "yellow": [9, 44, 45, 46], "green": [50, 51, 1, 2]}
SMALLEST = [DESKTOP, PHONE, (390, 600), LANDSCAPE, (700, 340)]


def widest_question(**more):
    """Thirteen answers, and the way back."""
    return sit(table(11, red=[20, 21], **CROWD), **more).keys("1")


@pytest.mark.parametrize("size", SMALLEST, ids=str)
def test_every_answer_has_a_whole_button_that_a_finger_can_hit(size):
    hand = sit(table([1, 4, 7, 11, "sorry"], **BUSY), size=size)
    for driver in (widest_question(size=size), busy(7, size=size).keys("1"), hand):
        frame, names = driver.draw(), [answer.name for answer in view(driver).answers]
        boxes = [hot.box for hot in frame.hots if hot.label in (*names, "Back")]
        assert len(boxes) >= len(names) >= 5
        assert all(min(box.w, box.h) >= TAP - 0.01 for box in boxes)
        assert all(box.overlap(frame.box).h == pytest.approx(box.h) for box in boxes)
        assert all(box.right <= frame.box.right for box in boxes)
        assert not any(min(a.overlap(b)[2:]) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40), (200, 60)], ids=str)
def test_a_terminal_shows_everything_with_no_colour_and_no_unicode(size):
    driver = widest_question(host="terminal", size=size)
    grid = driver.app.cells(*size, colours=0, unicode=False)
    text = grid.text()
    assert text.isascii()
    assert all(text.count(name.upper()) == 1 for name in PAWN_NAMES)
    assert (text.count("Start"), text.count("Home")) == (4, 4)
    assert {answer.name for answer in view(driver).answers} <= {hot.label for hot in grid.hots}


def test_a_larger_terminal_gets_a_larger_board():
    def square(size):
        hots = busy(5, host="terminal", size=size).draw().hots
        return next(hot.box for hot in hots if hot.label == "Board: Pawn 1")

    assert square((80, 24))[2:] == (3, 1)
    assert square((120, 40))[2:] == (5, 2)


@pytest.mark.parametrize("where", [plan.spot, square_of], ids=["picture", "cells"])
def test_no_two_places_coincide_and_each_hop_is_to_a_neighbour(where):
    places = {
        (place, None if place < TRACK else pawn if place >= HOME else pawn // 4): where(pawn, place)
        for pawn in range(len(PAWN_NAMES))
        for place in PLACES
    }
    assert len(set(places.values())) == len(places)
    for pawn in (0, 4, 8, 12):
        for place in range(HOME - 1):
            (x, y), (u, v) = where(pawn, place), where(pawn, path(pawn // 4, place, 1)[0])
            assert abs(x - u) + abs(y - v) == 1


@pytest.mark.parametrize("name", THEMES)
def test_pawns_differ_in_colour_and_shape_and_their_numbers_can_be_read(name):
    theme = theme_for(name, "ega")
    hues = paints_for(theme).hues
    assert len({theme.snap(hue.main) for hue in hues}) == len(set(EMBLEMS)) == 4
    assert all(contrast(theme.snap(hue.main), theme.snap(hue.ink)) >= 4 for hue in hues)


@pytest.mark.parametrize("name", THEMES)
def test_every_card_and_pawn_is_painted_as_itself(name):
    from floppybox.hosts.window.bitmaps import rasterise

    theme = theme_for(name, "ega")
    paints = paints_for(theme)
    drawings = [deck.card(paints, card) for card in (None, *CARDS)]
    drawings += [pawns.pawn(paints, colour, number) for colour in range(4) for number in "1234"]
    drawings += [board_art.board(paints, colours) for colours in ((0, 2), (0, 1, 2, 3))]
    images = {rasterise(theme.recolour(art), 40, 56).get_buffer().raw for art in drawings}
    assert len(images) == len(drawings)


def test_a_long_name_with_escape_codes_stays_in_its_place():
    driver = busy(5, host="terminal")
    driver.game.players[0] = Player("\x1b[31m" + "王" * 30)
    top = driver.text().splitlines()[0]
    assert "\x1b" not in driver.text()
    assert all(name in top for name in ("Ben", "Cal", "Dee"))


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SMALL_PHONE, LANDSCAPE], ids=str)
@pytest.mark.parametrize("corner", [0, 15, 30, 45])
def test_the_letters_of_rivals_at_a_corner_do_not_cover_each_other(size, corner, monkeypatch):
    tags = []
    monkeypatch.setattr(
        BoardPicture, "tag", lambda on, x, y, *_: tags.append((x, y, on.tag_radius))
    )
    sit(table("sorry", blue=[(corner - 1) % 60, corner, corner + 1]), size=size).wait(1).draw()
    assert len(tags) == 3
    assert all(dist(one[:2], other[:2]) >= 2 * one[2] for one, other in combinations(tags, 2))


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SMALL_PHONE, LANDSCAPE], ids=str)
def test_a_hint_does_not_cover_the_board(size, monkeypatch):
    boards = []
    monkeypatch.setattr(BoardPicture, "ground", lambda on, you: boards.append(on.box))
    driver = sit(table(7, **BUSY), size=size).wait(1).keys("tab")
    driver.until(lambda: driver.app.shell.notices.texts)
    (hint,) = [hot.box for hot in driver.draw().hots if hot.action == DISMISS]
    covered = hint.overlap(boards[-1])
    assert covered.w * covered.h == 0
