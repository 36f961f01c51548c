"""What the picture and the cells both show beside the field."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from floppybox.engine.errors import IllegalMove
from floppybox.engine.phrases import counted
from floppybox.engine.thought import drain
from floppybox.engine.view import GameView
from floppybox.games.chase.rules import puzzles, safety
from floppybox.games.chase.rules.events import Turn, foreseen
from floppybox.games.chase.rules.field import AROUND, DIRECTIONS, LAST_STAND, STAND, Spot
from floppybox.games.chase.rules.levels import ROBOTS_PER_ROUND, ROUNDS
from floppybox.games.chase.rules.rules import BOMB
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import keys
from floppybox.games.chase.screens.animation import Animation
from floppybox.games.chase.screens.framing import Framing
from floppybox.ui.input import Action

_DIAGONAL = 2.414  # tan 67.5°: a diagonal takes an eighth of the circle, like any direction


class Command(NamedTuple):
    label: str
    action: Action
    key: str
    detail: str = ""
    usable: bool = True
    urged: bool = False


def direction(man: Spot, target: Spot) -> str:
    """The move that heads most nearly for a cell."""
    dx, dy = target[0] - man[0], target[1] - man[1]
    across = (dx > 0) - (dx < 0) if abs(dx) * _DIAGONAL > abs(dy) else 0
    down = (dy > 0) - (dy < 0) if abs(dy) * _DIAGONAL > abs(dx) else 0
    return next(move for move, step in DIRECTIONS.items() if step == (across, down))


def risk(state: State) -> str:
    """The chance that a teleport kills. Only a certainty is shown as 0% or 100%."""
    chance = safety.teleport_risk(state.robots, state.holes)
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


@lru_cache(8)
def doomed(state: State) -> bool:
    """Whether there are robots, and a last stand would be the end of them."""
    return not state.over and safety.last_stand_wins(state)


def bomb_would_hit(state: State) -> bool:
    return bool(state.robots & AROUND[state.man])


def par_of(game: GameView[State]) -> str:
    """The length of the solver's solution to a puzzle. It takes a moment, so keep the answer."""
    first = next((step.before for step in game.steps()), game.state)
    return str(len(drain(puzzles.solve(first))) or "–")


_foreseen = lru_cache(16)(foreseen)


def puzzle_name(game: GameView[State]) -> str:
    return f"{game.options['puzzle'].capitalize()} puzzle {game.seed}"


@dataclass(frozen=True)
class View:
    game: GameView[State]
    animation: Animation
    framing: Framing
    preset: str
    best: int
    par: str
    spectating: bool
    overlay: bool
    other_zoom: bool  # the player has asked for the zoom that this screen does not start with
    hint: str
    threats: Sequence[Spot]  # the robots for whose sake the guard has just refused a step
    frames: bool  # whether the camera follows the action
    previews: bool  # whether a step is shown first, and made when it is asked for again
    shown: str  # the step that is being shown so

    @property
    def state(self) -> State:
        return self.animation.state

    @property
    def puzzle(self) -> str | None:
        return self.game.rules.options.get("puzzle")

    def key(self, action: Action) -> str:
        return keys.letters(self.preset)[action]

    def preview(self, move: str) -> Turn | None:
        """What a move would do, if it can be made and known."""
        if self.spectating or self.animation.beat or move not in (*DIRECTIONS, BOMB):
            return None
        try:
            self.game.rules.read(self.state, move)
        except IllegalMove:
            return None
        return _foreseen(self.state, move)

    def figures(self) -> dict[str, str]:
        state = self.state
        if self.puzzle:
            return {
                self.puzzle.capitalize(): str(self.game.seed),
                "Robots": f"{state.robots_left:,}",
                "Moves": f"{len(self.game.history):,}",
                "Par": self.par,
            }
        return {
            "Round": str(state.round),
            "Robots": f"{state.robots_left:,}",
            "Bombs": f"{state.bombs:,}",
            "Score": f"{state.score:,}",
            "Best": f"{self.best if self.game.assisted else max(self.best, state.score):,}",
        }

    def commands(self) -> list[Command]:
        state, live = self.state, not self.state.over

        def command(
            label: str, action: Action, detail: str = "", usable: bool = True, urged: bool = False
        ) -> Command:
            urged = action == Action("move", self.hint) if self.hint else urged
            return Command(label, action, self.key(action), detail, usable and live, urged)

        standing = [
            command("Last stand", keys.HOLD_OUT, "to the end", urged=doomed(state)),
            command("Wait", keys.WAIT, "while safe", STAND in safety.safe_moves(state)),
        ]
        armed = state.bombs > 0 and bomb_would_hit(state)
        if self.puzzle:
            return [*standing, command("Start again", keys.RESTART, urged=self.cornered)]
        return [
            command("Teleport", keys.JUMP, f"{risk(state)} risk" if live else ""),
            command("Bomb", keys.BLAST, f"{state.bombs:,} left", armed),
            *standing,
        ]

    @property
    def cornered(self) -> bool:
        return not (self.animation.beat or self.state.over or safety.safe_moves(self.state))

    def alert(self) -> str:
        """What the player must know just now, if anything."""
        if self.state.dead:
            return "Caught!" if self.animation.kind != "walk" else ""
        if self.spectating or not self.cornered:
            return ""
        if self.puzzle:
            return "No step is safe. Undo, or start again."
        return f"No step is safe. {'Bomb or teleport' if self.state.bombs else 'Teleport'}!"

    def advice(self) -> str:
        if (
            self.animation.beat
            and self.animation.beat.turn.move == LAST_STAND
            and self.animation.kind == "walk"
        ):
            return "Last stand!"
        if self.spectating or self.state.over:
            return (
                puzzle_name(self.game) if self.puzzle else f"Round {self.state.round} of {ROUNDS}"
            )
        if turn := self.preview(self.shown):
            return f"{counted(turn.points, 'robot')} would crash. Once more to step."
        if doomed(self.state):
            return "Every robot is doomed: make your last stand."
        if self.puzzle:
            return f"{puzzle_name(self.game)}: no teleport, no bombs."
        return f"Round {self.state.round} of {ROUNDS}. Make the robots crash."

    def banner(self) -> tuple[str, str] | None:
        """A headline and a line under it, while a cleared field is on show."""
        state = self.state
        if self.animation.kind == "cleared":
            robots = counted(ROBOTS_PER_ROUND * (state.round + 1), "robot")
            bombs = counted(self.game.rules.options["bombs"], "more bomb")
            return f"Round {state.round} cleared", f"Next: {robots}, and {bombs} for you"
        if self.animation.kind != "won":
            return None
        if self.puzzle:
            return "Solved!", f"in {counted(len(self.game.history), 'move')}; par is {self.par}"
        return "You win!", "The last robot is scrap"
