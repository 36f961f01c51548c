"""Declares the shell's own commands, which work in every game."""

from floppybox.ui.commands import Command
from floppybox.ui.input import shell

MENU = Command(shell("menu"), "Menu", "escape", "menu")
BACK = Command(shell("back"), "Back", "escape", "close")
HELP = Command(shell("help"), "Help", "f1", "help")
HINT = Command(shell("hint"), "Hint", "tab", "hint")
UNDO = Command(shell("undo"), "Undo", "ctrl+u", "undo")
REDO = Command(shell("redo"), "Redo", "ctrl+r", "redo")
SAY = Command(shell("say"), "Say", "tab", "say")  # at a table, in the place of a hint
LEAVE = Command(shell("leave"), "Leave", "f2")
THEME = Command(shell("theme"), "Theme", "f8")
SOUND = Command(shell("mute"), "Sound", "f9", "sound")
LISTEN = Command(shell("listen"), "Wait for my screen reader", "f4")
QUIT = Command(shell("quit"), "Quit", "ctrl+q", "close")
