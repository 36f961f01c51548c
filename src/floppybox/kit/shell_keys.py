"""Draws the shell's commands in a terminal, where each game says only where they go."""

from floppybox.ui.commands import Command, key_label
from floppybox.ui.grid import Grid


def in_row(grid: Grid, x: int, y: int, *commands: Command) -> int:
    """Draw commands side by side, and return the x for the next key."""
    for command in _offered(grid, commands):
        x = grid.key(x, y, key_label(command.key), command.label.lower(), command.action)
    return x


def in_column(grid: Grid, x: int, y: int, *commands: Command) -> None:
    """Draw commands one under another."""
    width = max(len(key_label(command.key)) for command in commands)
    for row, command in enumerate(_offered(grid, commands), y):
        key = key_label(command.key).ljust(width)
        grid.key(x, row, key, command.label.lower(), command.action)


def _offered(grid: Grid, commands: tuple[Command, ...]) -> list[Command]:
    swapped = [grid.instead.get(command, command) for command in commands]
    return [command for command in swapped if command]
