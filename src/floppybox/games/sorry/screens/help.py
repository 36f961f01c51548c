"""Writes the page that says how to play."""

from math import ceil

from floppybox.games.sorry.rules.cards import CARDS, COPIES, PACK
from floppybox.games.sorry.rules.standings import BONUSES, PAWN_POINTS
from floppybox.games.sorry.screens import sentences, words
from floppybox.games.sorry.screens.commands import BACK, SKIP
from floppybox.games.sorry.screens.picture import parts
from floppybox.games.sorry.screens.signin import ABOUT, VARIANTS
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Figure, Heading, Paragraph, TextTable
from floppybox.ui.commands import key_label
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture

_KEYS = (
    ("1 to 4", "The pawn with that number. A click on it, or on where it would land, does too"),
    ("1 to 7", "How far the first pawn goes with a 7"),
    ("F, B", "Forward or back, with a 10 or an 11"),
    ("Letters", "An opponent, a partner's pawn or a card in your hand, as marked"),
    ("P", "Pass, when you cannot go 11 and would rather not swap"),
    ("Arrows, Return", "See where each choice leads, and take it"),
    (key_label(BACK.key), "Take back a half-made choice"),
    (key_label(SKIP.key), "Skip to your next choice, with a recap"),
    ("F1 or ?", "These instructions"),
    ("F2 or Q", "Quit, with a second chance"),
    ("Ctrl-Break", "Straight to the exit screen, as is Leave in the menu. In a terminal, Ctrl-\\"),
)
_BUTTONS = (
    ("D-pad or stick", "Move the ring from one choice to the next, and see where it leads"),
    ("A", "Take that choice"),
)
_TYPED = (
    ("A key or a name", "Answer the question: 2, or pawn 2"),
    ("A whole move", "r1 start, r2+5, r2-4, r1+3 r2+4, r1 swap y3, r1 sorry y3, pass, discard 5"),
    ("back", "Take back a half-made choice"),
    ("board", "Where the exits, turn-offs and slides are"),
)


_POINTS = (
    ("Everyone, for each of their pawns Home", str(PAWN_POINTS)),
    ("The winner, for each rival pawn not Home", str(PAWN_POINTS)),
    ("Winner's bonus: no rival has more than two Home", str(BONUSES[2])),
    ("Or: no rival has more than one Home", str(BONUSES[1])),
    ("Or: no rival has any Home", str(BONUSES[0])),
)


def _spread(p: Picture, box: Box) -> None:
    rows = 1 if box.w > 600 else 2
    for card, tile in zip(CARDS, box.tiles(ceil(len(CARDS) / rows), rows, 5), strict=False):
        parts.card(p, tile, card)


def _controls(services: Services) -> list[Block]:
    if services.words_only:
        return [Heading("What to type"), TextTable(_TYPED, keys=True), Paragraph(words.BOARD)]
    return [
        Heading("Controls"),
        TextTable(_BUTTONS if services.by_controller else _KEYS, keys=True),
    ]


def how_to_play(services: Services) -> list[Block]:
    """Return the page on how to play, with the keys or the commands of this host."""
    cards = [(sentences.FACES[card], sentences.CARD_RULES[card]) for card in CARDS]
    return [
        Paragraph(
            "Bring your four pawns from Start, clockwise round the board and up your own safety "
            "zone to Home. Each turn you draw a card, and must move if you can."
        ),
        Paragraph(
            "Pawns jump over each other. Land on an opponent and it goes back to Start; you may "
            "not land on your own. Land on the first square of another colour's slide and you "
            "ride to its end, sending back every pawn on it, yours too. Nobody can touch you in "
            "your safety zone, and Home needs the exact count."
        ),
        Heading("The cards"),
        Figure(112, _spread),
        TextTable(cards, keys=True),
        Paragraph(
            f"There are {len(PACK)}: {COPIES[1]} of the 1 and {COPIES[2]} of each other. Going "
            "back from your exit is a short cut to your safety zone. A swap or a Sorry! card "
            "needs an opponent on the open track; whether you then slide is asked at sign-in.",
            "dim",
        ),
        *_controls(services),
        Paragraph("A choice with only one answer makes itself.", "dim"),
        Heading("Games"),
        TextTable([(VARIANTS[name], about) for name, about in ABOUT.items()], keys=True),
        Heading("The points game"),
        Paragraph(
            "Play one card from your hand, and draw another. If you can play none, or only a swap, "
            "you may discard one instead; a discarded 2 still gives you the extra play."
        ),
        TextTable(_POINTS, right=(1,)),
    ]
