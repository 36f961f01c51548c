"""Gives the computers something to say when they bump a pawn or are bumped."""

from collections.abc import Collection
from typing import NamedTuple

from floppybox.engine.game import Step
from floppybox.games.sorry.art.characters import CHARACTERS, Mood
from floppybox.games.sorry.rules.board import COLOUR_OF
from floppybox.games.sorry.rules.events import tell
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State


class Reaction(NamedTuple):
    """What one computer says, and the face that it makes."""

    colour: int
    mood: Mood
    text: str


class Remarks:
    """Takes each character through its remarks in turn, so that it says all before any twice."""

    def __init__(self, rules: SorryRules) -> None:
        self._rules = rules
        self._next: dict[tuple[int, Mood], int] = {}

    def on(self, step: Step[State], computers: Collection[int]) -> list[Reaction]:
        """Return what is said of a move's bumps: by the bumper first, then by one victim."""
        mover = step.before.turn
        hit = [COLOUR_OF[each.pawn or 0] for each in tell(self._rules, step) if each.kind == "bump"]
        rivals = self._rules.sides[mover].rivals
        reactions = []
        if mover in computers and any(colour in rivals for colour in hit):
            reactions.append(self._remark(mover, "glad", step))
            hit = [colour for colour in hit if colour != mover]
        hurt = [colour for colour in hit if colour in computers]
        if hurt:
            reactions.append(self._remark(hurt[0], "sad", step))
        return reactions

    def _remark(self, colour: int, mood: Mood, step: Step[State]) -> Reaction:
        character = CHARACTERS[colour]
        lines = character.glad if mood == "glad" else character.sad
        number = self._next.get((colour, mood), step.before.played)  # each game begins elsewhere
        self._next[colour, mood] = number + 1
        return Reaction(colour, mood, lines[number % len(lines)])
