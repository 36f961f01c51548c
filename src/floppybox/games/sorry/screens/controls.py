"""Turns keys, clicks and typed lines into the answers that make a move."""

from collections.abc import Hashable, Sequence

from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Step
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import cells, result, sentences, settings, words
from floppybox.games.sorry.screens.choosing import Choosing
from floppybox.games.sorry.screens.commands import BACK, SHOW_HAND, SKIP, TURN_CARD
from floppybox.games.sorry.screens.picture import layout
from floppybox.games.sorry.screens.turns import Turns
from floppybox.games.sorry.screens.view import View
from floppybox.kit.commands import LEAVE
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import ANY_KEY, Action, Keys
from floppybox.ui.picture import Picture

_SPECTATORS_PACE = 0.35  # in seconds

_HURRY = Action("hurry")
_KEYS = {
    **{command.key: command.action for command in (BACK, SKIP, TURN_CARD)},
    **dict.fromkeys(("left", "up"), Action("focus", -1)),
    **dict.fromkeys(("right", "down"), Action("focus", 1)),
    "right-click": BACK.action,
    "click": _HURRY,
    "q": LEAVE.action,
}


class SorryControls(Controls[State]):
    """The scene of one game of SORRY!. It takes the input, and leaves the showing to `Turns`."""

    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self.turns = Turns(services, match)

    # What the shell tells it

    def reset(self) -> None:
        self.turns.reset()

    def moved(self, step: Step[State]) -> None:
        self.turns.moved(step)

    def hinted(self, move: str) -> None:
        self.turns.point_out(move)

    def tick(self, seconds: float) -> None:
        self.turns.tick(seconds)

    def wake(self) -> float | None:
        return self.turns.wake()

    @property
    def ready(self) -> bool:
        return self.turns.animation.beat is None

    @property
    def seat_on_show(self) -> int:
        colour = self.turns.animation.face.colour
        return self.game.rules.seat(self.game.state._replace(turn=colour))

    def pace(self) -> float:
        return _SPECTATORS_PACE if self.match.spectating else 0

    # Input

    @property
    def question(self) -> Hashable:
        """None while there is nothing to answer, so that keys can hurry move after move."""
        if self.turns.asking:
            return len(self.game.history), self.turns.asking.made
        return len(self.game.history) if self.turns.awaited else None

    def keys(self) -> Keys:
        if not self.turns.asking:
            return _KEYS | {ANY_KEY: _HURRY}
        answers = enumerate(self.turns.asking.answers)
        return _KEYS | {key: Action("answer", n) for n, answer in answers for key in answer.keys}

    def act(self, action: Action) -> None:
        turns = self.turns
        if action == SKIP.action and turns.skippable:
            turns.skip()
        elif turns.asking:
            self._answer(turns.asking, action)
        elif not turns.awaited:
            turns.hurry()
        elif not self.match.veiled or action == SHOW_HAND.action:  # no stray key shows a hand
            turns.go_on()

    def _answer(self, choosing: Choosing, action: Action) -> None:
        match action:
            case ("focus", by):
                choosing.turn_focus(by)
            case ("onward", _) if choosing.focus is None:
                choosing.turn_focus(1)
            case ("onward", _) if choosing.focus is not None:
                choosing.choose(choosing.focus)
            case ("answer", number) if number < len(choosing.answers):
                choosing.choose(number)
            case ("back", _):
                choosing.take_back()
            case ("play", text):
                self._play_whole(text)
                return
        if choosing.move:
            self.turns.send(choosing.move.text)
        else:
            self.turns.follow(choosing)

    def _play_whole(self, move: str) -> None:
        try:
            self.turns.send_typed(move)
        except IllegalMove:
            # The rules would list the hand, and a refusal is spoken aloud.
            if sentences.rules_of(self.game).holds_cards:
                raise IllegalMove("that is not a move that your hand allows") from None
            raise

    def back(self) -> bool:
        choosing = self.turns.asking
        if not (choosing and choosing.begun):
            return False
        self._answer(choosing, BACK.action)
        return True

    def command(self, line: str) -> None:
        typed = line.strip().lower()
        choosing = self.turns.asking
        if typed == "board":
            self.services.say(words.BOARD)
        elif self.turns.awaited:
            self.turns.go_on()
        elif not choosing:
            raise FloppyboxError("there is no move for you to make just now")
        else:
            action = words.understand(choosing, typed)
            if action:
                self._answer(choosing, action)

    # Output

    def view(self) -> View:
        return self.turns.view()

    def picture(self, p: Picture, box: Box) -> None:
        layout.draw(p, box, self.view())

    def cells(self, grid: Grid) -> None:
        cells.draw(grid, self.view())

    def words(self) -> list[str]:
        return words.tell(self.view())

    def focus_in_words(self) -> str:
        return words.selected(self.view())

    def prompt(self) -> str:
        return words.prompt(self.view())

    def menu(self) -> Sequence[Block]:
        return [settings.choice(self.services)]

    def farewell(self) -> Sequence[Block]:
        return result.farewell(self.game)
