"""Names the tags that a match keeps in a game's record. A game's screens may set any other."""

from typing import Any

from floppybox.engine.game import Game

ID = "id"  # with the seed, it is the game's identity
DAILY = "daily"  # the day whose daily game it is
THREE = "three"  # one of the daily three: ON_ITS_DAY if it was begun on that day, and else LATE
CHALLENGE = "challenge"  # the friend's game that this one answers, as its link has it
OWN_BOT = "own bot"  # the seat that a programmer's own bot plays
SIGNED = "signed"  # the player has put a name to its score
SEAT = "seat"  # of a game at an online table: the seat that this screen had
PLAYED = "played"  # when the last move was made, to the minute
PRACTICE = "practice"  # the game, or its day, has a result already
TAKEN_OVER = "taken over"  # some of its moves were the computer's, or came from a replay

ON_ITS_DAY, LATE = "on its day", "late"

# Earlier releases also wrote `slot`.
OWN_TAGS = (
    ID,
    DAILY,
    THREE,
    OWN_BOT,
    CHALLENGE,
    SIGNED,
    SEAT,
    PLAYED,
    PRACTICE,
    TAKEN_OVER,
    "slot",
)


def slot_of(game: Game[Any]) -> str:
    """Return which autosave a game takes. Each kind of game has one, and so has each day."""
    if THREE in game.tags:
        return f"{THREE} {game.tags.get(DAILY)}"
    if DAILY in game.tags:  # a daily game of the kind that earlier releases dealt
        return f"{DAILY} {game.tags[DAILY]}"
    if CHALLENGE in game.tags:
        return CHALLENGE
    return game.rules.slot
