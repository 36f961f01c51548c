"""What the shelf shows of SORRY!."""

from floppybox.games.sorry.art.poster import poster
from floppybox.games.sorry.rules.goals import GOALS
from floppybox.kit.label import Label

_HISTORY = (
    "In 1987 Joe Glockner wanted the sixteen colours of his Tandy 1000 in Turbo Pascal, so he "
    "wrote seventeen drawing routines in assembly language. The board game SORRY! was the first "
    "game that he made with them.",
    "The EGA edition followed on 7 March 1988, and went through five releases in four weeks as "
    "players wrote in. A move with no choice came to make itself, and The Blue Danube, once "
    "heard for every pawn that got Home, was kept for the last.",
    "Version 2.0 came out on 3 April. It could not save a game. He asked for no money, only to "
    "hear from those who played.",
)

LABEL = Label(
    title="SORRY!",
    author="Joe Glockner",
    machine="EGA, 1988",
    blurb="Race four pawns Home, and bump your friends back to Start.",
    colour="#d6453d",
    art=poster(),
    cells=("           * ■  ", "   ─ ─  ●   ╱█╲ ", "  ─ ─  ╱█╲      ", "◆══»══»══»══»══►"),
    original="ega",
    goals=GOALS,
    history=_HISTORY,
)
