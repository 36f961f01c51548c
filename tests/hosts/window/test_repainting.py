import random

import pygame
import pytest

from floppybox import games
from floppybox.hosts.window.host import Window
from floppybox.hosts.window.marks import Mark, repaint
from floppybox.hosts.window.painter import Painter
from floppybox.match.playback import on_show
from floppybox.shell.context import Context
from floppybox.ui.geometry import Box, Viewport
from floppybox.ui.picture import Picture
from floppybox.ui.theme import CONTRAST
from tests.driver import DESKTOP, Driver

RED, BLUE, BOX = "#ff0000", "#0000ff", Box(100, 100, 400, 400)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def blank(size=DESKTOP):
    return pygame.Surface(size, depth=32)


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


@pytest.mark.slow
@pytest.mark.parametrize("name", games.NAMES)
def test_no_frame_that_the_window_shows_lacks_any_art_or_text(name, monkeypatch):
    """Each frame is compared with the same picture painted afresh: first frames above all."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    driver, pictures = Driver(), []
    window, draw, reference = Window(driver.app), driver.app.picture, Painter()
    window.window.size = (853, 480)

    def remembered(viewport):
        pictures.append(draw(viewport))
        return pictures[-1]

    def check(frames):
        for _ in range(frames):
            window.paint()
            shown = window.window.get_surface()
            reference.paint(whole := blank(shown.size), pictures[-1])
            assert pixels(shown) == pixels(whole)
            driver.wait(0.7, 0.1)

    monkeypatch.setattr(driver.app, "picture", remembered)
    try:
        check(1)
        Context(driver.app.shell, name).watch(on_show(name, {"seed": 3}))
        check(8)
        driver.keys("f8")
        check(3)
        driver.keys("f1")
        check(1)
    finally:
        window.window.destroy()
        pygame.display.quit()


def test_only_what_changed_is_painted_until_the_surface_is_forgotten():
    surface, brush = blank(), Painter()
    brush.paint(surface, picture_of(lambda p: p.rect(BOX, RED)))
    surface.set_at((0, 0), BLUE)
    brush.paint(surface, picture := picture_of(lambda p: p.rect(BOX, BLUE)))
    assert surface.get_at((0, 0)) == surface.get_at((300, 300)) == pygame.Color(BLUE)
    brush.forget()
    brush.paint(surface, picture)
    assert surface.get_at((0, 0)) == pygame.Color(CONTRAST.back)
