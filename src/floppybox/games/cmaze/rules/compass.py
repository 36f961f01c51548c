"""The eight directions, with their keys and their names."""

Direction = tuple[int, int]  # drow and dcol, each -1, 0 or 1

AT_REST = (0, 0)

# The number pad: each key's direction. The middle key lets the ball roll on.
STEERING = {
    "1": (1, -1),
    "2": (1, 0),
    "3": (1, 1),
    "4": (0, -1),
    "6": (0, 1),
    "7": (-1, -1),
    "8": (-1, 0),
    "9": (-1, 1),
}
COAST = "5"
KEY_FOR = {direction: key for key, direction in STEERING.items()}

_NORTH_SOUTH = {-1: "north", 0: "", 1: "south"}
_WEST_EAST = {-1: "west", 0: "", 1: "east"}


def sign(number: float) -> int:
    """Return -1, 0 or 1, as a number is negative, zero or positive."""
    if number == 0:
        return 0
    return 1 if number > 0 else -1


def name(drow: int, dcol: int) -> str:
    """Name a direction, such as "north-east". A ball at rest gets an empty name."""
    words = _NORTH_SOUTH[drow], _WEST_EAST[dcol]
    return "-".join(word for word in words if word)


def offset(rows: int, cols: int) -> str:
    """Say where something lies from the ball, such as "3 north and 12 east"."""
    parts = []
    if rows:
        parts.append(f"{abs(rows)} {_NORTH_SOUTH[sign(rows)]}")
    if cols:
        parts.append(f"{abs(cols)} {_WEST_EAST[sign(cols)]}")
    return " and ".join(parts) or "right here"
