"""The shell's keys in a terminal, where each game says only where they go."""

from floppybox.ui.grid import Grid
from floppybox.ui.input import shell

_KEYS = {"hint": "Tab", "undo": "Ctrl-U", "help": "F1", "menu": "Esc", "back": "Esc"}


def in_row(grid: Grid, x: int, y: int, *names: str) -> int:
    """Returns the x for the next key."""
    for name in names:
        x = grid.key(x, y, _KEYS[name], name, shell(name))
    return x


def in_column(grid: Grid, x: int, y: int, *names: str) -> None:
    width = max(len(_KEYS[name]) for name in names)
    for row, name in enumerate(names, y):
        grid.key(x, row, _KEYS[name].ljust(width), name, shell(name))
