"""The disk on the shelf."""

from floppybox.games.peanut.art import props
from floppybox.games.peanut.rules.goals import GOALS
from floppybox.kit.label import Label

_HISTORY = (
    "Who keeps putting the jar back empty? That household mystery gave Albert Baggetta a "
    "detective game for the Atari ST, with eleven suspects to take the blame.",
    "He wrote it in GFA BASIC, for the ST's low-resolution screen. It was one program and two "
    "pictures. The thief who ran across the title was three sprites shown in turn.",
    "That title screen had a second job: while you read it, the program copied the eleven heads "
    "into memory for the mug file. The suspects here keep their names, but their faces are newly "
    "drawn.",
)

LABEL = Label(
    title="Who Stole the Peanut Butter?",
    author="Albert Baggetta",
    machine="Atari ST",
    blurb="Eleven crooks, one empty jar. Guess the face and claim the reward.",
    colour="#c9782b",
    art=props.getaway(),
    cells=(" ▄▄▄▄    ▄██▄  ", "│    │ ▀▀████▀▀", "│ ?  │   o  o  ", "╰────╯   ╰──╯  "),
    original="atari",
    goals=GOALS,
    history=_HISTORY,
)
