"""Draws the disks and the logo."""

from functools import cache

from floppybox.ui.geometry import Box
from floppybox.ui.picture import svg
from floppybox.ui.theme import Colour, mix

DISK = Box(0, 0, 280, 300)
STICKER_ART = Box(20, 96, 240, 130)
STICKER_TEXT = Box(20, 226, 240, 64)

_OUTLINE = "M12 0H252L280 26V288Q280 300 268 300H12Q0 300 0 288V12Q0 0 12 0Z"


@cache
def disk(colour: Colour, paper: Colour, back: Colour, edge: Colour) -> str:
    """Draw a three-and-a-half-inch disk, shutter up, with a blank sticker."""
    light, dark = mix(colour, "#ffffff", 0.16), mix(colour, "#000000", 0.28)
    return svg(
        DISK.w,
        DISK.h,
        f"""<defs>
<linearGradient id="shell" x1="0" y1="0" x2="280" y2="300" gradientUnits="userSpaceOnUse">
<stop offset="0" stop-color="{light}"/><stop offset=".5" stop-color="{colour}"/>
<stop offset="1" stop-color="{mix(colour, "#000000", 0.14)}"/></linearGradient>
<linearGradient id="steel" x1="84" y1="0" x2="216" y2="76" gradientUnits="userSpaceOnUse">
<stop offset="0" stop-color="#eef1f6"/><stop offset=".45" stop-color="#b4bbc9"/>
<stop offset=".6" stop-color="#dfe4ec"/><stop offset="1" stop-color="#9aa2b3"/></linearGradient>
</defs>
<path d="{_OUTLINE}" fill="url(#shell)"/>
<path d="{_OUTLINE}" fill="none" stroke="{edge or light}" stroke-width="2"
 transform="translate(1 1) scale(.993)"/>
<path d="M46 0H220V70Q220 79 211 79H55Q46 79 46 70Z" fill="{dark}"/>
<path d="M84 0H217V68Q217 76 209 76H92Q84 76 84 68Z" fill="url(#steel)"/>
<rect x="166" y="11" width="30" height="54" rx="4" fill="{dark}"/>
<path d="M22 14l9 13h-5v14h-8V27h-5z" fill="{dark}"/>
<path d="M16 300V100Q16 92 24 92H256Q264 92 264 100V300Z" fill="{dark}"/>
<path d="M20 96H260V288Q260 294 254 294H26Q20 294 20 288Z" fill="{paper}"/>
<rect x="4.5" y="268" width="8" height="12" rx="1.5" fill="{back}"/>
<rect x="267.5" y="268" width="8" height="12" rx="1.5" fill="{dark}"/>""",
    )


@cache
def logo(colour: Colour, back: Colour) -> str:
    """Return Floppybox's logo, a floppy disk, as SVG."""
    return svg(
        48,
        48,
        f'<path d="M6 2H39L46 9V42Q46 46 42 46H6Q2 46 2 42V6Q2 2 6 2Z" fill="{colour}"/>'
        f'<path d="M13 2H35V16Q35 18 33 18H15Q13 18 13 16Z" fill="{back}"/>'
        f'<rect x="26.5" y="5" width="5" height="10" rx="1" fill="{colour}"/>'
        f'<rect x="9" y="24" width="30" height="18" rx="2.5" fill="{back}"/>'
        f'<path d="M20.5 28l9 5l-9 5z" fill="{colour}"/>',
    )
