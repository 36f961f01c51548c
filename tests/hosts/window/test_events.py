"""The window's handling of events, on SDL's dummy display."""

import pygame
import pytest

from floppybox.engine.errors import FloppyboxError
from floppybox.hosts.window.host import Window, run
from tests.driver import Driver


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    window = Window(Driver("peanut", seed=1).app)
    yield window
    window.window.destroy()
    pygame.display.quit()


def down(window, key, text=""):
    window.handle(pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0, unicode=text))
    if text:
        window.handle(pygame.Event(pygame.TEXTINPUT, text=text))


def press(window, key, text=""):
    down(window, key, text)
    window.handle(pygame.Event(pygame.KEYUP, key=key))


def test_f11_fills_the_desktop_and_comes_back(window):
    window.window.size = (640, 400)
    press(window, pygame.K_F11)
    assert window.window.size == pygame.display.get_desktop_sizes()[0]
    press(window, pygame.K_F11)
    assert window.window.size == (640, 400)


def test_the_key_that_opens_a_field_is_not_typed_into_it_however_long_it_is_held(window):
    down(window, pygame.K_x, "x")
    down(window, pygame.K_x, "x")
    window.handle(pygame.Event(pygame.KEYUP, key=pygame.K_x))
    press(window, pygame.K_e, "ë")
    assert window.app.editing.text == "ë"


def test_a_dropped_file_that_cannot_be_read_is_named(window):
    window.handle(pygame.Event(pygame.DROPFILE, file="gone.floppy"))
    assert "gone.floppy" in window.app.shell.notices.texts[0]


def test_an_idle_game_lets_the_screen_saver_start(window):
    assert pygame.display.get_allow_screensaver()


def test_a_window_that_the_system_refuses_is_one_line(monkeypatch):
    def refuse(*_, **__):
        raise pygame.error("no driver")

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame, "Window", refuse)
    monkeypatch.setattr(pygame, "quit", pygame.display.quit)  # other tests keep their fonts
    with pytest.raises(FloppyboxError, match=r"no driver.*--ui terminal"):
        run(lambda _: Driver().app)
