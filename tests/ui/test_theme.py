import pytest

from floppybox import games
from floppybox.ui.picture import CRISP, Art, Group, Rect, Text
from floppybox.ui.theme import CGA, CONTRAST, DEFAULT, MACHINES, contrast
from tests.driver import Driver

THEMES = {"default": DEFAULT, "cga": CGA, "contrast": CONTRAST, **MACHINES}
INKS = ("text", "dim", "accent", "good", "bad", "red", "blue", "yellow", "green")


def test_contrast_is_measured_as_the_guidelines_do():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", THEMES)
def test_all_text_can_be_read(name):
    theme, least = THEMES[name], 7 if name == "contrast" else 4.5
    pairs = [(ink, ground) for ink in INKS for ground in ("back", "panel", "raised")]
    pairs += [("on_accent", "accent"), ("ink", "paper")]
    ratios = {pair: contrast(*(getattr(theme, role) for role in pair)) for pair in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}


@pytest.mark.parametrize("name", ["cga", *MACHINES])
def test_a_machine_shows_only_its_own_colours(name):
    theme = THEMES[name]
    roles = [value for value in vars(theme).values() if str(value).startswith("#")]
    assert set(roles) <= set(theme.palette)
    drawing = theme.recolour('<path fill="#c81e78" stroke="url(#facade)"/>')
    assert drawing[12:19] in theme.palette
    assert "url(#facade)" in drawing


@pytest.mark.parametrize("name", games.NAMES)
def test_the_original_theme_has_the_pixel_font_square_corners_and_coarse_art(name):
    def flat(items):
        for item in items:
            yield from flat(item.items) if isinstance(item, Group) else [item]

    items = list(flat(Driver(name, theme="original", seed=1).keys("enter").wait(1).draw().items))
    assert {item.font for item in items if isinstance(item, Text)} == {"pixel"}
    rounded = [item for item in items if isinstance(item, Rect) and item.radius]
    assert all(item.box.w == pytest.approx(item.box.h, abs=0.02) for item in rounded)
    assert all(item.grain or CRISP in item.svg for item in items if isinstance(item, Art))
