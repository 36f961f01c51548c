"""The window and the browser give a key one name, on any layout."""

import pygame
import pytest
from textual.events import Key

from floppybox.hosts.terminal import keys as terminal
from floppybox.hosts.web.keys import Stroke, name_of
from floppybox.hosts.window.keys import key_name
from tests.driver import Driver

MODS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "meta": pygame.KMOD_LGUI}


def names(place, typed, held="", typing=False):
    held = held.split()
    code = f"{'Digit' if place.isdigit() else 'Key'}{place}" if len(place) == 1 else place
    event = pygame.Event(
        pygame.KEYDOWN,
        key=ord(typed[0].lower()),
        scancode=getattr(pygame, f"KSCAN_{place.upper()}"),
        mod=sum(map(MODS.get, held)),
        unicode="" if {"ctrl", "meta"} & {*held} else typed,
    )
    stroke = Stroke(typed, code, **dict.fromkeys(held, True))
    return key_name(event, typing), name_of(stroke, typing=typing)


@pytest.mark.parametrize(
    ("place", "typed", "held", "name"),
    [
        ("T", "е", "", "t"),  # Russian
        ("B", "И", "shift", "B"),
        ("Comma", "Б", "shift", "<"),
        ("Period", "Ю", "shift", ">"),
        ("Period", "ю", "", "."),
        ("Comma", ";", "shift", ";"),  # German
        ("U", "г", "ctrl", "ctrl+u"),
        ("Z", "я", "ctrl", "ctrl+u"),
        ("B", "لا", "", "b"),  # Arabic
        ("B", "ิ", "", "b"),  # Thai
        ("6", "۶", "", "6"),  # Persian
        ("1", "+", "", "1"),  # Czech
        ("4", "č", "", "4"),
        ("6", "-", "", "6"),  # French
        ("6", "6", "shift", "6"),
        ("Q", "a", "", "a"),
        ("M", "?", "shift", "?"),
        ("E", ".", "", "."),  # Dvorak
        ("4", "$", "shift", "$"),
        ("Z", "z", "meta", "ctrl+u"),
        ("Z", "Z", "meta shift", "ctrl+r"),
        ("Z", "Z", "ctrl shift", "ctrl+r"),
        ("C", "c", "meta", None),
        ("U", "u", "meta", None),
    ],
)
def test_a_command_follows_the_place_where_the_layout_lacks_it(place, typed, held, name):
    assert names(place, typed, held) == (name, name)


@pytest.mark.parametrize(("place", "typed"), [("T", "е"), ("2", "é"), ("6", "-")])
def test_text_is_typed_as_the_layout_has_it(place, typed):
    assert names(place, typed, typing=True) == (typed, typed)


def test_a_terminal_passes_on_all_the_parts_of_an_emoji():
    driver, cook = Driver("peanut", host="terminal", seed=1), "👩\u200d🍳"
    driver.keys("x").app.editing.set("")
    driver.keys(*(terminal.name_of(Key(part, part)) for part in cook))
    assert driver.app.editing.text == cook
