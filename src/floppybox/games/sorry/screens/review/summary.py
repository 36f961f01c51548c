"""Why a game was won or lost, in plain words."""

from floppybox.games.sorry.bots.coach import Review, Turn
from floppybox.games.sorry.rules.events import preview
from floppybox.games.sorry.rules.notation import call_pawn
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
    return next((words for least, words in _LUCK if change >= least), "very bad")


def opening(review: Review, names: dict[int, str], you: int | None) -> str:
    """Told of the viewer, or else of the winner."""
    rules = review.rules
    colour = review.turns[-1].before.turn if you is None else you
    won, kind, turn = review.cause(rules.colours.index(colour))
    side = sentences.listed([names[each] for each in sorted(rules.sides[colour].colours)])
    who, their, them = (side, "their", "them") if you is None else ("You", "your", "you")
    why = _WHY[won, kind].format(their=their, them=them)
    mover = "you" if turn.before.turn == you else names[turn.before.turn]
    when = f"{sentences.drew(rules, mover, turn.card)} and {_upshot(review, turn, you)}"
    point = f"the turning point was card {turn.number + 1}, when {when}"
    return f"{who} {'won' if won else 'lost'} mainly because {why}; {point}."


def _upshot(review: Review, turn: Turn, you: int | None) -> str:
    """The weightiest thing that a move did."""
    events = {event.kind: event for event in preview(review.rules, turn.before, turn.move)}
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
    kind, event = next((k, e) for k in phrases for e in events.values() if e.kind == k)
    pawn, other = (call_pawn(p or 0, turn.before.turn, you) for p in (event.pawn, event.other))
    return phrases[kind].format(pawn=pawn, other=other)
