"""A game of CMAZE in real time: the clock, the keys and the bell."""

from collections.abc import Sequence
from functools import cache

from floppybox.engine.game import Step
from floppybox.games.cmaze.rules import bundled, scoring
from floppybox.games.cmaze.rules.ball import trapped
from floppybox.games.cmaze.rules.compass import KEY_FOR, STEERING
from floppybox.games.cmaze.rules.maze import COLS, ROWS
from floppybox.games.cmaze.rules.rules import CALMER, STOP, WILDER, State, rules_in
from floppybox.games.cmaze.screens import cells, ghost, maze_list, picture, sounds, words
from floppybox.games.cmaze.screens.animation import Animation
from floppybox.games.cmaze.screens.chooser import choose_maze
from floppybox.games.cmaze.screens.editor.scene import keep_and_edit
from floppybox.games.cmaze.screens.ghost import Ghost
from floppybox.games.cmaze.screens.steering import (
    ARROWS,
    CLOSE,
    ROUGH,
    Steering,
    arrows_key,
    goal_near,
)
from floppybox.games.cmaze.screens.view import Phase, View
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys, direction_keys, direction_labels, look_up
from floppybox.ui.picture import Picture

USUAL_WAKE = "*"


_LONGEST_STRIDE = 1.0  # after a longer stall the ball does not race to catch up
_ROUNDING = 1e-9


@cache
def _keys(preset: str) -> Keys:
    return (
        {key: Action("steer", digit) for key, digit in direction_keys(preset).items()}
        | {name: Action("arrow", name) for name in ARROWS}
        | {key: Action("dial", CALMER) for key in "<,"}
        | {key: Action("dial", WILDER) for key in ">."}
        | {key: Action("pause") for key in ("space", "p", "enter")}
        | {"0": Action("statistics"), "x": Action("stop"), "a": Action("again")}
    )


def _pad_key(action: Action | None) -> str | None:
    match action:
        case ("pad", (across, down)):
            return KEY_FOR.get((down - 1, across - 1))
    return None


class CmazeControls(Controls[State]):
    title = "CMAZE"

    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self._statistics = services.recall("statistics") is True
        self._bests: dict[int, int | None] = {}
        self.reset()

    def reset(self) -> None:
        self.rules = rules_in(self.game)
        self.animation = Animation(self.game, self.rules.maze)
        self._name = scoring.title_of(self.rules.maze, scoring.label_of(self.game))
        self._medals = scoring.medals_of(self.game)
        self._hint: str | None = None
        self._owed = 0.0  # the part of a tick that has passed
        self._ghost = self._best_run()
        self.steering = Steering(self.rules)
        self.covered()

    def _best_run(self) -> Ghost | None:
        racing = self.rules.sweep and self.match.persons_turn and self.rules.ticks <= ghost.LONGEST
        if not (racing and self.services.setting("ghost")):
            return None
        best = self.services.best_game(scoring.table_of(self.game, self._slowest))
        return Ghost.of(best) if best else None

    def covered(self) -> None:
        self._rolling = False
        self.steering.let_go()

    def hinted(self, move: str) -> None:
        self.covered()
        self._hint = move

    @property
    def speed(self) -> int:
        """Ticks a second. A replay goes at the speed at which it was played."""
        speed = (
            scoring.speed_of(self.game) if self.match.spectating else self.services.setting("speed")
        )
        return speed or scoring.NORMAL_SPEED

    @property
    def _slowest(self) -> int:
        """The speed that the game would count at, after another move."""
        return scoring.speed_with(self.game, maze_list.speed_at(self.services))

    @property
    def phase(self) -> Phase:
        if self.game.over:
            return "over"
        if not self.match.persons_turn:
            return "watched"
        return "rolling" if self._rolling else "paused" if self.game.history else "ready"

    @property
    def _may_retry(self) -> bool:
        """A day's game has only one try."""
        ordinary = not (self.match.spectating or self.match.trial or "daily" in self.game.tags)
        return self.rules.sweep and ordinary

    def pace(self) -> float:
        return 1 / self.speed

    @property
    def ready(self) -> bool:
        return not self.animation.ending

    def keys(self) -> Keys:
        return _keys(self.services.preset)

    def act(self, action: Action) -> None:
        if action.name == "statistics":
            self._statistics = not self._statistics
            self.services.remember("statistics", self._statistics)
        elif action.name == "again":
            if self._may_retry and self.game.history and not self.services.repeating:
                self.services.start_again()
        elif self.phase not in ("over", "watched"):
            self._direct(action)

    def _direct(self, action: Action) -> None:
        match action:
            case ("stop", _):
                self._play(STOP)
            case ("pause", _) if not self.services.repeating:
                (self.covered if self._rolling else self._roll)()
            case ("dial", _) if self.rules.sweep:
                self.services.notify("In Sweep, randomness stays at 1.")
            case ("dial", key):
                self.steering.dial(self.game.state, key)
            case ("aim" | "aim roughly", _):
                self._aim(action)
                self._roll()
            case ("pad", _) if key := _pad_key(action):
                self.steering.turn(key)
                self._roll()
            case ("arrow", name):
                self._steer(arrows_key([name, *self.services.held]) or arrows_key([name]))
            case ("steer", digit):
                self._steer(digit)

    def _aim(self, action: Action | None) -> None:
        match action:
            case ("aim" | "aim roughly" as how, (across, down)):
                row, col, slack = ROWS[0] + down, COLS[0] + across, CLOSE if how == "aim" else ROUGH
                self.steering.head_for(goal_near(self.rules.maze, self.game.state, row, col, slack))

    def _steer(self, key: str | None) -> None:
        # Where holds are known they steer by themselves, and a repeat must not bore into a wall.
        if key in STEERING and not (self.services.repeating and self.services.held):
            self.steering.turn(key)
        self._roll()

    def _roll(self) -> None:
        self._hint = None
        self._rolling = not self.services.words_only

    def _held_key(self) -> str | None:
        held = self.services.held
        actions = (look_up(self.keys(), name) for name in held)
        digits = [a.value for a in actions if a and a.name == "steer" and a.value in STEERING]
        return (
            digits[0] if len(digits) == 1 else arrows_key(held) or _pad_key(self.services.pressing)
        )

    def tick(self, seconds: float) -> None:
        self.animation.advance(seconds, self.speed)
        if self.phase != "rolling":
            return
        self._owed += min(seconds, _LONGEST_STRIDE) * self.speed
        while self._owed >= 1 - _ROUNDING and self.phase == "rolling":
            self._owed = max(self._owed - 1, 0)
            if self.steering.pointing and not self.steering.goal:
                self._aim(self.services.pressing)
            self._play(self.steering.next_move(self.game.state, self._held_key()))
            self.animation.progress = min(self._owed, 1)

    def wake(self) -> float | None:
        rolling, moving = self.phase == "rolling", self.animation.moving
        if not (self.services.words_only or self.services.draws_cells):
            return 0 if rolling or moving else self.animation.ending or None
        return (1 - self._owed) / self.speed if rolling else self.animation.ending or None

    def _play(self, move: str) -> None:
        self.match.tag("speed", str(self._slowest))
        self.match.play(move)

    def moved(self, step: Step[State]) -> None:
        before, after = step.before, step.after
        if step.move == STOP:
            return
        self._hint = None
        rang = after.score > before.score
        swept = rang and self.rules.sweep and not after.dark
        self.animation.moved(step, swept, self.game.over)
        self.steering.moved(before, after)
        if rang:
            self._ring(before, after, swept)
        elif after.cell != after.drawn and not self.animation.buried:
            self.services.sound(sounds.KNOCK)
        if self.game.over:
            self.services.sound(sounds.TIME_UP)

    def _ring(self, before: State, after: State, swept: bool) -> None:
        medal = bundled.medal_for(self._medals, after.score)
        self.services.say(words.hit(after, swept))
        if medal and medal != bundled.medal_for(self._medals, before.score):
            self.services.say(f"That earns {medal}.")
            self.services.sound(sounds.MEDAL)
            self.animation.announce(f"{medal.title()}!")
        elif swept:
            self.services.sound(sounds.SWEPT)
            self.animation.announce("All clear!")
        elif self.rules.sweep:
            share = before.dark.bit_count() / len(self.rules.maze.targets)
            self.services.sound(sounds.rising_bell(share))
        else:
            self.services.sound(sounds.BELL)

    def menu(self) -> Sequence[Block]:
        if self.match.trial:
            return []
        options = maze_list.options_of(self.game)
        choose = Button("Other mazes", lambda: choose_maze(self.services, options), "m")
        return [choose, *keep_and_edit(self.services, self.game)]

    def back(self) -> bool:
        """From a trial, Esc leads straight back to the editor."""
        if self.match.trial:
            self.services.leave()
        return self.match.trial

    def _best(self) -> int | None:
        if self.match.spectating:
            return None
        speed = self._slowest
        if speed not in self._bests:
            self._bests[speed] = self.services.best(scoring.table_of(self.game, speed))
        return self._bests[speed]

    def view(self) -> View:
        state, maze = self.game.state, self.rules.maze
        dialled = self.steering.randomness
        stuck = self.rules.sweep and self.animation.buried
        return View(
            maze=maze,
            state=state,
            animation=self.animation,
            phase=self.phase,
            title=self._name,
            sweep=self.rules.sweep,
            speed=self.speed,
            best=self._best(),
            ghost=self._ghost if self.services.setting("ghost") else None,
            may_retry=self._may_retry,
            randomness=state.randomness if dialled is None else dialled,
            medals=self._medals,
            wake=self.game.tags.get("wake", USUAL_WAKE)[:1],
            lasting=self.services.setting("wake") == "stays",
            statistics=self._statistics,
            trapped=stuck and trapped(maze, state.cell, state.drow, state.dcol),
            goal=self.steering.goal,
            hint=self._hint,
            keys=direction_labels(self.services.preset),
            still=self.services.still,
        )

    def picture(self, p: Picture, box: Box) -> None:
        picture.draw(p, box, self.view())

    def cells(self, grid: Grid) -> None:
        cells.draw(grid, self.view())

    def words(self) -> list[str]:
        return words.tell(self.view())

    def prompt(self) -> str:
        return words.prompt(self.rules.sweep, self._may_retry) if self.match.persons_turn else ""

    def command(self, line: str) -> None:
        if line.strip().lower() == words.MAP:
            for row in cells.plain_rows(self.rules.maze, self.game.state):
                self.services.say(row)
        elif line.strip().lower() in words.STATISTICS_WORDS:
            self.act(Action("statistics"))
        elif line.strip().lower() in words.AGAIN_WORDS and self._may_retry:
            self.act(Action("again"))
        else:
            for move in words.moves_for(line, self.game):
                self._play(move)
