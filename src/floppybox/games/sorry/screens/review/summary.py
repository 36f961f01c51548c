"""Says in plain words why a game was won or lost."""

from floppybox.games.sorry.bots.coach import Review, Turn
from floppybox.games.sorry.rules.events import Event, preview
from floppybox.games.sorry.rules.names import Names
from floppybox.games.sorry.screens import sentences

_WHY = {
    (True, "luck"): "the cards fell {their} way",
    (True, "own"): "of {their} own good choices",
    (True, "rivals"): "{their} rivals chose badly",
    (False, "luck"): "the cards fell badly",
    (False, "own"): "of {their} own choices",
    (False, "rivals"): "the others' choices went against {them}",
}
# The least that luck added to a player's chance, to be called this.
_LUCK = ((0.5, "very good"), (0.15, "good"), (-0.15, "even"), (-0.5, "bad"))


def luck_in_words(change: float) -> str:
    """Describe how much the cards changed a player's chance of winning."""
    return next((words for least, words in _LUCK if change >= least), "very bad")


def opening(review: Review, names: Names) -> str:
    """Say why the viewer won or lost, or with no viewer why the winner won."""
    rules = review.rules
    if names.you is None:
        colour = review.turns[-1].before.turn
        who, their, them = sentences.side(names, rules.sides[colour].colours), "their", "them"
    else:
        colour = names.you
        who, their, them = names.subject(colour), "your", "you"
    won, kind, turn = review.cause(rules.colours.index(colour))
    why = _WHY[won, kind].format(their=their, them=them)
    drew = sentences.drew(rules, names.who(turn.before.turn), turn.card)
    when = f"{drew} and {_upshot(review, turn, names)}"
    point = f"the turning point was card {turn.number + 1}, when {when}"
    return f"{who} {'won' if won else 'lost'} mainly because {why}; {point}."


def _upshot(review: Review, turn: Turn, names: Names) -> str:
    """Word the weightiest thing that a move did. The phrases are in order of weight."""
    happened = preview(review.rules, turn.before, turn.move)
    events: dict[str, Event] = {event.kind: event for event in happened}
    phrases = {
        "win": "got the last pawn Home",
        "bump": "bumped {pawn} back to Start",
        "swap": "swapped {pawn} with {other}",
        "home": "got {pawn} Home",
        "start": "brought {pawn} out",
        "hop": "moved {pawn}",
        "decline": "passed",
        "discard": "threw it away",
        "forfeit": "could not move",
    }
    event = next(events[kind] for kind in phrases if kind in events)
    pawn = "" if event.pawn is None else names.pawn(event.pawn, turn.before.turn)
    other = "" if event.other is None else names.pawn(event.other, turn.before.turn)
    return phrases[event.kind].format(pawn=pawn, other=other)
