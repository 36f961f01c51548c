import pytest

from floppybox.hosts.terminal import colours
from floppybox.hosts.terminal.widget import changed_span, strip_of, style_of
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.theme import CGA, CONTRAST, DEFAULT, MACHINES, contrast

THEMES = {"default": DEFAULT, "cga": CGA, "contrast": CONTRAST} | MACHINES
INKS = ("text", "dim", "accent", "good", "bad", "red", "blue", "yellow", "green")
PAIRS = [(ink, ground) for ink in INKS for ground in ("back", "panel", "raised")]
PAIRS += [("on_accent", "accent"), ("ink", "paper")]


def shown(theme, count, style):
    for ink, ground in PAIRS:
        yield style_of(getattr(theme, ink), getattr(theme, ground), style, count)


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("style", [0, BOLD | REVERSE])
def test_every_theme_can_be_read_with_16_colours(name, style):
    for pair, sent in zip(PAIRS, shown(THEMES[name], 16, style), strict=True):
        ink = sent.color.number | colours.BRIGHT * sent.bold
        for palette in (colours.VGA, colours.XTERM):
            assert contrast(palette[ink], palette[sent.bgcolor.number]) >= 3, pair


@pytest.mark.parametrize("name", THEMES)
def test_every_theme_can_be_read_with_256_colours(name):
    for pair, sent in zip(PAIRS, shown(THEMES[name], 256, 0), strict=True):
        assert contrast(sent.color.get_truecolor().hex, sent.bgcolor.get_truecolor().hex) >= 4, pair


@pytest.mark.parametrize("theme", [DEFAULT, CONTRAST])
def test_the_four_players_colours_keep_their_hues(theme):
    roles = (theme.red, theme.green, theme.yellow, theme.blue)
    inks = [colours.readable_of_16(role, colours.of_16(theme.back)) for role in roles]
    assert inks == [9, 10, 11, 12]


def test_the_colours_of_a_pc_are_themselves():
    assert [colours.of_16(colour) for colour in colours.VGA] == list(range(16))


@pytest.mark.parametrize(("colour", "number"), [("#000000", 16), ("#5f87af", 67), ("#1c1c1c", 234)])
def test_a_colour_among_the_256_is_itself(colour, number):
    assert colours.of_256(colour) == number


def test_a_space_joins_the_run_before_it_only_where_that_cannot_be_seen():
    grid = Grid(12, 1, DEFAULT)
    grid.put(0, 0, "a", DEFAULT.red)
    grid.put(3, 0, "b", style=REVERSE)
    grid.put(6, 0, "█", DEFAULT.red)
    grid.put(9, 0, "名", bg=DEFAULT.paper)
    runs = [segment.text for segment in strip_of(grid.rows[0], 256)]
    assert runs == ["a  ", "b", "  ", "█", "  ", "名", " "]


@pytest.mark.parametrize(
    ("old", "new", "span"),
    [("abcd", "aXYd", (1, 3)), ("a名b", "a前b", (1, 3)), ("名", "ab", (0, 2))],
)
def test_a_change_takes_in_both_halves_of_a_wide_letter(old, new, span):
    grids = Grid(6, 1, DEFAULT), Grid(6, 1, DEFAULT)
    for grid, text in zip(grids, (old, new), strict=True):
        grid.put(0, 0, text)
    assert changed_span(grids[0].rows[0], grids[1].rows[0]) == range(*span)
