"""The board, and how one pawn gets about on it.

A colour is 0 to 3, clockwise from red. A pawn is `4 * colour + n`, so r1 is 0 and g4 is 15. A
place is a square of the open track (0 to 59), one of the pawn's own safety squares, Home or Start.
A board is the sixteen pawns' places, as bytes. A colour that is not in play stays in Start.
"""

Board = bytes

COLOURS = ("red", "blue", "yellow", "green")
PAWNS_EACH = 4
SIDE = 15
TRACK = SIDE * len(COLOURS)
SAFETY_SQUARES = 5

SAFE = TRACK  # the first safety square
HOME = SAFE + SAFETY_SQUARES
START = HOME + 1
PLACES = range(START + 1)

# Counted from the corner at which a colour's side begins.
_TURN_OFF = 2
_EXIT = 4
_SLIDES = ((1, 4), (9, 13))

_CORNERS = range(0, TRACK, SIDE)
TURN_OFFS = tuple(corner + _TURN_OFF for corner in _CORNERS)
EXITS = tuple(corner + _EXIT for corner in _CORNERS)
# Each slide's squares, under its first square.
SLIDES = {
    corner + first: range(corner + first, corner + last + 1)
    for corner in _CORNERS
    for first, last in _SLIDES
}

PAWN_NAMES = tuple(f"{colour[0]}{n + 1}" for colour in COLOURS for n in range(PAWNS_EACH))
PAWNS = tuple(tuple(range(at, at + PAWNS_EACH)) for at in range(0, len(PAWN_NAMES), PAWNS_EACH))
COLOUR_OF = tuple(colour for colour, pawns in enumerate(PAWNS) for _ in pawns)
ALL_IN_START = bytes([START]) * len(PAWN_NAMES)

DISTANCES = (-4, -1, *range(1, 13))


def places_of(board: Board, colour: int) -> bytes:
    return board[colour * PAWNS_EACH : (colour + 1) * PAWNS_EACH]


def steps_to_go(colour: int, place: int) -> int:
    """How far it is to Home. Leaving Start counts as one step."""
    if place == START:
        return steps_to_go(colour, EXITS[colour]) + 1
    if place >= SAFE:
        return HOME - place
    return (TURN_OFFS[colour] - place) % TRACK + SAFETY_SQUARES + 1


def colour_to_go(board: Board, colour: int) -> int:
    return sum(steps_to_go(colour, place) for place in places_of(board, colour))


def path(colour: int, place: int, distance: int) -> list[int]:
    """The places that a pawn hops onto, or none if it cannot go that far.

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
    """The places that a pawn covers when it lands: another colour's slide, or just that place."""
    if place in SLIDES and place // SIDE != colour:
        return SLIDES[place]
    return range(place, place + 1)


def _reach(colour: int, distance: int) -> list[int | None]:
    paths = (path(colour, place, distance) for place in PLACES)
    return [hops[-1] if hops else None for hops in paths]


def _landing(colour: int, place: int) -> tuple[bytes, bytes]:
    """A table for `bytes.translate` that sends all in the way to Start, and the resting place."""
    covered = ride(colour, place)
    exposed = bytes(square for square in covered if square < TRACK)
    return bytes.maketrans(exposed, bytes([START]) * len(exposed)), bytes(covered[-1:])


# `path` and `ride` are worked out once for each colour, because a game asks thousands of times.
REACH = [{far: _reach(colour, far) for far in DISTANCES} for colour in range(len(COLOURS))]
_PAWNS_REACH = [REACH[colour] for colour in COLOUR_OF]
_LANDINGS = [[_landing(colour, place) for place in PLACES] for colour in range(len(COLOURS))]
_FAMILY = [slice(pawns[0], pawns[-1] + 1) for pawns in PAWNS]
_BYTES = [bytes([place]) for place in PLACES]


def put(board: Board, pawn: int, place: int) -> Board:
    """Set a pawn down, with no bump and no slide."""
    return board[:pawn] + _BYTES[place] + board[pawn + 1 :]


def land(board: Board, pawn: int, place: int) -> Board | None:
    """End a move here. Whoever is in the way goes back, and a rival's slide carries the pawn on.

    It may not land on a pawn of its own colour.
    """
    colour = COLOUR_OF[pawn]
    if place in board and place != HOME and place in board[_FAMILY[colour]]:
        return None
    bump, rest = _LANDINGS[colour][place]
    board = board.translate(bump)
    return board[:pawn] + rest + board[pawn + 1 :]


def go(board: Board, pawn: int, distance: int) -> Board | None:
    """Move a pawn so many squares, jumping over any others, if it can."""
    start = board[pawn]
    place = _PAWNS_REACH[pawn][distance][start]
    if place is None:
        return None
    if start < TRACK and place not in board and place not in SLIDES:  # most moves, the quick way
        return board.replace(_BYTES[start], _BYTES[place])
    return land(board, pawn, place)
