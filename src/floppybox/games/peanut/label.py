"""The disk on the shelf."""

from floppybox.games.peanut.art import props
from floppybox.kit.label import Label

LABEL = Label(
    title="Who Stole the Peanut Butter?",
    author="Albert Baggetta",
    machine="Atari ST",
    blurb="Eleven crooks, one empty jar. Guess the face and claim the reward.",
    colour="#c9782b",
    art=props.getaway(),
    cells=(" ▄▄▄▄    ▄██▄  ", "│    │ ▀▀████▀▀", "│ ?  │   o  o  ", "╰────╯   ╰──╯  "),
    original="atari",
)
