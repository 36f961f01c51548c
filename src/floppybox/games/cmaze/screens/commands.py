"""Declares what a player can ask for in a game of CMAZE, besides steering."""

from floppybox.games.cmaze.rules import rules
from floppybox.ui.commands import Command
from floppybox.ui.input import Action

PAUSE = Command(Action("pause"), "Pause", "space", "pause")
ROLL = Command(PAUSE.action, "Roll", PAUSE.key, "play")
CALMER = Command(Action("dial", rules.CALMER), "Calmer", rules.CALMER)
WILDER = Command(Action("dial", rules.WILDER), "Wilder", rules.WILDER)
AGAIN = Command(Action("again"), "Try again", "a")
TO_EDITOR = Command(Action("to editor"), "Editor", "escape")
STATISTICS = Command(Action("statistics"), "Stats", "0")
END = Command(Action("stop"), "End", "x")

WITH_OWN_KEYS = (PAUSE, CALMER, WILDER, AGAIN, STATISTICS, END)  # Esc is the shell's
