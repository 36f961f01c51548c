"""Keys, clicks and typed commands become moves, with a guard against the plainly fatal ones."""

from collections.abc import Hashable, Sequence
from functools import partial

from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Step
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.events import Turn, happened
from floppybox.games.chase.rules.field import AROUND, DIRECTIONS, LAST_STAND, STEPS, Spot
from floppybox.games.chase.rules.levels import TABLES
from floppybox.games.chase.rules.rules import TELEPORT
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import cells, help, keys, picture, sounds, view, words
from floppybox.games.chase.screens import puzzle_pages as puzzles
from floppybox.games.chase.screens.animation import Animation
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button
from floppybox.ui.geometry import Box, Point
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture

_PACE = 0.3


class ChaseControls(Controls[State]):
    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self._best = services.best(TABLES[self.game.options["bombs"]]) or 0
        self._puzzle = "puzzle" in self.game.options
        self._other_zoom = services.recall("zoom") is True
        self._corner: Spot = (0, 0)  # the first of the cells that can be clicked
        self._pointer: Point | None = None
        self._aiming = False
        self._teleports = 0
        self._run: list[Turn] | None = None  # the turns so far, while a run or a wait is played
        self.reset()

    # What the shell tells

    def reset(self) -> None:
        self.animation = Animation(self.game.state, self.services.sound, self.services.still)
        self._unmark()

    def _unmark(self) -> None:
        self._plan = ""  # the moves that are pointed out, one after the other
        self._threats: Sequence[Spot] = ()

    def moved(self, step: Step[State]) -> None:
        if self._run is None:
            self._tell(happened(step))
        else:
            self._run += happened(step)

    def _tell(self, turns: Sequence[Turn]) -> None:
        self._teleports += turns[0].move == TELEPORT
        plan = self._plan
        self._unmark()
        made = LAST_STAND if turns[0].move == LAST_STAND else "".join(turn.move for turn in turns)
        if plan.startswith(made):
            self._plan = plan.removeprefix(made)
        self.animation.play(turns, self.game.state, self.services.still)
        self.services.say(words.narration(turns, self.game.state))

    def hinted(self, move: str) -> None:
        """Several moves in a row are pointed out in turn, for as long as the player follows."""
        self._plan = move

    @property
    def question(self) -> Hashable:
        """A step leaves it alone, so that steps can come fast. A new field changes it."""
        return self.animation.state.round, self._teleports

    @property
    def ready(self) -> bool:
        return self.animation.beat is None

    def pace(self) -> float:
        return _PACE

    def tick(self, seconds: float) -> None:
        self.animation.tick(seconds)

    def wake(self) -> float | None:
        return self.animation.wake()

    def covered(self) -> None:
        """Time stands still under a page, so nothing is left half-way."""
        self.animation.skip()
        self.animation.effects.clear()

    def menu(self) -> Sequence[Block]:
        if self._puzzle:
            again = Button("Start this puzzle again", partial(self.match.retry, 0), "a")
            return [again, Button("Another puzzle", partial(puzzles.choose, self.services), "p")]
        return [Button("New game with other bombs", partial(help.choose_bombs, self.services), "b")]

    # Input

    def keys(self) -> Keys:
        return keys.table(self.services.preset)

    def command(self, line: str) -> None:
        self.act(words.read(line))

    def act(self, action: Action) -> None:
        match action:
            case ("overlay", _):
                self.services.remember("overlay", not self.services.setting("overlay"))
            case ("zoom", _):
                self._other_zoom = not self._other_zoom
                self.services.remember("zoom", self._other_zoom)
            case ("tell", what):
                for line in words.survey(self.game.state, what):
                    self.services.say(line)
            case _:
                self.animation.skip()
                if self.ready and not self.game.over:
                    self._obey(action)

    def _obey(self, action: Action) -> None:
        self._aiming = action.name == "point"
        match action:
            case ("point", (column, row)):
                target = self._corner[0] + column, self._corner[1] + row
                self._move(view.direction(self.game.state.man_spot, target))
            case ("move", move):
                self._move(move)
            case ("run", move):
                self._repeat(move)
            case ("restart", _) if not self._puzzle:
                raise FloppyboxError("only a puzzle can be started again")
            case ("restart", _) if self.game.history:
                self.match.retry(0)

    def _move(self, move: str) -> None:
        self._check(move, guarded=self.services.setting("guard"))
        if move == LAST_STAND and not view.doomed(self.game.state):
            self._ask_about_last_stand()
            return
        self.match.play(move)

    def _check(self, move: str, guarded: bool) -> None:
        state = self.game.state
        self._threats = ()
        try:
            self.game.rules.read(state, move)
            if guarded and move in DIRECTIONS and move not in safety.safe_moves(state):
                self._threats = field.spots(state.robots & AROUND[STEPS[state.man][move]])
                raise IllegalMove(words.refusal(state, move, self._threats))
        except IllegalMove:
            if not self.services.repeating:
                self.services.sound(sounds.REFUSED)
            raise

    def _repeat(self, move: str) -> None:
        """Make one move for as long as it is safe and the round lasts."""
        self._check(move, guarded=True)
        game, number = self.game, self.game.state.round
        turns: list[Turn] = []
        self._run = turns
        try:
            self.match.play(move)
            while game.state.round == number and move in safety.safe_moves(game.state):
                self.match.play(move, follows=True)
        finally:
            self._run = None
        self._tell(turns)

    def _ask_about_last_stand(self) -> None:
        warning = "If you stand here to the end, a robot will catch you."
        stand = partial(self.match.play, LAST_STAND)
        self.services.confirm("Make a fatal last stand?", warning, "Stand anyway", stand)

    # Output

    def _view(self) -> view.View:
        return view.View(
            self.game,
            self.animation,
            self.services.preset,
            self._best,
            self.match.spectating,
            self.services.setting("overlay"),
            self._other_zoom,
            self._plan[:1] if self.ready else "",
            self._threats,
            self._aiming and not self.match.spectating,
        )

    def picture(self, p: Picture, box: Box) -> None:
        self._aiming |= None not in (self._pointer, p.pointer) and p.pointer != self._pointer
        self._pointer = p.pointer
        self._corner = picture.draw(p, box, self._view())

    def cells(self, grid: Grid) -> None:
        self._corner = (0, 0)
        cells.draw(grid, self._view())

    def words(self) -> list[str]:
        lines = words.situation(self.game)
        return [*lines, f"The way: {words.route(self._plan)}."] if self._plan else lines

    def prompt(self) -> str:
        return words.prompt(self.game)
