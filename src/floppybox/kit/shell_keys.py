"""The shell's keys in a terminal, where each game says only where they go."""

from floppybox.ui.grid import Grid
from floppybox.ui.input import shell

_KEYS = {"hint": "Tab", "undo": "Ctrl-U", "help": "F1", "menu": "Esc", "back": "Esc"}


def in_row(grid: Grid, x: int, y: int, *names: str) -> int:
    """Returns the x for the next key."""
    for name, label in _offered(grid, names):
        x = grid.key(x, y, _KEYS[name], label, shell(name))
    return x


def in_column(grid: Grid, x: int, y: int, *names: str) -> None:
    width = max(len(_KEYS[name]) for name in names)
    for row, (name, label) in enumerate(_offered(grid, names), y):
        grid.key(x, row, _KEYS[name].ljust(width), label, shell(name))


def _offered(grid: Grid, names: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(name, label) for name in names if (label := grid.key_names.get(name, name))]
