"""Declares what a player can ask for in a game of SORRY!, besides answering its questions."""

from floppybox.ui.commands import Command
from floppybox.ui.input import Action

BACK = Command(Action("back"), "Back", "backspace", "left")
SKIP = Command(Action("skip"), "Skip ahead", "space", "skip")
TURN_CARD = Command(Action("onward"), "Turn the card", "enter")
SHOW_HAND = Command(TURN_CARD.action, "Show my hand", TURN_CARD.key)
