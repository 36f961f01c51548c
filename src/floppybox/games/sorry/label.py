"""What the shelf shows of SORRY!."""

from floppybox.games.sorry.art.poster import poster
from floppybox.kit.label import Label

LABEL = Label(
    title="SORRY!",
    author="Joe Glockner",
    machine="EGA, 1988",
    blurb="Race four pawns Home, and bump your friends back to Start.",
    colour="#d6453d",
    art=poster(),
    cells=("           * ■  ", "   ─ ─  ●   ╱█╲ ", "  ─ ─  ╱█╲      ", "◆══»══»══»══»══►"),
    original="ega",
)
