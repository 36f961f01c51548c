"""Plays CMAZE in real time: it runs the clock, reads the keys and rings the bell."""

from collections.abc import Sequence
from functools import cache, partial

from floppybox.engine.game import Step
from floppybox.games.cmaze.rules import scoring
from floppybox.games.cmaze.rules.ball import trapped
from floppybox.games.cmaze.rules.compass import KEY_FOR, STEERING
from floppybox.games.cmaze.rules.maze import COLS, ROWS
from floppybox.games.cmaze.rules.rules import STOP, State, rules_in
from floppybox.games.cmaze.screens import cells, commands, ghost, maze_list, picture, sounds, words
from floppybox.games.cmaze.screens.animation import Animation
from floppybox.games.cmaze.screens.chooser import other_mazes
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
from floppybox.games.cmaze.screens.won import Medals
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block
from floppybox.ui.commands import Command
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys, direction_keys, direction_labels, look_up
from floppybox.ui.picture import Picture

USUAL_WAKE = "*"

_LONGEST_STRIDE = 1.0  # after a longer stall the ball does not race to catch up
_ROUNDING = 1e-9


@cache
def _keys(preset: str) -> Keys:
    """Return a game's keys. The vi preset's full stop steers nowhere, so it stays a dial."""
    return (
        {key: Action("steer", digit) for key, digit in direction_keys(preset).items()}
        | {name: Action("arrow", name) for name in ARROWS}
        | {command.key: command.action for command in commands.WITH_OWN_KEYS}
        | {",": commands.CALMER.action, ".": commands.WILDER.action}
        | {"p": commands.PAUSE.action, "enter": commands.PAUSE.action}
    )


def _pad_key(action: Action | None) -> str | None:
    """Return the key for a press on the screen's pad, or None for any other action."""
    match action:
        case ("pad", (across, down)):
            return KEY_FOR.get((down - 1, across - 1))
    return None


class CmazeControls(Controls[State]):
    """The scene of one game of CMAZE."""

    title = "CMAZE"

    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self._statistics = services.recall("statistics") is True
        # Both are read from files, so they are kept, by speed.
        self._bests: dict[int, int | None] = {}
        self._ghosts: dict[int, Ghost | None] = {}
        self.reset()

    def reset(self) -> None:
        self.rules = rules_in(self.game)
        self.animation = Animation(self.game, self.rules.maze)
        self._name = scoring.name_of(self.game).title
        self.medals = Medals(self.services, self.match)
        self._hint: str | None = None
        self._owed = 0.0  # the part of a tick that has passed
        self.steering = Steering(self.rules)
        self._pause()

    def _ghost(self) -> Ghost | None:
        """Return the ghost that the settings ask for at this moment."""
        if self.match.spectating or self.rules.ticks > ghost.LONGEST:
            return None
        if not self.services.setting("ghost"):
            return None
        speed = self._slowest
        if speed not in self._ghosts:
            self._ghosts[speed] = self._load_ghost(speed)
        return self._ghosts[speed]

    def _load_ghost(self, speed: int) -> Ghost | None:
        """Replay a challenger's game, or else in Sweep the player's best at this speed."""
        rival = self.services.rival()
        if rival:
            return Ghost.of(rival, rival.players[0].name or "a friend")
        if not self.rules.sweep:
            return None
        best = self.services.best_game(scoring.table_of(self.game, speed))
        return Ghost.of(best) if best else None

    def covered(self) -> None:
        self._pause()

    def _pause(self) -> None:
        self._rolling = False
        self.steering.let_go()

    def hinted(self, move: str) -> None:
        self._pause()
        self._hint = move

    @property
    def speed(self) -> int:
        """Ticks a second. A replay goes at the speed at which it was played."""
        if self.match.spectating:
            return scoring.speed_of(self.game) or scoring.NORMAL_SPEED
        return int(self.services.setting("speed"))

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
        if self._rolling:
            return "rolling"
        return "paused" if self.game.history else "ready"

    @property
    def _hidden(self) -> bool:
        """Whether the maze is covered, so that a pause gives no time to plan."""
        return bool(self.rules.colours) and self.phase == "paused" and self._hint is None

    @property
    def _offered(self) -> tuple[Command, ...]:
        """The commands that only some games have. A daily game has only one try."""
        offered: list[Command] = []
        if not self.rules.sweep:
            offered += [commands.CALMER, commands.WILDER]
        if self.match.trial:
            offered.append(commands.TO_EDITOR)
        elif self.rules.sweep and not self.match.spectating and "daily" not in self.game.tags:
            offered.append(commands.AGAIN)
        return tuple(offered)

    def pace(self) -> float:
        return 1 / self.speed

    @property
    def ready(self) -> bool:
        return not self.animation.ending

    def keys(self) -> Keys:
        return _keys(self.services.preset)

    def act(self, action: Action) -> None:
        if action == commands.STATISTICS.action:
            self._statistics = not self._statistics
            self.services.remember("statistics", self._statistics)
        elif action == commands.AGAIN.action:
            self._try_again()
        elif action == commands.TO_EDITOR.action:
            self.back()
        elif self.phase not in ("over", "watched"):
            self._direct(action)

    def _try_again(self) -> None:
        if commands.AGAIN not in self._offered or not self.game.history or self.services.repeating:
            return
        earned = self.medals.earned_by(self.game.state.score)
        if earned and earned == self.medals.kept and not self.game.over:
            self._play(STOP)  # so that the score behind the medal enters the table
        self.services.start_again()

    def _direct(self, action: Action) -> None:
        """Do what steers, pauses or ends a game that the player has in hand."""
        match action:
            case ("stop", _):
                self._end()
            case ("pause", _) if not self.services.repeating:
                if self._rolling:
                    self._pause()
                else:
                    self._roll()
            case ("dial", _) if self.rules.sweep:
                self.services.notify("In Sweep, randomness stays at 1.")
            case ("dial", key):
                self.steering.dial(self.game.state, key)
            case ("aim" | "aim roughly", _):
                if not self._hidden:
                    self._aim(action)
                self._roll()
            case ("pad", _):
                key = _pad_key(action)
                if key:
                    self.steering.turn(key)
                    self._roll()
            case ("arrow", name):
                self._steer(arrows_key([name, *self.services.held]) or arrows_key([name]))
            case ("steer", digit):
                self._steer(digit)

    def _end(self) -> None:
        """End the game now. A daily maze has only one try, so there the player is asked first."""
        if "daily" not in self.game.tags:
            self._play(STOP)
            return
        text = "It has only one try, and your score so far will be your result for the day."
        self.services.confirm("End the daily maze?", text, "End it", partial(self._play, STOP))

    def _aim(self, action: Action | None) -> None:
        match action:
            case ("aim" | "aim roughly" as how, (across, down)):
                row, col = ROWS[0] + down, COLS[0] + across
                slack = CLOSE if how == "aim" else ROUGH
                self.steering.head_for(goal_near(self.rules.maze, self.game.state, row, col, slack))

    def _steer(self, key: str | None) -> None:
        # If the host reports held keys, they steer already, so ignore their auto-repeat. It would
        # drive the ball into a wall.
        if key in STEERING and not (self.services.repeating and self.services.held):
            self.steering.turn(key)
        self._roll()

    def _roll(self) -> None:
        """Set the ball rolling. For a listener it moves one step, and then waits again."""
        self._hint = None
        self._rolling = not self.services.listening
        if self.services.listening:
            self._play(self.steering.next_move(self.game.state, None))

    def _held_key(self) -> str | None:
        """Return the direction of the keys, or of the pad's button, that are down."""
        held = self.services.held
        actions = (look_up(self.keys(), name) for name in held)
        digits = [a.value for a in actions if a and a.name == "steer" and a.value in STEERING]
        if len(digits) == 1:
            return str(digits[0])
        return arrows_key(held) or _pad_key(self.services.pressing)

    def tick(self, seconds: float) -> None:
        self.medals.work()
        self.animation.advance(seconds, self.speed)
        if self.phase != "rolling" or self.medals.pending:  # the clock waits for the medals' scores
            return
        self._owed += min(seconds, _LONGEST_STRIDE) * self.speed
        while self._owed >= 1 - _ROUNDING and self.phase == "rolling":
            self._owed = max(self._owed - 1, 0)
            if self.steering.pointing and not self.steering.goal:
                self._aim(self.services.pressing)
            self._play(self.steering.next_move(self.game.state, self._held_key()))
            self.animation.progress = min(self._owed, 1)

    def wake(self) -> float | None:
        rolling = self.phase == "rolling"
        glides = not (self.services.listening or self.services.draws_cells)
        if self.medals.pending or (glides and (rolling or self.animation.moving)):
            return 0
        if rolling:
            return (1 - self._owed) / self.speed
        return self.animation.ending or None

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
        """Sound and tell a hit, and keep any medal that it lights."""
        self.services.say(words.hit(after, swept))
        medal = self.medals.earned_by(after.score)
        if medal and medal != self.medals.earned_by(before.score):
            self.medals.keep(medal)
            self.services.say(f"That earns {medal.word}.")
            self.services.sound(sounds.MEDAL)
            self.animation.announce(f"{medal.word.title()}!")
        elif swept:
            self.services.sound(sounds.SWEPT)
            self.animation.announce("All clear!")
        elif self.rules.colours:
            self.services.sound(sounds.run_bell(after.run.points))
        elif self.rules.sweep:
            share = before.dark.bit_count() / len(self.rules.maze.targets)
            self.services.sound(sounds.rising_bell(share))
        else:
            self.services.sound(sounds.BELL)

    def menu(self) -> Sequence[Block]:
        if self.match.trial:
            return []
        return other_mazes(self.services, self.game)

    def back(self) -> bool:
        """Go straight back to the editor, if this is a trial."""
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
            colours=self.rules.colours,
            state=state,
            animation=self.animation,
            phase=self.phase,
            title=self._name,
            sweep=self.rules.sweep,
            speed=self.speed,
            best=self._best(),
            ghost=self._ghost(),
            offered=self._offered,
            randomness=state.randomness if dialled is None else dialled,
            medals=self.medals,
            wake=self.game.tags.get("wake", USUAL_WAKE)[:1],
            lasting=self.services.setting("wake") == "stays",
            shows_statistics=self._statistics,
            hidden=self._hidden,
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
        return words.prompt(self._offered) if self.match.persons_turn else ""

    def command(self, line: str) -> None:
        text = line.strip().lower()
        command = words.TYPED.get(text)
        if text == words.MAP:
            for row in cells.plain_rows(self.rules.maze, self.game.state, self.rules.colours):
                self.services.say(row)
        elif command and command in (commands.STATISTICS, *self._offered):
            self.act(command.action)
        else:
            for move in words.moves_for(text, self.game):
                if move == STOP:
                    self._end()
                    break
                self._play(move)
