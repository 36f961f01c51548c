"""The board, and how one pawn gets about on it.

A colour is 0 to 3, clockwise from red. A pawn is `4 * colour + n`, so r1 is 0 and g4 is 15. A
place is a square of the open track (0 to 59), one of the pawn's own safety squares, Home or Start.
A board is the sixteen pawns' places, as bytes. A colour that is not in play stays in Start.
"""

from typing import Final

Board = bytes

COLOURS: Final = ("red", "blue", "yellow", "green")
PAWNS_EACH: Final = 4
SIDE: Final = 15
TRACK: Final = SIDE * len(COLOURS)
SAFETY_SQUARES: Final = 5

SAFE: Final = TRACK  # the first safety square
HOME: Final = SAFE + SAFETY_SQUARES
START: Final = HOME + 1
PLACES: Final = range(START + 1)
_LIFTED: Final = START + 1  # where a pawn is in the middle of its move

# Counted from the corner at which a colour's side begins.
_TURN_OFF: Final = 2
_EXIT: Final = 4
_SLIDES: Final = ((1, 4), (9, 13))

_CORNERS: Final = range(0, TRACK, SIDE)
TURN_OFFS: Final = tuple(corner + _TURN_OFF for corner in _CORNERS)
EXITS: Final = tuple(corner + _EXIT for corner in _CORNERS)
# Each slide's squares, under its first square.
SLIDES: Final = {
    corner + first: range(corner + first, corner + last + 1)
    for corner in _CORNERS
    for first, last in _SLIDES
}

PAWN_NAMES: Final = tuple(f"{colour[0]}{n + 1}" for colour in COLOURS for n in range(PAWNS_EACH))
PAWNS: Final = tuple(
    tuple(range(at, at + PAWNS_EACH)) for at in range(0, len(PAWN_NAMES), PAWNS_EACH)
)
COLOUR_OF: Final = tuple(colour for colour, pawns in enumerate(PAWNS) for _ in pawns)
ALL_IN_START: Final = bytes([START]) * len(PAWN_NAMES)

DISTANCES: Final = (-4, -1, *range(1, 13))
# A list in this order takes a distance as its index, which is quicker than a key.
AS_INDICES: Final = (*range(max(DISTANCES) + 1), *range(min(DISTANCES), 0))


def places_of(board: Board, colour: int) -> bytes:
    """Return the places of one colour's four pawns."""
    return board[colour * PAWNS_EACH : (colour + 1) * PAWNS_EACH]


def steps_to_go(colour: int, place: int) -> int:
    """Count the steps from a place to Home. Leaving Start counts as one."""
    if place == START:
        return steps_to_go(colour, EXITS[colour]) + 1
    if place >= SAFE:
        return HOME - place
    return (TURN_OFFS[colour] - place) % TRACK + SAFETY_SQUARES + 1


def colour_to_go(board: Board, colour: int) -> int:
    """Count the steps that a colour's pawns still need between them."""
    return sum(steps_to_go(colour, place) for place in places_of(board, colour))


def path(colour: int, place: int, distance: int) -> list[int]:
    """Return the places that a pawn hops onto, or none if it cannot go that far.

    Forward moves turn into the safety zone, and Home needs the exact count. Backward moves pass
    the turn-off, and may leave safety.
    """
    hops = []
    for _ in range(abs(distance)):
        if place >= HOME:
            return []
        if distance > 0 and place == TURN_OFFS[colour]:
            place = SAFE
        elif distance < 0 and place == SAFE:
            place = TURN_OFFS[colour]
        else:
            hop = 1 if distance > 0 else -1
            place = place + hop if place >= SAFE else (place + hop) % TRACK
        hops.append(place)
    return hops


def ride(colour: int, place: int) -> range:
    """Return the places that a landing pawn covers: another colour's slide, or just that place."""
    if place in SLIDES and place // SIDE != colour:
        return SLIDES[place]
    return range(place, place + 1)


def _reach(colour: int, distance: int) -> list[int | None]:
    """Return where a distance leads from each place, or None where it cannot be gone."""
    paths = (path(colour, place, distance) for place in PLACES)
    return [hops[-1] if hops else None for hops in paths]


def _landing(colour: int, place: int) -> bytes:
    """Make a table for `bytes.translate` that sets the lifted pawn down on a place.

    All that are in its way, or on the slide that it rides, go to Start.
    """
    covered = ride(colour, place)
    exposed = [square for square in covered if square < TRACK]
    sent = [START] * len(exposed)
    return bytes.maketrans(bytes([*exposed, _LIFTED]), bytes([*sent, covered[-1]]))


# `path` and `ride` are worked out once for each colour, because a game asks thousands of times.
REACH: Final = [{far: _reach(colour, far) for far in DISTANCES} for colour in range(len(COLOURS))]
_PAWNS_REACH: Final = [[REACH[colour].get(far, []) for far in AS_INDICES] for colour in COLOUR_OF]
_LANDINGS: Final = [[_landing(colour, place) for place in PLACES] for colour in range(len(COLOURS))]
_FAMILY: Final = [slice(pawns[0], pawns[-1] + 1) for pawns in PAWNS]
_BYTES: Final = [bytes([place]) for place in range(_LIFTED + 1)]
_LIFTS: Final = [bytes.maketrans(_BYTES[square], _BYTES[_LIFTED]) for square in range(TRACK)]


def put(board: Board, pawn: int, place: int) -> Board:
    """Set a pawn down, with no bump and no slide."""
    return board[:pawn] + _BYTES[place] + board[pawn + 1 :]


def lift(board: Board, pawn: int) -> Board:
    """Take a pawn off the board, for `displace` to set down."""
    return put(board, pawn, _LIFTED)


def displace(lifted: Board, pawn: int, square: int, exile: int, slides: bool) -> Board:
    """Set the lifted pawn on a square, whose holder goes to `exile` and never slides."""
    board = lifted.replace(_BYTES[square], _BYTES[exile])
    if slides:
        return board.translate(_LANDINGS[COLOUR_OF[pawn]][square])
    return board.replace(_BYTES[_LIFTED], _BYTES[square])


def land(board: Board, pawn: int, place: int) -> Board | None:
    """End a move on a place, or return None if a pawn of the same colour is there.

    Whoever else is in the way goes back to Start, and a rival's slide carries the pawn on.
    """
    colour = COLOUR_OF[pawn]
    if place in board and place != HOME and place in board[_FAMILY[colour]]:
        return None
    return put(board, pawn, _LIFTED).translate(_LANDINGS[colour][place])


def go(board: Board, pawn: int, distance: int) -> Board | None:
    """Move a pawn so many squares, jumping over any others. Return None if it cannot go."""
    start = board[pawn]
    place = _PAWNS_REACH[pawn][distance][start]
    if place is None:
        return None
    if start < TRACK and place not in board:  # most moves, the quick way
        return board.translate(_LIFTS[start]).translate(_LANDINGS[COLOUR_OF[pawn]][place])
    return land(board, pawn, place)
