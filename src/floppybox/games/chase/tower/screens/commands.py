"""Declares the Tower's commands, and what the player is told of each gadget and robot."""

from floppybox.games.chase.screens import commands as chase
from floppybox.games.chase.screens.commands import LAST_STAND, PREVIEW, KeyMap
from floppybox.games.chase.tower.rules.gadgets import DIG, LEAP, LULL, SWAP, TELEPORT, TUNNEL
from floppybox.games.chase.tower.rules.robots import CHARGER, RUNNER, TANK, WALKER
from floppybox.ui.commands import Command
from floppybox.ui.input import Action

GADGET_COMMANDS = {
    TELEPORT: Command(Action("aim", TELEPORT), "Teleport", "t", chase.TELEPORT.icon),
    LEAP: Command(Action("aim", LEAP), "Leap", "e", "leap"),
    TUNNEL: Command(Action("aim", TUNNEL), "Tunnel", "x", "tunnel"),
    DIG: Command(Action("aim", DIG), "Dig", "d", "spade"),
    LULL: Command(Action("aim", LULL), "Lull", "z", "moon"),
    SWAP: Command(Action("aim", SWAP), "Swap", "s", "swap"),
}

KEYS = KeyMap(
    [*GADGET_COMMANDS.values(), LAST_STAND, PREVIEW],
    moved={
        "laptop": {
            GADGET_COMMANDS[TELEPORT]: "j",
            GADGET_COMMANDS[LEAP]: "a",
            GADGET_COMMANDS[DIG]: "i",
        },
        "vi": {LAST_STAND: "s", GADGET_COMMANDS[SWAP]: "w"},
    },
)

ABOUT_GADGET = {
    TELEPORT: "Go to the marked cell, which is always safe for that turn.",
    LEAP: "Jump two cells in a line, over anything.",
    TUNNEL: "Step off the edge, and come in at the other side.",
    DIG: "Stand, and make a hole next to you.",
    LULL: "Stand, and stop the robots within two cells for two turns.",
    SWAP: "Trade places with the first robot in any direction.",
}
ABOUT_ROBOT = {
    WALKER: "A walker takes one step towards you.",
    RUNNER: "A runner takes two steps to your one.",
    CHARGER: "A charger keeps coming if you are in its row or column.",
    TANK: "A tank survives one crash or fall, and leaves no hole.",
}
ABOUT_SLEEPER = "A sleeper stays still for as many turns as it shows."


ABOUT_LANDING = "This marks where a teleport would take you."
