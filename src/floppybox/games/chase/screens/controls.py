"""Turns keys, clicks and typed commands into moves, and refuses the plainly fatal ones."""

from collections.abc import Hashable, Sequence
from functools import partial

from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Step
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.events import Turn, foreseen, happened
from floppybox.games.chase.rules.field import AROUND, DIRECTIONS, LAST_STAND, STEPS, Spot
from floppybox.games.chase.rules.levels import TABLES
from floppybox.games.chase.rules.rules import BOMB, TELEPORT, is_puzzle
from floppybox.games.chase.rules.scoring import first_state
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import (
    cells,
    commands,
    dialogs,
    directions,
    help,
    picture,
    puzzle_picker,
    sounds,
    view,
    words,
)
from floppybox.games.chase.screens.animation import Animation
from floppybox.games.chase.screens.framing import WHOLE_FIELD, Framing, action_in
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture

_PACE = 0.3


class ChaseControls(Controls[State]):
    """The scene of a game or a puzzle of Chase."""

    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self._best = services.best(TABLES[self.game.options["bombs"]]) or 0
        self._puzzle = is_puzzle(self.game.options)
        self._other_zoom = services.recall("zoom") is True and not self._puzzle
        if self._puzzle:
            self._par = view.par_in_words(self.game)
            self._framing = Framing(action_in(first_state(self.game), with_holes=True))
        else:
            self._par = ""
            self._framing = Framing(WHOLE_FIELD)
        self._corner: Spot = (0, 0)  # the first of the cells that can be clicked
        self._pointed = ""  # the move under the mouse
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
        self._shown = ""  # the step that has been previewed, and waits to be asked for again

    def moved(self, step: Step[State]) -> None:
        if self._run is None:
            self._tell(happened(step))
        else:
            self._run += happened(step)

    def _tell(self, turns: Sequence[Turn]) -> None:
        """Show and say what some turns did, and move on along the plan if they followed it."""
        if turns[0].move == TELEPORT:
            self._teleports += 1
        plan = self._plan
        self._unmark()
        made = LAST_STAND if turns[0].move == LAST_STAND else "".join(turn.move for turn in turns)
        if plan.startswith(made):
            self._plan = plan.removeprefix(made)
        self.animation.play(turns, self.game.state, self.services.still)
        self.services.say(words.narration(turns, self.game.state))

    def hinted(self, move: str) -> None:
        """Point out a move, or several in turn for as long as the player follows them."""
        self._plan = move

    @property
    def question(self) -> Hashable:
        """The round and the teleports so far. A step leaves it alone, so steps can come fast."""
        return self.animation.state.round, self._teleports

    @property
    def ready(self) -> bool:
        return self.animation.beat is None

    def pace(self) -> float:
        return _PACE

    def tick(self, seconds: float) -> None:
        self.animation.tick(seconds)
        self._framing.tick(seconds)

    def wake(self) -> float | None:
        return 0 if self._framing.gliding else self.animation.wake()

    def covered(self) -> None:
        self.animation.settle()

    def menu(self) -> Sequence[Block]:
        if self._puzzle:
            return [
                Button("Start this puzzle again", self.services.start_again, "a"),
                Button("Another puzzle", partial(puzzle_picker.choose, self.services), "p"),
            ]
        return [Button("New game with other bombs", partial(help.choose_bombs, self.services), "b")]

    # Input

    def keys(self) -> Keys:
        preset = self.services.preset
        return {**commands.KEYS.table(preset), **commands.run_keys(preset)}

    def command(self, line: str) -> None:
        self.act(words.read(line))

    def act(self, action: Action) -> None:
        match action:
            case commands.SAFE_CELLS.action:
                self.services.remember("overlay", not self.services.setting("overlay"))
            case commands.ZOOM.action:
                self._other_zoom = not self._other_zoom
                if not self._puzzle:
                    self.services.remember("zoom", self._other_zoom)
            case commands.PREVIEW.action:
                self._shown = ""
                dialogs.switch_previews(self.services)
            case ("peek", move):
                self.game.rules.read(self.game.state, move)  # raises if the move is illegal
                self.services.say(words.forecast(foreseen(self.game.state, move)))
            case ("tell", what):
                for line in words.survey(self.game.state, what):
                    self.services.say(line)
            case _:
                self.animation.skip()
                if self.ready and not self.game.over:
                    self._obey(action)

    def _obey(self, action: Action) -> None:
        match action:
            case ("point", (column, row)):
                target = self._corner[0] + column, self._corner[1] + row
                self._move(directions.towards(self.game.state.man_spot, target))
            case ("move", move):
                self._move(move)
            case ("run", move):
                self._repeat(move)
            case commands.START_AGAIN.action if not self._puzzle:
                raise FloppyboxError("only a puzzle can be started again")
            case commands.START_AGAIN.action if self.game.history:
                self.services.start_again()

    def _move(self, move: str) -> None:
        self._check(move, guarded=self.services.setting("guard"))
        previews = self.services.setting("preview") and not self.services.words_only
        seen = move in (self._shown, self._pointed) and not self.services.repeating
        if move == LAST_STAND and not view.doomed(self.game.state):
            dialogs.ask_about_last_stand(self.services, partial(self.match.play, LAST_STAND))
        elif previews and move in DIRECTIONS and not seen:
            self._shown = move
            self.services.say(words.forecast(foreseen(self.game.state, move)))
        else:
            self.match.play(move)

    def _check(self, move: str, guarded: bool) -> None:
        """Raise if a move is illegal or, when `guarded`, fatal or wasted."""
        state = self.game.state
        self._threats = ()
        if move != self._shown:
            self._shown = ""
        try:
            self.game.rules.read(state, move)  # raises if the move is illegal
            if guarded and move in DIRECTIONS and move not in safety.safe_moves(state):
                self._threats = field.spots(state.robots & AROUND[STEPS[state.man][move]])
                raise IllegalMove(words.refusal(state, move, self._threats))
            if guarded and move == BOMB and not view.bomb_would_hit(state):
                raise IllegalMove("no robot is next to you, so the bomb would be wasted")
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

    # Output

    def _view(self) -> view.View:
        return view.View(
            game=self.game,
            animation=self.animation,
            framing=self._framing,
            preset=self.services.preset,
            best=self._best,
            par=self._par,
            spectating=self.match.spectating,
            overlay=self.services.setting("overlay"),
            other_zoom=self._other_zoom,
            hint=self._plan[:1] if self.ready else "",
            threats=self._threats,
            previews=self.services.setting("preview"),
            shown=self._shown,
        )

    def picture(self, p: Picture, box: Box) -> None:
        self._corner, self._pointed = picture.draw(p, box, self._view())

    def cells(self, grid: Grid) -> None:
        self._corner = (0, 0)
        cells.draw(grid, self._view())

    def words(self) -> list[str]:
        lines = words.situation(self.game, self._par)
        if self._plan:
            lines.append(f"The way: {words.route(self._plan)}.")
        return lines

    def prompt(self) -> str:
        return words.prompt(self.game)
