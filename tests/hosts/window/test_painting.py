from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from floppybox.hosts.window import speaker
from floppybox.hosts.window.keys import key_name
from floppybox.hosts.window.lettering import lettering
from floppybox.hosts.window.painter import Painter
from floppybox.hosts.window.speaker import RATE, samples
from floppybox.ui.geometry import Box, Viewport
from floppybox.ui.picture import Picture, svg
from floppybox.ui.sound import Tune
from floppybox.ui.theme import CGA, CONTRAST

RED = "#ff0000"
SQUARE = svg(10, 10, f'<rect width="10" height="10" fill="{RED}"/>')
SPOT = Box(100, 50, 300, 300)


def painted(draw, zoom=1, theme=CONTRAST):
    picture, surface = (
        Picture(Viewport.of(1280, 720), theme),
        pygame.Surface((1280 * zoom, 720 * zoom)),
    )
    draw(picture)
    Painter().paint(surface, picture)
    return surface


def clipped(p):
    with p.clipped(SPOT):
        p.rect(p.box, RED)


@pytest.mark.parametrize("zoom", [1, 2])
@pytest.mark.parametrize(
    "draw",
    [
        lambda p: p.rect(SPOT, RED),
        lambda p: p.rect(SPOT, RED, 20),
        lambda p: p.rect(SPOT, "", 20, RED, 3),
        lambda p: p.circle(250, 200, 150, RED),
        lambda p: p.polygon([(100, 50), (400, 50), (400, 350), (100, 350)], RED),
        lambda p: p.art(SQUARE, SPOT),
        lambda p: p.sprites(SQUARE, 300, 300, [(250, 200)]),
        lambda p: p.layer("spot", SPOT.inset(-9), lambda part: part.art(SQUARE, SPOT)),
        clipped,
    ],
)
def test_each_kind_of_item_lands_on_its_box(draw, zoom):
    mask = pygame.mask.from_threshold(painted(draw, zoom), RED, (120, 120, 120))
    assert mask.get_bounding_rects() == [pygame.Rect([side * zoom for side in SPOT])]


def test_a_see_through_colour_blends():
    assert painted(lambda p: p.rect(SPOT, "#ff000080", 20)).get_at((250, 200))[:3] == pytest.approx(
        (128, 0, 0), abs=2
    )


def test_art_takes_the_themes_colours():
    assert painted(lambda p: p.art(SQUARE, SPOT), theme=CGA).get_at((250, 200)) in map(
        pygame.Color, CGA.palette
    )


@pytest.mark.parametrize("text", ["Zoë → 李雷", "\u0301", "😀", " "])
def test_any_text_can_be_lettered(text):
    assert lettering(text, "bold", 20, "#ffffff").height > 20


def test_text_can_be_lettered_again_after_a_program_has_quit_pygame():
    before = lettering("again", "bold", 20, "#ffffff").get_buffer().raw
    pygame.quit()
    assert lettering("again", "bold", 20, "#ffffff").get_buffer().raw == before


@pytest.mark.parametrize(
    ("key", "mod", "typed", "name"),
    [
        (pygame.K_KP_5, 0, "", "kp5"),
        (pygame.K_UP, pygame.KMOD_LSHIFT, "", "shift+up"),
        (pygame.K_u, pygame.KMOD_LCTRL, "\x15", "ctrl+u"),
        (pygame.K_PAUSE, pygame.KMOD_RCTRL, "", "ctrl+break"),
        (pygame.K_TAB, pygame.KMOD_LALT, "\t", None),
        (pygame.K_3, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "#", "#"),
        (pygame.K_2, 0, "é", "é"),
        (pygame.K_LSHIFT, pygame.KMOD_LSHIFT, "", None),
    ],
)
def test_keys_have_their_names(key, mod, typed, name):
    scancode = pygame.KSCAN_2 if key == pygame.K_2 else 0
    event = pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=typed, scancode=scancode)
    assert key_name(event, typing=True) == name


@pytest.mark.parametrize("wave", ["sine", "triangle", "square"])
def test_a_note_has_its_pitch_and_length(wave):
    sound = samples(Tune("- A4:2", 0.25, wave))
    assert len(sound) == pytest.approx(0.75 * RATE, abs=3)
    assert sum(a <= 0 < b for a, b in pairwise(sound)) == pytest.approx(220, abs=2)


@pytest.mark.parametrize("devices", [0, 1])
def test_on_windows_sdl_is_not_left_to_wait_for_a_missing_sound_device(monkeypatch, devices):
    opened, winmm = [], SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(speaker.ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(pygame.mixer, "get_init", lambda: None)
    monkeypatch.setattr(pygame.mixer, "init", lambda *how, **_: opened.append(how))
    speaker.Speaker()._play(Tune("A4"), 1)
    assert len(opened) == devices
