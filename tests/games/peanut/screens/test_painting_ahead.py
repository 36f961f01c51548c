import pytest

from floppybox.games.peanut.art import bitmaps
from floppybox.games.peanut.rules import gangs
from tests.games.peanut.screens.test_controls import at_prompt, enter


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (150, 45)])
def test_an_idle_terminal_paints_every_face_and_then_rests(size, monkeypatch):
    bitmaps._begun.cache_clear()
    driver = at_prompt(host="terminal", size=size)
    driver.draw()
    driver.until(lambda: driver.app.wake() is None)
    painted = []
    monkeypatch.setattr(bitmaps, "outlines", lambda svg, _: painted.append(svg) or ())
    enter(driver, "mug")
    for key in ["right"] * 11 + ["l"]:
        driver.keys(key)
        driver.draw()
    assert "LINE-UP" in driver.text()
    bitmaps._begun.cache_clear()
    assert not painted


def test_a_face_that_was_left_half_painted_is_finished_when_shown():
    suspect = gangs.gang(3).suspects[0]
    whole = bitmaps.face(suspect, 40)
    bitmaps._begun.cache_clear()
    ahead = bitmaps.paint_ahead([suspect], [40])
    next(ahead)
    ahead.close()
    assert bitmaps.face(suspect, 40) == whole
