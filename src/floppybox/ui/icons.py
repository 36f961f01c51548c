"""Draws the small pictures on buttons, as strokes on a 24 x 24 square."""

from functools import lru_cache

from floppybox.ui.picture import svg
from floppybox.ui.theme import Colour

_SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z"
_STROKES = {
    "menu": "M4 6.5h16M4 12h16M4 17.5h16",
    "close": "M6 6l12 12M18 6L6 18",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "undo": "M8.5 5L4 9.5l4.5 4.5M4.5 9.5H14a5 5 0 0 1 0 10h-3",
    "redo": "M15.5 5L20 9.5L15.5 14M19.5 9.5H10a5 5 0 0 0 0 10h3",
    "hint": "M9.5 20.5h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z",
    "help": "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.4-2 3M12 19.2v.1",
    "sound": f"{_SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
    "mute": f"{_SPEAKER}M16 9.5l5 5M21 9.5l-5 5",
    "play": "M8 5l11 7l-11 7z",
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "next": "M6 6l8.5 6L6 18zM18 6v12",
    "previous": "M18 6l-8.5 6L18 18zM6 6v12",
    "skip": "M5 6l6 6l-6 6M13 6l6 6l-6 6",
    "left": "M14.5 6l-6 6l6 6",
    "right": "M9.5 6l6 6l-6 6",
    "arrow": "M12 19V5.5M6 11l6-6l6 6",
    "dot": "M12 10a2 2 0 1 0 0 4a2 2 0 0 0 0-4z",
    "settings": "M4 7.5h8M18 7.5h2M4 16.5h2M12 16.5h8"
    "M15 5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5M9 14a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
    "cup": "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 3.8 5.3"
    "M16.5 6H20c0 3-1 5-3.8 5.3M12 14.5V20M8.5 20h7",
    "bin": "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5M10.5 11v5M13.5 11v5",
    "say": "M4 5h16v11h-9l-4.5 4v-4H4z",
    "friends": "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6M3 19.5c0-7 12-7 12 0"
    "M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2.3.7 3.5 2.4 3.5 5",
    "open": "M3.5 6h6l2 2.5h9V19h-17z",
    "sparkle": "M11 6l2 5.5l5.5 2l-5.5 2l-2 5.5l-2-5.5l-5.5-2l5.5-2zM19 3v5M16.5 5.5h5",
    "bomb": "M10.5 8a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15 9.5L17.5 7M19 3v.5M21.5 6H21",
    "flag": "M6 21V4M6 5h13l-3 4l3 4H6",
    "hourglass": "M6.5 4h11M6.5 20h11M8 4c0 7 8 9 8 16M16 4c0 7-8 9-8 16",
    "leap": "M3.5 18C5 5 17 5 19.5 17M15.5 14l4 3.5l2.5-4.5M9.5 19h4",
    "tunnel": "M11 20V11a5 5 0 0 1 10 0v9zM2.5 14.5H16M13.5 11.5l3 3l-3 3",
    "spade": "M20 4l-9 9M17 2.5L21.5 7M8 10l6 6c-3 4-7 5.5-11 5c-.5-4 1-8 5-11z",
    "moon": "M19.5 14.5A8 8 0 1 1 9.5 4.5a6.5 6.5 0 0 0 10 10z",
    "swap": "M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5",
    "restart": "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4.5V9h4.5",
}


@lru_cache(256)
def icon(name: str, colour: Colour, angle: int = 0) -> str:
    """Return an icon's SVG, turned clockwise by `angle`. The icon `arrow` starts by pointing up."""
    return svg(
        24,
        24,
        f'<path d="{_STROKES[name]}" transform="rotate({angle} 12 12)" fill="none" '
        f'stroke="{colour}" stroke-width="2.1" stroke-linecap="round" stroke-linejoin="round"/>',
    )
