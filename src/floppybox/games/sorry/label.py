"""What the shelf shows of SORRY!."""

from floppybox.kit.label import Label
from floppybox.ui.picture import svg

LABEL = Label(
    title="SORRY!",
    author="Joe Glockner",
    machine="EGA, 1988",
    blurb="Race four pawns Home, and bump your friends back to Start.",
    colour="#d6453d",
    art=svg(240, 130, '<rect width="240" height="130" fill="#f3e6c4"/>'),
    cells=("  ●       ▲", " ╱█╲     ╱█╲", "", "►═══●  ►═══●"),
    original="ega",
)
