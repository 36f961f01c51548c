"""Gathers all that the picture and the terminal both show of a run of the Tower."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import Spot
from floppybox.games.chase.screens.commands import LAST_STAND
from floppybox.games.chase.screens.panel import SCORE, Banner, Offer
from floppybox.games.chase.tower.rules import gadgets, grid, rules
from floppybox.games.chase.tower.rules.events import Turn, foreseen
from floppybox.games.chase.tower.rules.gadgets import AIMED, GADGETS, TELEPORT
from floppybox.games.chase.tower.rules.grid import Cell
from floppybox.games.chase.tower.rules.plans import (
    PLANS,
    POINTS_PER_SPARE_USE,
    TOP_FLOOR,
    WIN_POINTS,
)
from floppybox.games.chase.tower.rules.robots import CHARGER, KINDS, LETTERS, Layout
from floppybox.games.chase.tower.rules.state import State
from floppybox.games.chase.tower.screens import aiming
from floppybox.games.chase.tower.screens.animation import Animation
from floppybox.games.chase.tower.screens.commands import (
    ABOUT_GADGET,
    ABOUT_ROBOT,
    ABOUT_SLEEPER,
    GADGET_COMMANDS,
    KEYS,
)
from floppybox.ui.commands import Command
from floppybox.ui.input import Action
from floppybox.ui.stats import Stat


class Acquaintance(NamedTuple):
    """A kind of robot, or a sleeper, as the player is introduced to it."""

    kind: str
    asleep: bool
    about: str
    floor: int  # on which it first appears


def _first_floor_with(mark: str) -> int:
    return next(floor for floor, plan in PLANS.items() if mark in plan.contents)


def _cast() -> list[Acquaintance]:
    cast = [Acquaintance(KINDS[0], True, ABOUT_SLEEPER, _first_floor_with("/"))]
    for kind in KINDS:
        cast.append(Acquaintance(kind, False, ABOUT_ROBOT[kind], _first_floor_with(LETTERS[kind])))
    return sorted(cast, key=lambda each: each.floor)


CAST = _cast()


def newcomer(floor: int) -> Acquaintance | None:
    """Return whoever first appears on a floor."""
    return next((each for each in CAST if each.floor == floor), None)


def coming_up(floor: int) -> str:
    """Say what a floor that has not been dealt yet will hold."""
    contents = PLANS[floor].contents
    robots = len([letter for letter in contents if letter.isalpha()])
    waves = counted(len(contents.split("/")), "wave")
    name = "The top floor" if floor == TOP_FLOOR else f"Floor {floor}"
    return f"{name} has {robots} robots, in {waves}."


def charge_lines(layout: Layout) -> list[tuple[Cell, list[Cell]]]:
    """Return each charger that is awake, with the cells along each of its four lines.

    A line ends before a hole or a sleeper, where a charge would end in a crash.
    """
    _, robots, holes = layout
    obstacles = holes | {cell for cell, _, sleep in robots if sleep}
    lines = []
    for start, kind, sleep in robots:
        if kind != CHARGER or sleep:
            continue
        for direction in "2468":
            cells = []
            for cell in grid.ray(start, direction):
                if cell in obstacles:
                    break
                cells.append(cell)
            if cells:
                lines.append((start, cells))
    return lines


@dataclass(frozen=True)
class View:
    """One frame's worth of a run, and of what the player is in the middle of choosing."""

    game: GameView[State]
    animation: Animation
    preset: str
    best: int  # the table's top score
    spectating: bool
    hint: str  # the move that is pointed out
    threats: Sequence[Spot]  # the robots for whose sake the guard has just refused a move
    previews: bool  # whether a move is shown first, and made when it is asked for again
    shown: str  # the move that is being shown so
    aimed: str  # the gadget that has been picked up, and not yet used
    selected: int  # which gadget on offer has the focus

    @property
    def state(self) -> State:
        """The state on the screen, which may be behind the game's."""
        return self.animation.state

    @property
    def at_rest(self) -> bool:
        """Whether a floor is in play, and nothing on it is moving."""
        return self.animation.beat is None and aiming.in_play(self.state)

    @property
    def choosing(self) -> bool:
        """Whether the gadgets on offer are on the screen."""
        return self.animation.beat is None and bool(self.state.offer)

    @property
    def landing(self) -> Cell | None:
        """The cell that is marked for a teleport."""
        if self.at_rest and TELEPORT in self.state.gadgets:
            return gadgets.landing(self.state.layout)
        return None

    @property
    def safe_directions(self) -> list[str]:
        """The digits of the safe steps, or of the safe uses of a gadget that is being aimed."""
        gadget = self.aimed if self.aimed in AIMED else ""
        return [aiming.direction_of(move) for move in aiming.safe_moves(self.state, gadget)]

    @property
    def marked_directions(self) -> list[str]:
        """The digits of the moves that are hinted or previewed, if the pad would make them."""
        digits = []
        for move in (self.hint, self.shown):
            digit = aiming.direction_of(move)
            if digit and aiming.meant(self.state, self.aimed, Action("move", digit)) == move:
                digits.append(digit)
        return digits

    @property
    def hinted_cell(self) -> Cell | None:
        """The cell that the hinted move leads to or digs."""
        verb, _ = rules.parts(self.hint)
        return aiming.choices(self.state, verb if verb in GADGETS else "").get(self.hint)

    def key(self, command: Command) -> str:
        """Return a command's key under the player's preset."""
        return KEYS.key(command, self.preset)

    def preview(self, move: str) -> Turn | None:
        """Return what a step or a gadget would do, if it is legal."""
        if self.spectating or not self.at_rest or move in ("", field.LAST_STAND):
            return None
        return None if rules.objection(self.state, move) else foreseen(self.state, move)

    def stats(self) -> list[Stat]:
        """Return the figures that stand beside the field. The best score comes last."""
        state = self.state
        best = self.best if self.game.assisted else max(self.best, state.score)
        return [
            Stat("floor", "Floor", f"{state.floor}/{TOP_FLOOR}"),
            Stat("robots", "Robots", str(len(self.animation.layout[1]))),
            Stat(SCORE, "Score", f"{state.score:,}"),
            Stat("best", "Best", f"{best:,}"),
        ]

    def gadget_offers(self) -> list[Offer]:
        """Return a button for each of the six gadgets, held or not."""
        state = self.state
        lit = self.aimed or rules.parts(self.hint)[0]
        offers = []
        for gadget, command in GADGET_COMMANDS.items():
            uses = state.gadgets.get(gadget, 0)
            offer = Offer(command, self.key(command), usable=False)
            if uses:
                usable = not aiming.in_play(state) or bool(aiming.safe_moves(state, gadget))
                offer = Offer(command, offer.key, f"{uses} left", f"×{uses}", usable, gadget == lit)
            offers.append(offer)
        return offers

    def last_stand(self) -> Offer:
        """Return the button for a last stand."""
        state = self.state
        urged = self.at_rest and not self.aimed and aiming.doomed(state)
        usable = aiming.in_play(state)
        return Offer(LAST_STAND, self.key(LAST_STAND), "to the end", usable=usable, urged=urged)

    def alert(self) -> str:
        """Return what the player must know just now, if anything."""
        if self.state.dead:
            return "Caught!"
        if self.spectating or self.aimed or not self.at_rest:
            return ""
        if aiming.trapped(self.state):
            return "There is no way out. Make your last stand."
        return "No step is safe. Use a gadget!" if aiming.cornered(self.state) else ""

    def advice(self) -> str:
        """Return a line about the move in hand, or an empty string if there is nothing to say."""
        if self.spectating or not self.at_rest:
            return ""
        if self.aimed in AIMED and not self.shown:
            return f"{ABOUT_GADGET[self.aimed]} Pick a cell."
        if self.aimed and self.aimed not in AIMED:
            return f"{ABOUT_GADGET[self.aimed]} Once more to do it."
        turn = self.preview(self.shown)
        if turn:
            points = turn.after.score - turn.before.score
            crashes = counted(points, "robot") if points else "No robot"
            return f"{crashes} would be wrecked. Once more to do it."
        if aiming.doomed(self.state):
            return "Every robot is doomed: make your last stand."
        return ""

    def explains_landing(self) -> bool:
        """Return whether to explain the teleport's mark: on floor 1, after the first crash."""
        return self.state.floor == 1 and self.state.score > 0 and self.landing is not None

    def banner(self) -> Banner | None:
        """Return the message over a cleared floor, while one is on show."""
        state = self.state
        if self.animation.kind == "cleared":
            return Banner(f"Floor {state.floor} cleared", f"{TOP_FLOOR - state.floor} to go")
        if self.animation.kind == "won":
            spare = POINTS_PER_SPARE_USE * sum(state.uses)
            return Banner("The Tower is yours!", f"{WIN_POINTS} points, and {spare} for gadgets")
        return None
