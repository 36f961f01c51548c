"""Lists the states of a seat at a table, and every way out of each. `Guest` goes through them.

`docs/online-internals.md` draws this table, and a test holds the two together.
"""

from enum import Enum, auto


class SeatState(Enum):
    """How a player, or a watcher, stands with a table."""

    NONE = auto()  # there is no seat, and no file
    ASKING = auto()  # a new seat has been asked for
    WAITING = auto()  # the token is stored, but the table has not been heard of on this line
    PRESENT = auto()
    LEAVING = auto()  # the server has been asked to free the seat
    FOLLOWING = auto()  # it has been asked for the evening's next game
    UNKNOWN = auto()  # it says that it has no such seat, which may be its mistake
    AWAY = auto()  # the screen is closed, and the file is kept


class SeatEvent(Enum):
    """Something that the player does, or that the server or the line does."""

    ASK = auto()
    CONTINUE = auto()
    LEAVE = auto()
    FOLLOW = auto()
    CLOSE = auto()
    FORGET = auto()
    SEAT = auto()  # a `seat` message
    TABLE = auto()  # a `table` message
    REFUSED = auto()  # the request that the state waits on was turned down
    NO_TABLE = auto()
    FREED = auto()  # `left`, or word that the token has lapsed
    FAILED = auto()  # the line dropped or fell silent, or a message was unfit


_S, _E = SeatState, SeatEvent
_WHILE_CONNECTED = {
    _E.FAILED: _S.WAITING,
    _E.NO_TABLE: _S.UNKNOWN,
    _E.FREED: _S.NONE,
    _E.CLOSE: _S.AWAY,
}
_WHILE_TRYING = {_E.FREED: _S.NONE, _E.FORGET: _S.NONE, _E.CLOSE: _S.AWAY}

# An event that a state does not list leaves it as it is.
WAYS_OUT: dict[SeatState, dict[SeatEvent, SeatState]] = {
    _S.NONE: {_E.ASK: _S.ASKING},
    # A request for a new seat is never repeated, since it might take a second one.
    _S.ASKING: {_E.SEAT: _S.WAITING, _E.REFUSED: _S.NONE, _E.FAILED: _S.NONE, _E.CLOSE: _S.NONE},
    _S.WAITING: {_E.TABLE: _S.PRESENT, _E.NO_TABLE: _S.UNKNOWN, **_WHILE_TRYING},
    _S.PRESENT: {_E.LEAVE: _S.LEAVING, _E.FOLLOW: _S.FOLLOWING, **_WHILE_CONNECTED},
    _S.LEAVING: {_E.REFUSED: _S.PRESENT, **_WHILE_CONNECTED},
    _S.FOLLOWING: {_E.SEAT: _S.WAITING, _E.REFUSED: _S.PRESENT, **_WHILE_CONNECTED},
    _S.UNKNOWN: {_E.SEAT: _S.WAITING, **_WHILE_TRYING},
    _S.AWAY: {_E.CONTINUE: _S.WAITING},
}

CONNECTED = (_S.PRESENT, _S.LEAVING, _S.FOLLOWING)
ENDED = (_S.NONE, _S.AWAY)
