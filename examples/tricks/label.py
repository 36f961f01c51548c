"""What the shelf shows of Tricks."""

from floppybox.kit.label import Label
from floppybox.ui.picture import svg

_CARD = '<rect x="{}" y="25" width="56" height="80" rx="7" fill="#f4efe2"/>'
_CARDS = "".join(map(_CARD.format, (24, 92, 160)))

LABEL = Label(
    title="Tricks",
    author="Floppybox",
    machine="an example",
    blurb="Three cards each. The higher card takes the trick.",
    colour="#7a55c7",
    art=svg(240, 130, f'<rect width="240" height="130" fill="#1d6b47"/>{_CARDS}'),
    cells=("┌─┐ ┌─┐ ┌─┐", "│2│ │5│ │9│", "└─┘ └─┘ └─┘", ""),
    original="dos",
)
