"""Draws the smaller things in a picture: the players, the log, and a pawn or a card alone."""

from collections.abc import Collection, Sequence

from floppybox.games.sorry.art import characters, deck, pawns
from floppybox.games.sorry.art.paints import paints_for, text_colour
from floppybox.games.sorry.rules import standings
from floppybox.games.sorry.rules.board import COLOUR_OF, PAWN_NAMES, PAWNS_EACH
from floppybox.games.sorry.rules.cards import SORRY
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.view import View
from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture


def pawn(p: Picture, box: Box, pawn: int) -> None:
    """Draw one numbered pawn, as large as fits the box."""
    art = pawns.pawn(paints_for(p.theme), COLOUR_OF[pawn], PAWN_NAMES[pawn][1])
    p.art(art, box.fit(pawns.WIDTH, pawns.HEIGHT))


def badge(p: Picture, x: float, y: float, size: float, colour: int) -> None:
    """Draw a colour's emblem, centred on (x, y)."""
    p.art(pawns.badge(paints_for(p.theme), colour), Box.around(x, y, size))


def face(p: Picture, box: Box, colour: int, mood: characters.Mood = "calm") -> None:
    """Draw the face of the computer character who plays a colour."""
    p.art(characters.face(paints_for(p.theme), colour, mood), box.fit(1, 1))


def card(p: Picture, box: Box, card: int | None) -> Box:
    """Draw a card as large as fits the box, and return the box that it fills."""
    box = box.fit(deck.WIDTH, deck.HEIGHT)
    p.art(deck.card(paints_for(p.theme), card), box)
    return box


def cards(p: Picture, box: Box, hand: Sequence[int]) -> None:
    """Draw some cards side by side."""
    for each, place in zip(hand, box.columns(len(hand), 2), strict=True):
        card(p, place, each)


def line_up(
    p: Picture,
    box: Box,
    colours: Sequence[int],
    computers: Collection[int] = (),
    mood: characters.Mood = "calm",
) -> None:
    """Draw players side by side: a pawn for each person, and a face for each computer."""
    row = Box.around(box.cx, box.cy, min(box.h * 1.1 * len(colours), box.w), box.h)
    for colour, place in zip(colours, row.columns(len(colours)), strict=True):
        if colour in computers:
            face(p, place, colour, mood)
        else:
            p.art(pawns.pawn(paints_for(p.theme), colour), place.fit(pawns.WIDTH, pawns.HEIGHT))


def players(p: Picture, box: Box, view: View) -> None:
    """Draw each player's name and pawns Home. The one whose card is up is framed."""
    theme, roomy = p.theme, box.h > 50
    names = view.names.by_colour
    for colour, place in zip(names, box.columns(len(names), 6), strict=True):
        ink = text_colour(theme, colour)
        up = colour in view.winners if view.winners else colour == view.colour
        if up:
            p.rect(place, theme.raised, widgets.RADIUS, ink, 3)
        else:
            p.rect(
                place, theme.panel, widgets.RADIUS, "" if theme.name == "default" else theme.line
            )
        mark, rest = place.inset(5, 4).cut_left(38 if roomy else 26, 5 if roomy else 3)
        if view.levels[colour]:
            face(p, mark, colour, view.mood(colour))
        else:
            badge(p, mark.cx, mark.cy, mark.w * 0.85, colour)
        upper, lower = rest.cy - rest.h * 0.2, rest.cy + rest.h * 0.26
        name = names[colour] if roomy else view.names.subject(colour)
        p.text(rest.x, upper, name, 16 if roomy else 13, font="bold", room=rest.w)
        home, step = standings.pawns_home(view.board, colour), 10 if roomy else 9
        for n in range(PAWNS_EACH):
            p.circle(rest.x + 4 + n * step, lower, 3.7, ink if n < home else "", ink, 1.2)
        if roomy:
            x = rest.x + PAWNS_EACH * step + 4
            note = "you" if colour == view.you else view.levels[colour] or ""
            p.text(x, lower, note, 12, theme.dim, room=rest.right - x + 3)


def log(p: Picture, box: Box, view: View, size: float) -> None:
    """Draw the last few moves, the newest first."""
    theme, step = p.theme, size * 1.6
    names = min(box.w * 0.2, size * 5.5) if box.w > 420 else 0
    if not view.animation.log and names:
        p.text(box.x, box.y + step / 2, "None yet.", size, theme.dim)
    for n, entry in zip(range(int(box.h / step)), reversed(view.animation.log), strict=False):
        y, ink = box.y + (n + 0.5) * step, theme.dim if n else theme.text
        if entry.colour is None or entry.card is None:
            p.text(box.x, y, entry.text, size, theme.accent, room=box.w)
            continue
        badge(p, box.x + size * 0.6, y, size * 1.2, entry.colour)
        x = box.x + size * 1.6
        if names:
            name, tint = view.names.subject(entry.colour), text_colour(theme, entry.colour)
            p.text(x, y, name, size, tint, "bold", room=names - 6)
        chip = Box(x + names, y - size * 0.65, size * 1.8, size * 1.3)
        p.rect(chip, theme.paper, 4)
        number = "S!" if entry.card == SORRY else str(entry.card)
        p.text(chip.cx, y, number, size * 0.9, theme.ink, "bold", "centre")
        p.text(
            chip.right + 8,
            y,
            sentences.capital(entry.text),
            size,
            ink,
            room=box.right - chip.right - 8,
        )
