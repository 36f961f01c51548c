"""Gathers all that the picture and the terminal both show of a game of Chase."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from floppybox.engine.errors import IllegalMove
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.events import Turn, foreseen
from floppybox.games.chase.rules.field import AROUND, DIRECTIONS, LAST_STAND, STAND, STEPS, Spot
from floppybox.games.chase.rules.lessons import LESSONS, TeachingPuzzle
from floppybox.games.chase.rules.levels import ROBOTS_PER_ROUND, ROUNDS
from floppybox.games.chase.rules.par import par_of
from floppybox.games.chase.rules.rules import BOMB
from floppybox.games.chase.rules.scoring import PuzzleName, first_state, puzzle_in
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import commands, puzzle_book
from floppybox.games.chase.screens.animation import Animation
from floppybox.games.chase.screens.framing import Framing
from floppybox.games.chase.screens.panel import SCORE, Banner, Offer
from floppybox.ui.commands import Command
from floppybox.ui.input import Action
from floppybox.ui.stats import Stat

_foreseen = lru_cache(16)(foreseen)


def risk(state: State) -> str:
    """Word the chance that a teleport kills. Only a certainty is shown as 0% or 100%."""
    chance = safety.teleport_risk(state.robots, state.holes)
    if 0 < chance < 1:
        chance = min(max(chance, 0.01), 0.99)
    return f"{chance:.0%}"


@lru_cache(8)
def doomed(state: State) -> bool:
    """Return whether there are robots, and a last stand would be the end of them."""
    return not state.over and safety.last_stand_wins(state)


def bomb_would_hit(state: State) -> bool:
    """Return whether a robot is next to the man."""
    return bool(state.robots & AROUND[state.man])


def fatal_steps(state: State) -> list[Spot]:
    """Return the free cells next to the man on which a robot would catch him."""
    safe = safety.safe_moves(state)
    taken = state.robots | state.holes | field.BIT[state.man]
    fatal = [cell for move, cell in STEPS[state.man].items() if move not in safe]
    return [field.spot_of(cell) for cell in fatal if not taken & field.BIT[cell]]


def par_in_words(game: GameView[State]) -> str:
    """Return a puzzle's par, or a dash if it has no solution."""
    return str(par_of(first_state(game)) or "–")


def lesson_in(game: GameView[State]) -> TeachingPuzzle | None:
    """Return the lesson that a game is, if it is one."""
    return LESSONS.get(game.options.get("lesson", 0))


def title_of(game: GameView[State]) -> str:
    """Name the puzzle that a game is, or else its round."""
    puzzle = puzzle_in(game)
    if puzzle:
        return puzzle_book.title(puzzle, puzzle_book.is_daily(game))
    return f"Round {game.state.round} of {ROUNDS}"


@dataclass(frozen=True)
class View:
    """One frame's worth of a game, and of the player's choices about how it is shown."""

    game: GameView[State]
    animation: Animation
    framing: Framing
    preset: str
    best: int  # the table's top score
    par: str
    spectating: bool
    overlay: bool  # whether the safe cells are marked
    other_zoom: bool  # the player has asked for the scale that this screen does not start with
    hint: str
    threats: Sequence[Spot]  # the robots for whose sake the guard has just refused a step
    previews: bool  # whether a step is shown first, and made when it is asked for again
    shown: str  # the step that is being shown so

    @property
    def state(self) -> State:
        """The state on the screen, which may be behind the game's."""
        return self.animation.state

    @property
    def puzzle(self) -> PuzzleName | None:
        return puzzle_in(self.game)

    @property
    def cornered(self) -> bool:
        """Whether the man is to move, and has no safe step."""
        return not (self.animation.beat or self.state.over or safety.safe_moves(self.state))

    def key(self, command: Command) -> str:
        """Return a command's key under the player's preset."""
        return commands.KEYS.key(command, self.preset)

    def preview(self, move: str) -> Turn | None:
        """Return what a move would do, if it is legal and has no luck in it."""
        if self.spectating or self.animation.beat or move not in (*DIRECTIONS, BOMB):
            return None
        try:
            self.game.rules.read(self.state, move)
        except IllegalMove:
            return None
        return _foreseen(self.state, move)

    def stats(self) -> list[Stat]:
        """Return the figures that stand beside the field."""
        state = self.state
        robots = Stat("robots", "Robots", f"{state.robots_left:,}")
        if self.puzzle:
            moves = Stat("moves", "Moves", f"{len(self.game.history):,}")
            return [self._puzzle_stat(self.puzzle), robots, moves, Stat("par", "Par", self.par)]
        best = self.best if self.game.assisted else max(self.best, state.score)
        return [
            Stat("round", "Round", str(state.round)),
            robots,
            Stat("bombs", "Bombs", f"{state.bombs:,}"),
            Stat(SCORE, "Score", f"{state.score:,}"),
            Stat("best", "Best", f"{best:,}"),
        ]

    def _puzzle_stat(self, puzzle: PuzzleName) -> Stat:
        if lesson_in(self.game):
            return Stat("puzzle", "Lesson", str(puzzle.number))
        if puzzle_book.is_daily(self.game):
            return Stat("puzzle", puzzle.kind.capitalize(), "Daily")
        return Stat("puzzle", puzzle.kind.capitalize(), str(puzzle.number))

    def offers(self) -> list[Offer]:
        """Return the commands that have a button."""
        state = self.state
        standing = [
            self._offer(commands.LAST_STAND, "to the end", urged=doomed(state)),
            self._offer(commands.WAIT, "while safe", usable=STAND in safety.safe_moves(state)),
        ]
        if self.puzzle:
            return [*standing, self._offer(commands.START_AGAIN, urged=self.cornered)]
        teleport = self._offer(commands.TELEPORT)
        if not state.over:
            teleport = teleport._replace(detail=f"{risk(state)} risk", brief=risk(state))
        armed = state.bombs > 0 and bomb_would_hit(state)
        return [teleport, self._offer(commands.BOMB, f"{state.bombs:,} left", armed), *standing]

    def _offer(
        self, command: Command, detail: str = "", usable: bool = True, urged: bool = False
    ) -> Offer:
        if self.hint:
            urged = command.action == Action("move", self.hint)
        usable = usable and not self.state.over
        return Offer(command, self.key(command), detail, usable=usable, urged=urged)

    def alert(self) -> str:
        """Return what the player must know just now, if anything."""
        if self.state.dead:
            return "" if self.animation.kind == "walk" else "Caught!"
        if self.spectating or not self.cornered:
            return ""
        if self.puzzle:
            return "No step is safe. Start again!"
        if self.state.bombs:
            return "No step is safe. Bomb or teleport!"
        return "No step is safe. Teleport!"

    def advice(self) -> str:
        """Return a line about the state of play, for screens that have room for one."""
        beat = self.animation.beat
        if beat and beat.kind == "walk" and beat.turn.move == LAST_STAND:
            return "Last stand!"
        title = title_of(self.game) if self.puzzle else f"Round {self.state.round} of {ROUNDS}"
        if self.spectating or self.state.over:
            return title
        turn = self.preview(self.shown)
        if turn:
            crashes = counted(turn.points, "robot") if turn.points else "No robot"
            return f"{crashes} would crash. Once more to step."
        if doomed(self.state):
            return "Every robot is doomed: make your last stand."
        if self.puzzle:
            return f"{title}: no teleport, no bombs."
        return f"{title}. Make the robots crash."

    def banner(self) -> Banner | None:
        """Return the message over a cleared field, while one is on show."""
        state = self.state
        if self.animation.kind == "cleared":
            robots = counted(ROBOTS_PER_ROUND * (state.round + 1), "robot")
            bombs = counted(self.game.options["bombs"], "more bomb")
            return Banner(f"Round {state.round} cleared", f"Next: {robots}, and {bombs} for you")
        if self.animation.kind != "won":
            return None
        if self.puzzle:
            moves = counted(len(self.game.history), "move")
            return Banner("Solved!", f"in {moves}; par is {self.par}")
        return Banner("You win!", "The last robot is scrap")
