"""Draws the board in a picture: moving pawns, the cards, and where a move would go."""

from math import copysign, dist, pi, sin

from floppybox.games.sorry.art import board as board_art
from floppybox.games.sorry.art import deck, pawns, plan
from floppybox.games.sorry.art.paints import bright
from floppybox.games.sorry.rules.board import COLOUR_OF, START
from floppybox.games.sorry.screens.picture import parts
from floppybox.games.sorry.screens.picture.squares import BoardPicture, poses
from floppybox.games.sorry.screens.view import View
from floppybox.ui import text as metrics
from floppybox.ui.geometry import Box, Point, ease
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture
from floppybox.ui.theme import faded

_STONE = 0.9  # in squares, as are the next two
_CARD_WIDTH = 2.3
_PILES_APART = 2.56
_FLIP_STEPS = 6
_CONFETTI = 48


def draw(p: Picture, box: Box, view: View, pointed: int | None) -> None:
    """Draw the board in a square box. `pointed` is the answer whose button the mouse is over."""
    board, beat = BoardPicture(p, box, view.rules.colours), view.animation.beat
    board.ground(view.you)
    if view.yours:
        rim = board.unit * board_art.RIM * 0.8
        p.rect(box, "", board.unit * 0.5, bright(board.paints, view.colour), rim)
    _piles(board, view)
    hovered = _make_clickable(board, view)
    pointed = hovered if pointed is None else pointed
    trail = view.trail(pointed)
    lit = view.focus if pointed is None else pointed
    board.trail(trail, p.theme.accent if view.choosing else "")
    hidden = _landing_marks(board, view, lit)
    _offer(board, view)
    moving = beat.event if beat and not view.still else None
    board.pawns(view.board, poses(moving, view.animation.progress) if moving else None)
    if view.choosing:
        board.crosses(trail)
        _tags(board, view, hidden, lit)
    _reactions(board, view)
    if beat and beat.kind == "win" and not view.still:
        _confetti(board, view)


def _reactions(board: BoardPicture, view: View) -> None:
    """Draw remarks where no pawn stands: the bumper's above the cards, the bumped's below."""
    p, paints, size = board.p, board.paints, max(board.unit * 0.44, 11)
    for colour, mood, text in view.animation.reactions:
        x, y = board.at(plan.MIDDLE, plan.MIDDLE + (-2.45 if mood == "glad" else 2.2))
        whole = Box.around(x, y, metrics.width(text, size, "bold") + size * 4, size * 2)
        p.rect(whole, paints.paper, size, bright(paints, colour), 2)
        parts.face(p, Box.around(whole.x + size, y, size * 3), colour, mood)
        p.text(whole.x + size * 3, y, text, size, paints.ink, "bold")


def _pawn_box(board: BoardPicture, view: View, pawn: int) -> Box:
    """Return where a click means a pawn. All of Start stands for any pawn in it."""
    if view.board[pawn] == START:
        middle = board.at(*plan.middle_of(COLOUR_OF[pawn], START))
        return Box.around(*middle, 2 * plan.YARD_RADIUS * board.unit)
    return board.square(pawn, view.board[pawn], 1.2)


def _make_clickable(board: BoardPicture, view: View) -> int | None:
    """Make pawns and landings clickable, and return the answer that the mouse is over."""
    targets = [
        (n, board.square(mark.pawn, mark.place), action, f"Landing {view.answers[n].key}")
        for n, mark, action in view.landings()
        if action
    ]
    for n, answer in enumerate(view.answers):
        if answer.pawn is not None:
            box = _pawn_box(board, view, answer.pawn).inset(board.unit * 0.1)
            targets.append((n, box, Action("answer", n), f"Board: {answer.name}"))
    hovered = None
    for reach in (board.unit * 0.45, 0):  # a near miss counts, but an exact hit lies on top
        for n, box, action, label in targets:
            is_hovered = board.p.hot(box.inset(-reach), action, label)
            if is_hovered:
                hovered = n
    return hovered


def _landing_marks(board: BoardPicture, view: View, lit: int | None) -> list[tuple[int, Box]]:
    """Mark the landings. Return those whose key a pawn or another landing would hide."""
    taken = [board.square(pawn, place, _STONE) for pawn, place in enumerate(view.board)]
    hidden = []
    for n, mark, _ in view.landings():
        box = board.square(mark.pawn, mark.place, _STONE)
        if box in taken:
            hidden.append((n, box))
            board.ring(box, bright(board.paints, COLOUR_OF[mark.pawn]))
        else:
            board.stone(box, COLOUR_OF[mark.pawn], view.answers[n].key, n == lit)
        taken.append(box)
    return hidden


def _offer(board: BoardPicture, view: View) -> None:
    """Put the pawns that may be chosen in a spotlight, and ring the one that has been."""
    accent, chosen = board.p.theme.accent, view.choosing.pawn if view.choosing else None
    for pawn in (answer.pawn for answer in view.answers if answer.pawn is not None):
        box = board.square(pawn, view.board[pawn], 1.36).moved(0, -0.08 * board.unit)
        board.p.rect(box, faded(accent, 0.6) if board.paints.rich else "", box.w)
        board.ring(box, accent, round_=True)
    if chosen is not None:
        board.ring(board.square(chosen, view.board[chosen], 1.1), board.paints.marker)


def _tags(board: BoardPicture, view: View, hidden: list[tuple[int, Box]], lit: int | None) -> None:
    """Draw keys beside their squares. One that has to stand further off is tied to its square."""
    tags = hidden + [
        (n, board.square(answer.pawn, view.board[answer.pawn]))
        for n, answer in enumerate(view.answers)
        if answer.pawn is not None and answer.key.isalpha()  # a number is on the pawn already
    ]
    tags.sort(key=lambda tag: all(_inwards(board, tag[1])))  # a corner's gives way
    spots: list[Point] = []
    for _, box in tags:
        across, down = _inwards(board, box)
        head_room = board.unit * 0.3 if down < 0 else 0
        nearest = box.cx + across * board.unit * 0.75, box.cy + down * board.unit * 0.75 - head_room
        spot = nearest
        while any(dist(spot, other) < 2 * board.tag_radius + 1 for other in spots):
            spot = spot[0] + across * 2, spot[1] + down * 2
        if spot != nearest:
            board.p.line([(box.cx, box.cy), spot], board.paints.marker, 2)
        spots.append(spot)
    for (n, _), spot in zip(tags, spots, strict=True):
        board.tag(*spot, view.answers[n].key, n == lit)


def _inwards(board: BoardPicture, square: Box) -> Point:
    """Return the way from a square towards the board's middle. From a corner it is diagonal."""
    dx, dy = board.box.cx - square.cx, board.box.cy - square.cy
    across = copysign(1, dx) if abs(dx) > abs(dy) - 1 else 0
    down = copysign(1, dy) if abs(dy) > abs(dx) - 1 else 0
    return across, down


def _piles(board: BoardPicture, view: View) -> None:
    """Draw the deck and the discards, with any card that is flying between them."""
    p, animation, paints, unit = board.p, view.animation, board.paints, board.unit
    size = _CARD_WIDTH * unit, _CARD_WIDTH * unit * deck.HEIGHT / deck.WIDTH
    stock = Box.around(*board.at(plan.MIDDLE - _PILES_APART / 2, plan.MIDDLE - 0.15), *size)
    pile = stock.moved(_PILES_APART * unit, 0)
    kind = animation.beat.kind if animation.beat else ""
    t = 1.0 if view.still else animation.progress
    for box in (stock, pile):
        p.rect(box.inset(2), "", unit * 0.22, paints.tile_edge, 1)
    for depth in range(min((animation.face.left + 11) // 12, 3), 0, -1):
        p.art(deck.card(paints, None), stock.moved(0, (depth - 1) * unit * 0.06))
    if view.awaited and not view.veiled:
        p.hot(stock, view.awaited.action, "The deck")
        board.ring(stock.inset(-3), p.theme.accent)
    caption = "Reshuffling" if kind == "reshuffle" else f"{animation.face.left} left"
    x, y = board.at(plan.MIDDLE, plan.MIDDLE + 2.1)
    p.text(x, y, caption, max(unit * 0.38, 11), paints.marker, "bold", "centre")
    if kind == "reshuffle":
        for n in range(5):
            flown = ease(t * 2 - n * 0.25)
            box = pile.moved((stock.x - pile.x) * flown, -unit * 0.7 * sin(pi * flown))
            p.art(deck.card(paints, None), box)
        return
    if animation.under is not None:
        p.art(deck.card(paints, animation.under), pile)
    if kind == "draw" and t < 1:
        t = ease(t)
        turned = max(round(abs(1 - 2 * t) * _FLIP_STEPS), 1) / _FLIP_STEPS
        box = stock.moved((pile.x - stock.x) * t, -unit * 0.5 * sin(pi * t))
        p.art(deck.card(paints, view.card if t > 0.5 else None, turned), box)
    elif view.card is not None:
        p.art(deck.card(paints, view.card), pile)


def _confetti(board: BoardPicture, view: View) -> None:
    """Let the winners' emblems drift down the board."""
    box, t = board.box, view.animation.progress
    for turn, colour in enumerate(view.winners):
        spots = []
        for n in range(turn, _CONFETTI, len(view.winners)):
            across, delay = n * 0.755 % 1, n * 0.57 % 1  # these steps scatter evenly
            fall = t * 2 - delay
            if 0 < fall < 1:
                x = box.x + box.w * (0.06 + 0.88 * across + 0.02 * sin(9 * fall + n))
                spots.append((x, box.y + box.h * (0.03 + 0.94 * fall)))
        size = board.unit * 0.7
        board.p.sprites(pawns.badge(board.paints, colour), size, size, spots)
