import random
import threading

import pygame
import pytest

from floppybox import games
from floppybox.hosts.window import bitmaps, painter
from floppybox.hosts.window.marks import Mark, repaint
from floppybox.hosts.window.painter import Painter
from floppybox.match.playback import on_show
from floppybox.shell.context import Context
from floppybox.ui.geometry import Box, Viewport
from floppybox.ui.picture import Picture, svg
from floppybox.ui.theme import CONTRAST
from tests.driver import DESKTOP, Driver

RED, BLUE, BOX = "#ff0000", "#0000ff", Box(100, 100, 400, 400)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def blank(size=DESKTOP):
    return pygame.Surface(size, depth=32)


def disc(colour):
    return svg(10, 10, f'<circle cx="5" cy="5" r="5" fill="{colour}"/>')


def picture_of(draw):
    picture = Picture(Viewport.of(*DESKTOP), CONTRAST)
    draw(picture)
    return picture


def test_marks_that_come_go_repeat_and_change_places_leave_nothing_behind():
    luck, back = random.Random(1), Mark(pygame.Rect(0, 0, 60, 60), "#000000")
    colours = ["#ff0000", "#00ff0080", "#0000ff40", "#ffffff"]
    some = [Mark(pygame.Rect(luck.sample(range(1, 30), 4)), colour) for colour in colours * 2]
    surface, before = blank((60, 60)), []
    for _ in range(300):
        after, fresh = [back, *luck.choices(some, k=luck.randrange(7))], blank((60, 60))
        repaint(surface, before, after)
        repaint(fresh, [], after)
        assert pixels(surface) == pixels(fresh)
        before = after


@pytest.mark.parametrize("theme", ["default", "original"])
@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_painted_in_a_hurry_and_in_patches_ends_as_one_painted_whole(name, theme):
    driver, surface, size = Driver(theme=theme), blank((853, 480)), (853, 480)
    Context(driver.app.shell, name).watch(on_show(name, {"seed": 3}))
    hurried, patient = Painter(hurried=True), Painter()
    for frame in range(1, 121):
        if frame == 90:
            driver.keys("f1")
        hurried.paint(surface, picture := driver.wait(0.1, 0.1).draw())
        if not frame % 15:
            while hurried.unfinished:
                hurried.paint(surface, picture)
            patient.paint(whole := blank(size), picture)
            assert pixels(surface) == pixels(whole)


def test_only_what_changed_is_painted_until_the_surface_is_forgotten():
    surface, brush = blank(), Painter()
    brush.paint(surface, picture_of(lambda p: p.rect(BOX, RED)))
    surface.set_at((0, 0), BLUE)
    brush.paint(surface, picture := picture_of(lambda p: p.rect(BOX, BLUE)))
    assert surface.get_at((0, 0)) == surface.get_at((300, 300)) == pygame.Color(BLUE)
    brush.forget()
    brush.paint(surface, picture)
    assert surface.get_at((0, 0)) == pygame.Color(CONTRAST.back)


@pytest.fixture
def slow(monkeypatch):
    """A painter whose surface shows a red disc, and whose workers are held from then on."""
    free, load = threading.Event(), bitmaps._load
    surface, brush, picture = (
        blank(),
        Painter(hurried=True),
        picture_of(lambda p: p.art(disc(RED), BOX)),
    )
    brush.paint(surface, picture)
    while brush.unfinished:
        brush.paint(surface, picture)
    monkeypatch.setattr(bitmaps, "_load", lambda *order: free.wait() and load(*order))
    yield surface, brush
    free.set()


@pytest.mark.parametrize(
    ("drawing", "box"),
    [(disc(BLUE), BOX), (disc(RED), BOX.inset(-50)), (disc(RED), BOX.inset(150))],
    ids=["another in its place", "larger", "smaller"],
)
def test_a_drawing_does_not_blink_while_the_next_is_made(slow, drawing, box):
    surface, brush = slow
    brush.paint(surface, picture_of(lambda p: p.art(drawing, box)))
    assert brush.unfinished
    shown = pygame.mask.from_threshold(surface, RED, (120, 120, 120)).get_bounding_rects()
    assert [tuple(area) for area in shown] == [pytest.approx(box, abs=2)]


def test_frames_that_are_always_late_still_get_all_their_text(monkeypatch):
    monkeypatch.setattr(painter, "_PATIENCE_AT_A_NEW_SIZE", 0)
    picture = picture_of(lambda p: [p.text(9, 20 + 30 * n, f"line {n}") for n in range(9)])
    surface, whole, brush, unfinished = blank(), blank(), Painter(hurried=True), []
    for _ in range(3):
        brush.paint(surface, picture, spent=1)
        unfinished.append(brush.unfinished)
    Painter().paint(whole, picture)
    assert unfinished == [True, True, False]
    assert pixels(surface) == pixels(whole)
