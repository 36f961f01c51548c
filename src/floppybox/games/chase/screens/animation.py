"""Spreads a move of Chase out in time, as beats that follow each other."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from floppybox.games.chase.rules.events import Turn
from floppybox.games.chase.rules.field import AROUND, Spot
from floppybox.games.chase.rules.rules import BOMB, TELEPORT
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import sounds
from floppybox.games.chase.screens.effects import Effect, FieldAnimation
from floppybox.games.chase.screens.pieces import part_way
from floppybox.ui.geometry import Point, ease
from floppybox.ui.sound import Tune

Kind = Literal["teleport", "bomb", "walk", "cleared", "dealt", "won", "caught"]

_MOTION: dict[Kind, float] = {"teleport": 0.34, "bomb": 0.22, "walk": 0.11}
# These must be seen: no key cuts them short, and they stay when motion is reduced.
_PAUSES: dict[Kind, float] = {"cleared": 1.0, "dealt": 0.35, "won": 2.0, "caught": 1.4}
_LONGEST_MARCH = 2.2  # seconds for all the turns of a last stand, a wait or a run
_TUNES: dict[Kind, Tune] = {
    "teleport": sounds.TELEPORT,
    "bomb": sounds.BOMB,
    "walk": sounds.STEP,
    "cleared": sounds.CLEARED,
    "dealt": sounds.DEALT,
    "won": sounds.WON,
    "caught": sounds.CAUGHT,
}


class Beat(NamedTuple):
    """One stretch of an animation."""

    kind: Kind
    seconds: float
    state: State  # the field as it is once the beat is over
    turn: Turn


def _beats(turns: Sequence[Turn], end: State, still: bool) -> Iterator[Beat]:
    if not still:
        stride = min(_MOTION["walk"], _LONGEST_MARCH / len(turns))
        for turn in turns:
            yield from _motion(turn, stride)
    last = turns[-1]
    if end.over:
        kind: Kind = "caught" if end.dead else "won"
        yield Beat(kind, _PAUSES[kind], end, last)
    elif last.after.cleared:
        yield Beat("cleared", _PAUSES["cleared"], last.after, last)
        yield Beat("dealt", _PAUSES["dealt"], end, last)


def _motion(turn: Turn, stride: float) -> Iterator[Beat]:
    before, after = turn.before, turn.after
    if turn.move == TELEPORT:
        yield Beat("teleport", _MOTION["teleport"], before._replace(man=after.man), turn)
    elif turn.move == BOMB:
        spared = before._replace(robots=before.robots & ~AROUND[before.man], bombs=after.bombs)
        yield Beat("bomb", _MOTION["bomb"], spared, turn)
    if turn.walkers:
        yield Beat("walk", stride, after, turn)


class Animation(FieldAnimation[Beat]):
    """Holds what is on the screen, which may be some way behind the game."""

    def __init__(self, state: State, sound: Callable[[Tune], object], still: bool) -> None:
        super().__init__(sound, still)
        self._end = state
        if not (still or state.over):
            self.effects.append(Effect("beacon", [state.man_spot]))
        self.arrived = True  # the man has not stepped since he appeared, so he is pointed out
        self.killers: Sequence[Spot] = ()

    def play(self, turns: Sequence[Turn], end: State, still: bool) -> None:
        """Show these turns in place of whatever is left of earlier ones."""
        self._end = end
        self.still = still
        self.effects = [effect for effect in self.effects if effect.kind != "beacon"]
        last = turns[-1]
        self.arrived = last.move == TELEPORT
        self.killers = last.killers if not last.walkers else ()
        self.face(last.before.man_spot, last.after.man_spot)
        if still:
            self.sound({TELEPORT: sounds.TELEPORT, BOMB: sounds.BOMB}.get(last.move, sounds.STEP))
            if any(turn.crashes for turn in turns):
                self.sound(sounds.CRASH)
        self.clear()
        self.add(_beats(turns, end, still))

    def must_be_seen(self, beat: Beat) -> bool:
        return beat.kind in _PAUSES

    def began(self, beat: Beat, skipped: bool) -> None:
        if skipped:
            return
        self.sound(_TUNES[beat.kind])
        if beat.kind == "walk" and beat.turn.crashes:
            self.sound(sounds.CRASH)
        if beat.kind == "dealt":
            self.arrived = True
            self.effects = []
        if not self.still:
            self.effects += _effects(beat)

    @property
    def kind(self) -> Kind | None:
        return self.beat.kind if self.beat else None

    @property
    def state(self) -> State:
        return self.beat.state if self.beat else self._end

    @property
    def focus(self) -> Point:
        """Where the man is, or the place that he is passing."""
        beat = self.beat
        if beat is None:
            return self.state.man_spot
        start, end = beat.turn.before.man_spot, beat.state.man_spot
        if beat.kind == "teleport":
            return part_way(start, end, ease(self.progress))
        if beat.kind == "walk" and beat.turn.move != TELEPORT:
            return part_way(start, end, self.progress)
        return end


def _effects(beat: Beat) -> list[Effect]:
    man, turn = [beat.state.man_spot], beat.turn
    match beat.kind:
        case "walk" if turn.crashes:
            return [Effect("crash", list(turn.crashes), -beat.seconds * 0.8)]
        case "bomb":
            return [Effect("shock", man), Effect("crash", turn.bombed)]
        case "teleport":
            return [Effect("beacon", man, -beat.seconds * 0.6)]
        case "dealt":
            return [Effect("beacon", man)]
        case "caught":
            return [Effect("death", man)]
    return []
