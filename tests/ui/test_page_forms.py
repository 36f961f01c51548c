"""One form, in cells and in words."""

from floppybox.ui.blocks import ON_OFF, Button, Choice
from floppybox.ui.grid import Grid
from floppybox.ui.page import Page
from floppybox.ui.theme import DEFAULT

FORM = Page(
    "Form",
    [
        Choice("Sound", ON_OFF, True, print),
        Choice("Demo", ON_OFF, False, print),
        Choice("Speed", {1: "Slow", 2: "Very fast"}, 1, print),
        Button("Go", print, detail="first"),
        Button("Go somewhere else", print, detail="second"),
    ],
)


def test_choices_and_details_stand_in_columns():
    FORM.cells(grid := Grid(80, 24, DEFAULT))
    rows = grid.text().splitlines()
    assert len({row.index("‹") for row in rows if "‹" in row}) == 1
    assert (
        len({row.index(word) for row in rows for word in ("first", "second") if word in row}) == 1
    )


def test_the_same_options_are_told_only_once():
    assert FORM.words()[1:4] == [
        "1. Sound: On (or Off).",
        "2. Demo: Off.",
        "3. Speed: Slow (or Very fast).",
    ]
