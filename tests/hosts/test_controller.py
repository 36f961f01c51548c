"""A controller works every screen: in the shell, through SDL, and through the Gamepad API."""

import ctypes
import re
import sys
from pathlib import Path

import pygame
import pytest

import floppybox
from floppybox import games
from floppybox.hosts.window.host import Window
from floppybox.shell.context import Context
from floppybox.shell.input.controller import Mode
from floppybox.shell.input.stick import Stick
from floppybox.ui.picture import Text
from floppybox.ui.text import width
from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, Driver
from tests.hosts.sofa import Sofa, play_to_the_result
from tests.support import played

KEY_NAMES = re.compile(r"\b(Esc|Tab|Space|Return|Ctrl|Shift|F\d|[Aa]rrows|digits|number pad)\b")


def pressed(*events):
    """The directions that come of some events on the D-pad, or of waits in seconds."""
    stick = Stick()
    for event in events:
        if isinstance(event, str):
            stick.dpad(event[1:], down=event[0] == "+")
        elif isinstance(event, tuple):
            stick.tilt(*event)
        else:
            stick.tick(event)
    return stick.take_presses()


@pytest.mark.parametrize(
    ("events", "ways"),
    [
        (["+up", 0.02, "-up", 1], [(0, -1)]),
        (["+up", 0.03, "+left", 0.1, "-up", 0.05, "-left", 1], [(-1, -1)]),
        (["+up", 0.01, "+left", 0.01, "-left", 0.01, "-up", 1], [(-1, -1)]),
        (["+up", 0.1, "+left", 0.1], [(0, -1), (-1, -1)]),
        ([(0.2, 0.3), 1], []),
        ([(0.7, 0), 0.02, (0.7, 0.7), 0.1, (0.45, 0.1), 0.03, (0, 0), 1], [(1, 1)]),
    ],
    ids=["a flick", "a diagonal", "a quick diagonal", "two moves", "drift", "a wobbly stick"],
)
def test_one_gesture_is_one_direction(events, ways):
    assert pressed(*events) == [(way, False) for way in ways]


def test_a_held_direction_repeats_after_a_pause():
    assert [repeat for _, repeat in pressed("+down", 0.1, 0.3, 0.11, 0.13)] == [False, True, True]


def test_chase_is_steered_and_its_other_moves_are_two_presses_away():
    sofa = Sofa("chase", seed=1).press("up+right").wait(1).press("a").wait(1).press("x", "a")
    assert sofa.game.history == ["9", "5", "T"]
    assert sofa.controller.mode is Mode.STEER
    assert sofa.wait(1).press("lb").game.history == ["9", "5"]


def test_the_first_press_only_shows_the_ring_and_a_key_or_the_mouse_hides_it():
    sofa = Sofa().keys("x")
    assert "Choose" not in sofa.text().split("\n")
    assert sofa.press("a").app.on_shelf
    assert sofa.controller.ring.label == "Chase"
    assert sofa.press("a").title == "Chase"
    sofa.app.input.move(5, 5)
    assert "Choose" not in sofa.text().split("\n")


def test_buttons_are_named_in_place_of_keys():
    by_keys = set(Driver("chase", seed=1).text().split("\n"))
    by_controller = set(Sofa("chase", seed=1).text().split("\n"))
    assert {"Esc", "Tab", "T"} <= by_keys - by_controller
    assert {"Y", "Start"} <= by_controller - by_keys


@pytest.mark.parametrize("name", games.NAMES)
def test_the_help_and_the_guide_name_no_key(name):
    sofa = Sofa(name, seed=1)
    sofa.app.shell.go_home()
    context = Context(sofa.app.shell, name)
    context.help()
    said = sofa.app.top.reading()
    assert any("LT, RT" in line for line in said)
    context.guide()
    for _ in context.disk.guide().lessons:
        said.append(sofa.text())
        sofa.press("a")
    assert KEY_NAMES.findall(" ".join(said)) == []


def test_a_double_press_does_not_answer_the_page_that_it_opened():
    sofa = Sofa(hasty=True)
    assert sofa.press("a", "a").title == "Chase"
    assert sofa.controller.mode is Mode.PAGE


def test_a_name_is_spelt_with_no_keyboard():
    sofa = Sofa("cmaze", seed=1, maze="jackpot").press("up+right").wait(3)
    sofa.press("x")
    (stop,) = (presses for stop, presses in sofa.routes() if stop.action.name == "stop")
    sofa.press(*stop, "a").until(lambda: sofa.app.editing)
    sofa.spell("jo b").press("a")
    assert sofa.app.shell.store.settings.get("name") == "Jo B"


def test_a_pauses_a_game_in_real_time_and_rolls_it_again():
    sofa = Sofa("cmaze", seed=1, maze="jackpot").press("right").wait(1).press("a")
    paused_at = len(sofa.game.history)
    assert len(sofa.wait(1).game.history) == paused_at > 0
    assert "A\nRoll" in sofa.text()
    assert len(sofa.press("a").wait(1).game.history) > paused_at
    assert "A\nPause" in sofa.text()


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE])
@pytest.mark.parametrize("name", ["chase", "tower", "cmaze"])
def test_the_legend_fits_an_upright_phone(name, size):
    p = Sofa(size=size).start(floppybox.new(name, seed=1)).wait(1).draw()
    legend = [item for item in p.items if isinstance(item, Text) and item.baseline > p.box.bottom]
    assert legend[0].text == "D-pad"
    first, last = legend[0], legend[-1]
    assert first.x > width(first.text, first.size, first.font) / 2  # a cap's name is centred
    assert last.x + width(last.text, last.size, last.font) < p.viewport.width


def test_unplugging_pauses_a_game_in_real_time():
    sofa = Sofa("cmaze", seed=1, maze="jackpot").press("right").wait(1)
    sofa.controller.unplugged()
    moves = len(sofa.game.history)
    assert moves == len(sofa.wait(2).game.history) > 0


@pytest.mark.parametrize("size", [DESKTOP, PHONE, LANDSCAPE])
@pytest.mark.parametrize("name", [None, *games.NAMES])
def test_the_dpad_reaches_every_region(name, size):
    sofa = Sofa(size=size)
    if name:
        sofa.start(played(name, moves=2)).wait(5, step=0.25)
    if sofa.controller.mode is not Mode.RING:
        sofa.press("x")
    sofa.draw()
    if sofa.controller.ring:
        reached = [stop for stop, _ in sofa.routes()]
        assert [stop.label for stop in sofa.controller._stops if stop not in reached] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", games.NAMES)
def test_each_game_is_finished_by_controller_alone(name):
    """From near its end. `scripts/by_controller.py` plays whole games, from the shelf."""
    game = played(name, moves=5000, level="normal")
    game.rewind(len(game.history) - 1)
    game.players = floppybox.new(name, seed=1).players
    sofa = Sofa().start(game)
    play_to_the_result(sofa)
    assert sofa.game.over


@pytest.mark.skipif(sys.platform != "linux", reason="it finds SDL in the process's map")
def test_sdl_finds_a_controller_that_is_plugged_in_during_a_game(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    mapped = Path("/proc/self/maps").read_text().split()
    sdl = ctypes.CDLL(next(path for path in mapped if "libSDL2-2" in path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    pygame.display.init()
    driver = Driver("chase", seed=1)
    window = Window(driver.app)

    def pump():
        for event in pygame.event.get():
            window.handle(event)
        driver.wait(0.2).look()

    try:
        window.controllers.start()
        number = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a game controller
        joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(number))
        pump()
        for tilt in 30_000, 0:
            sdl.SDL_JoystickSetVirtualAxis(joystick, pygame.CONTROLLER_AXIS_LEFTX, tilt)
            sdl.SDL_JoystickSetVirtualAxis(joystick, pygame.CONTROLLER_AXIS_LEFTY, -tilt)
            pump()
        for button in pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_A:
            for down in 1, 0:
                sdl.SDL_JoystickSetVirtualButton(joystick, button, down)
                pump()
        assert driver.game.history == ["9", "4", "5"]
        sdl.SDL_JoystickDetachVirtual(number)
        pump()
        assert not driver.app.shell.by_controller
    finally:
        window.window.destroy()
        pygame.quit()
