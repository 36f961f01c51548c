"""Declares the commands that have a button or a key. Their actions are in `view`."""

from floppybox.games.peanut.rules import moves
from floppybox.games.peanut.screens import view
from floppybox.ui.commands import Command

MUG_FILE = Command(view.typed(moves.MUG), "Mug file")
BANK = Command(view.typed(moves.BANK), "Bank")
RESTART = Command(view.ASK_TO_RESTART, "Restart")
ACCUSE = Command(view.NAME_THE_THIEF, "Accuse", "a")
NOT_YET = Command(view.CLOSE, "Not yet")
SHOW_NAMES = Command(view.TURN_OVER, "Names")
SHOW_NOTES = Command(view.TURN_OVER, "Notes")
MORE_ANSWERS = Command(view.MORE_ANSWERS, "More…")

# In the mug file
NEXT_FACE = Command(view.NEXT_FACE, "Next face", "enter")
PREVIOUS = Command(view.LAST_FACE, "Previous", "left")
CROSS_OFF = Command(view.CROSS_FACE, "Cross off", "x")
PUT_BACK = Command(view.CROSS_FACE, "Put back", "x")
LINE_UP = Command(view.LINE_UP, "Line-up", "l")
ONE_BY_ONE = Command(view.LINE_UP, "One by one", "l")
CLOSE_FILE = Command(view.CLOSE, "Close file", "escape")

# On a rap sheet
YOUR_NOTES = Command(view.TURN_OVER, "Your notes", "n")
STORY = Command(view.TURN_OVER, "Story", "n")
NEXT_CASE = Command(view.CLOSE, "Next case", "enter")
COUNT_THE_MONEY = Command(view.CLOSE, "Count the money", "enter")
