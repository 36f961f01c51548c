"""Declares the maze editor's commands."""

from floppybox.ui.commands import Command
from floppybox.ui.input import Action

PUT = Command(Action("put"), "Draw", "space")
PEN_DOWN = Command(Action("pen"), "Pen down", "d")
PEN_UP = Command(PEN_DOWN.action, "Pen up", PEN_DOWN.key)
TURN = Command(Action("turn"), "Turn ball", "r")
UNDO = Command(Action("undo"), "Undo", "u", "undo")
REDO = Command(Action("redo"), "Redo", "ctrl+r", "redo")
OPTIONS = Command(Action("options"), "Options", "o")
SAVE = Command(Action("save"), "Save", "s")
TRY = Command(Action("try"), "Try it", "t")

TOOLS = (TURN, UNDO, REDO, OPTIONS, SAVE, TRY)  # in the order of their buttons
ALL = (PUT, PEN_DOWN, *TOOLS)
