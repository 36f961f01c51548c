"""What the shelf shows of Chase."""

from floppybox.kit.label import Label
from floppybox.ui.picture import svg

LABEL = Label(
    title="Chase",
    author="Alan Meyer",
    machine="DOS",
    blurb="Robots close in from every side. Make them crash into each other.",
    colour="#3d6fd6",
    art=svg(240, 130, '<rect width="240" height="130" fill="#101a33"/>'),
    cells=(" R     R   R", "    #  &", " R        R", "     R  #"),
    original="dos",
)
