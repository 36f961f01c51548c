"""Spreads a move in the Tower out in time: the man's gadget, and then each stride of the robots."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from floppybox.games.chase.rules.field import DIRECTIONS, Spot
from floppybox.games.chase.screens import sounds as chase_sounds
from floppybox.games.chase.screens.effects import Effect, FieldAnimation
from floppybox.games.chase.screens.pieces import part_way
from floppybox.games.chase.tower.rules import rules
from floppybox.games.chase.tower.rules.events import Turn
from floppybox.games.chase.tower.rules.gadgets import DIG, LEAP, LULL, SWAP, TELEPORT, TUNNEL
from floppybox.games.chase.tower.rules.grid import SPOTS, Cell
from floppybox.games.chase.tower.rules.robots import CHARGER, Layout, Stride
from floppybox.games.chase.tower.rules.state import State
from floppybox.games.chase.tower.screens import sounds
from floppybox.ui.geometry import Point
from floppybox.ui.sound import Tune

Kind = Literal["gadget", "stride", "cleared", "dealt", "won", "caught"]

_GADGET_SECONDS = 0.32
_FIRST_STRIDE_SECONDS = 0.15
_LATER_STRIDE_SECONDS = 0.08
_LONGEST_STAND = 2.2  # seconds for the first strides of all the turns of a last stand
# These must be seen: no key cuts them short, and they stay when motion is reduced.
_PAUSES: dict[Kind, float] = {"cleared": 0.9, "dealt": 0.35, "won": 2.0, "caught": 1.4}
_PAUSE_TUNES: dict[Kind, Tune] = {
    "cleared": chase_sounds.CLEARED,
    "dealt": sounds.STAIRS,
    "won": chase_sounds.WON,
    "caught": chase_sounds.CAUGHT,
}
_GADGET_TUNES = {
    TELEPORT: chase_sounds.TELEPORT,
    LEAP: sounds.LEAP,
    TUNNEL: sounds.TUNNEL,
    DIG: sounds.DIG,
    LULL: sounds.LULL,
    SWAP: sounds.SWAP,
}


class Beat(NamedTuple):
    """One stretch of an animation."""

    kind: Kind
    seconds: float
    state: State  # for the figures beside the field
    layout: Layout  # as the beat begins
    man_to: Cell
    steps: Mapping[Cell, Cell] = {}  # where the robots that move go
    gadget: str = ""
    tunes: Sequence[Tune] = ()
    crashes: Sequence[Cell] = ()


def _gadget_beat(turn: Turn) -> Beat:
    gadget, _ = rules.parts(turn.move)
    before, (man, _, _) = turn.before, turn.acted
    steps = {man: before.man} if gadget == SWAP else {}
    tunes = [_GADGET_TUNES[gadget]]
    state = before._replace(uses=turn.after.uses)
    return Beat("gadget", _GADGET_SECONDS, state, before.layout, man, steps, gadget, tunes)


def _stride_tunes(number: int, layout: Layout, stride: Stride) -> list[Tune]:
    """Return the sounds of a turn's stride number `number`, which begins from this layout."""
    _, robots, _ = layout
    tunes = []
    if number == 0:
        tunes.append(chase_sounds.STEP)
        if any(sleep == 1 for _, _, sleep in robots):
            tunes.append(sounds.WAKE)
    elif number == 1:
        kinds = [kind for cell, kind, _ in robots if cell in stride.steps]
        tunes.append(sounds.CHARGE if CHARGER in kinds else sounds.DASH)
    survivors = {cell for cell, _, _ in stride.robots}
    for cell in stride.crashes:
        tunes.append(sounds.CLANG if cell in survivors else chase_sounds.CRASH)
    return tunes


def _beats_of(turn: Turn, first_seconds: float) -> Iterator[Beat]:
    """Yield the motion of one turn. A man who steps moves together with the first stride."""
    man = turn.after.man
    layout = turn.before.layout
    state = turn.before._replace(uses=turn.after.uses)
    if turn.move not in DIRECTIONS:
        yield _gadget_beat(turn)
        layout = turn.acted
    for number, stride in enumerate(turn.strides):
        seconds = _LATER_STRIDE_SECONDS if number else first_seconds
        tunes = _stride_tunes(number, layout, stride)
        yield Beat("stride", seconds, state, layout, man, stride.steps, "", tunes, stride.crashes)
        layout = (man, stride.robots, stride.holes)
    if turn.after.dead:
        lunges = dict.fromkeys(turn.killers, man)
        yield Beat("stride", first_seconds, state, layout, man, lunges)


class Animation(FieldAnimation[Beat]):
    """Holds what is on the screen, which may be some way behind the game."""

    def __init__(
        self, state: State, last: Sequence[Turn], sound: Callable[[Tune], object], still: bool
    ) -> None:
        """Show a state at rest. `last` has the turns of the move that led to it, if any."""
        super().__init__(sound, still)
        self._rest_at(state, last)

    def _rest_at(self, state: State, turns: Sequence[Turn]) -> None:
        self._end = state
        self._resting = state.layout
        self._killers: Sequence[Cell] = ()
        if state.dead and turns:
            self._resting = turns[-1].last_layout
            self._killers = list(turns[-1].killers)

    def play(self, turns: Sequence[Turn], end: State, still: bool) -> None:
        """Show a move in place of whatever is left of an earlier one."""
        self.still = still
        self._rest_at(end, turns)
        self.clear()
        beats: list[Beat] = []
        for turn in turns:
            self.face(SPOTS[turn.before.man], SPOTS[turn.after.man])
            beats += _beats_of(turn, min(_FIRST_STRIDE_SECONDS, _LONGEST_STAND / len(turns)))
        if still:
            for beat in beats:
                self._sound_all(beat.tunes)
            beats = []
        pause = _pause_at(end, climbed=not turns)
        if pause:
            tunes = [_PAUSE_TUNES[pause]]
            beats.append(Beat(pause, _PAUSES[pause], end, self._resting, end.man, tunes=tunes))
        self.add(beats)

    def _sound_all(self, tunes: Sequence[Tune]) -> None:
        for tune in tunes:
            self.sound(tune)

    def must_be_seen(self, beat: Beat) -> bool:
        return beat.kind in _PAUSES

    def began(self, beat: Beat, skipped: bool) -> None:
        if not skipped:
            self._sound_all(beat.tunes)
        if not (skipped or self.still):
            self.effects += _effects(beat)

    @property
    def kind(self) -> Kind | None:
        return self.beat.kind if self.beat else None

    @property
    def state(self) -> State:
        """The state whose figures are on the screen."""
        return self.beat.state if self.beat else self._end

    @property
    def layout(self) -> Layout:
        """The field on the screen, from which any motion starts."""
        return self.beat.layout if self.beat else self._resting

    @property
    def focus(self) -> Point:
        """Where the man is, or the place that he is passing."""
        start = SPOTS[self.layout[0]]
        if self.beat is None:
            return start
        return part_way(start, SPOTS[self.beat.man_to], self.progress)

    @property
    def killers(self) -> list[Spot]:
        """Where the robots that caught the man stand, once that has been shown."""
        return [SPOTS[cell] for cell in self._killers] if self.state.dead else []


def _pause_at(state: State, climbed: bool) -> Kind | None:
    if state.dead:
        return "caught"
    if state.won:
        return "won"
    if state.offer:
        return "cleared"
    return "dealt" if climbed else None


def _effects(beat: Beat) -> list[Effect]:
    man = [SPOTS[beat.man_to]]
    if beat.crashes:
        return [Effect("crash", [SPOTS[cell] for cell in beat.crashes], -beat.seconds * 0.8)]
    if beat.gadget in (TELEPORT, TUNNEL):
        return [Effect("beacon", man, -beat.seconds * 0.6)]
    if beat.gadget == LULL:
        return [Effect("lull", man)]
    if beat.kind == "caught":
        return [Effect("death", man)]
    return []
