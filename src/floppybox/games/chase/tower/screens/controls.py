"""Turns keys, clicks and typed commands into moves in the Tower, and aims the gadgets."""

from collections.abc import Hashable, Sequence
from functools import partial

from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Step
from floppybox.games.chase.rules.field import DIRECTIONS, LAST_STAND, Spot
from floppybox.games.chase.screens import dialogs
from floppybox.games.chase.screens import sounds as chase_sounds
from floppybox.games.chase.screens.commands import PREVIEW
from floppybox.games.chase.tower.rules import gadgets, rules
from floppybox.games.chase.tower.rules.events import foreseen, happened
from floppybox.games.chase.tower.rules.gadgets import AIMED
from floppybox.games.chase.tower.rules.grid import SPOTS
from floppybox.games.chase.tower.rules.plans import TABLE
from floppybox.games.chase.tower.rules.state import OFFERED, State
from floppybox.games.chase.tower.screens import aiming, cells, offer, picture, words
from floppybox.games.chase.tower.screens.animation import Animation
from floppybox.games.chase.tower.screens.commands import KEYS
from floppybox.games.chase.tower.screens.view import View
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture

PLAN_SEPARATOR = ","  # between the moves of a plan that is pointed out

_PACE = 0.5
_OFFER_PACE = 2.5  # long enough for someone who is watching to read the offer


class TowerControls(Controls[State]):
    """The scene of a run of the Tower."""

    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self._best = services.best(TABLE) or 0
        self._pointed = ""  # the move under the mouse
        self.reset()

    # What the shell tells

    def reset(self) -> None:
        last = self.game.last
        turns = happened(last) if last else []
        self.animation = Animation(self.game.state, turns, self.services.sound, self.services.still)
        self._plan: list[str] = []  # the moves that are pointed out, one after the other
        self._begin_choice()

    def _begin_choice(self) -> None:
        """Forget all that belonged to the choice of the last move."""
        self._put_down()
        self._threats: Sequence[Spot] = ()
        self._selected = 0
        if self.game.state.offer:
            self.services.work(self.match.work_ahead(), lambda _: None)

    def _put_down(self) -> None:
        self._aimed = ""  # the gadget that has been picked up
        self._shown = ""  # the move that has been previewed, and waits to be asked for again

    def moved(self, step: Step[State]) -> None:
        self._plan = self._plan[1:] if self._plan[:1] == [step.move] else []
        self._begin_choice()
        turns = happened(step)
        self.animation.play(turns, step.after, self.services.still)
        if turns:
            self.services.say(words.narration(turns, step.after, step.move == LAST_STAND))
        else:
            self.services.say(words.arrival(step.after, rules.parts(step.move)[1]))

    def hinted(self, move: str) -> None:
        """Point out a move, or several in turn for as long as the player follows them."""
        self._put_down()
        self._plan = move.split(PLAN_SEPARATOR)
        state = self.game.state
        _, gadget = rules.parts(self._plan[0])
        if gadget in state.offer:
            self._selected = state.offer.index(gadget)

    @property
    def question(self) -> Hashable:
        """The floor, the offer and the gadgets. A step leaves it alone, so steps can come fast."""
        state = self.animation.state
        return state.floor, state.offer, state.uses, self.animation.kind == "cleared"

    @property
    def ready(self) -> bool:
        return self.animation.beat is None

    def pace(self) -> float:
        return _OFFER_PACE if self.game.state.offer else _PACE

    def tick(self, seconds: float) -> None:
        self.animation.tick(seconds)

    def wake(self) -> float | None:
        return self.animation.wake()

    def covered(self) -> None:
        self.animation.settle()

    # Input

    def keys(self) -> Keys:
        return offer.KEYS if self.game.state.offer else KEYS.table(self.services.preset)

    def back(self) -> bool:
        """Put down a gadget or a preview, if there is one."""
        in_hand = bool(self._aimed or self._shown)
        self._put_down()
        return in_hand

    def command(self, line: str) -> None:
        self.act(words.read(self.game.state, line))

    def act(self, action: Action) -> None:
        state = self.game.state
        match action:
            case PREVIEW.action:
                self._put_down()
                dialogs.switch_previews(self.services)
            case ("peek", move):
                self.game.rules.read(state, move)  # raises if the move is illegal
                self.services.say(words.forecast(foreseen(state, move)))
            case ("tell", what):
                for line in words.survey(state, what):
                    self.services.say(line)
            case _:
                self.animation.skip()
                if self.ready and not state.over:
                    self._obey_or_buzz(action)

    def _obey_or_buzz(self, action: Action) -> None:
        self._threats = ()
        try:
            self._obey(action)
        except IllegalMove:
            if not self.services.repeating:
                self.services.sound(chase_sounds.REFUSED)
            raise

    def _obey(self, action: Action) -> None:
        state = self.game.state
        match action:
            case ("select", by):
                self._selected = (self._selected + by) % OFFERED
            case ("take", place) if state.offer:
                gadget = state.offer[self._selected if place is None else place]
                self.match.play(f"{rules.TAKE} {gadget}")
            case ("aim", gadget) if not self.services.repeating:
                self._aim(gadget)
            case ("play", move):
                self._move(move)
            case ("move" | "point", _):
                move = aiming.meant(state, self._aimed, action)
                if move:
                    self._move(move)
                else:
                    self._put_down()

    def _aim(self, gadget: str) -> None:
        """Pick a gadget up. Asking again uses one that needs no direction, and drops any other."""
        state = self.game.state
        if gadget == self._aimed:
            if gadget in AIMED:
                self._put_down()
            else:
                self._move(gadget)
            return
        self._put_down()
        if state.offer:
            raise IllegalMove("take one of the gadgets on offer first")
        if gadget not in state.gadgets:
            raise IllegalMove(f"you have no {gadget}")
        if not aiming.choices(state, gadget):
            raise IllegalMove(gadgets.OBJECTIONS[gadget])
        self._aimed = gadget
        if gadget not in AIMED:
            self._shown = gadget
        self.services.say(words.aim_in_words(state, gadget))

    def _move(self, move: str) -> None:
        state = self.game.state
        seen = move in (self._shown, self._pointed) and not self.services.repeating
        if move in DIRECTIONS or move == LAST_STAND:
            self._put_down()
        self.game.rules.read(state, move)  # raises if the move is illegal
        if state.offer:
            self.match.play(move)
        elif move == LAST_STAND:
            self._last_stand()
        else:
            self._guard(move)
            if self.services.setting("preview") and not (seen or self.services.words_only):
                self._shown = move
                self.services.say(words.forecast(foreseen(state, move)))
            else:
                self.match.play(move)

    def _guard(self, move: str) -> None:
        """Refuse a fatal move, and mark the robots that make it so."""
        turn = foreseen(self.game.state, move)
        if turn.after.dead and self.services.setting("guard"):
            self._threats = [SPOTS[cell] for cell in words.threats(turn)]
            raise IllegalMove(words.refusal(turn))

    def _last_stand(self) -> None:
        state = self.game.state
        stand = partial(self.match.play, LAST_STAND)
        if aiming.doomed(state) or aiming.trapped(state):
            stand()
        else:
            dialogs.ask_about_last_stand(self.services, stand)

    # Output

    def _view(self) -> View:
        return View(
            game=self.game,
            animation=self.animation,
            preset=self.services.preset,
            best=self._best,
            spectating=self.match.spectating,
            hint=self._plan[0] if self._plan and self.ready else "",
            threats=self._threats,
            previews=self.services.setting("preview"),
            shown=self._shown,
            aimed=self._aimed,
            selected=self._selected,
        )

    def picture(self, p: Picture, box: Box) -> None:
        self._pointed = picture.draw(p, box, self._view())

    def cells(self, grid: Grid) -> None:
        cells.draw(grid, self._view())

    def words(self) -> list[str]:
        lines = words.situation(self.game.state)
        if self._plan:
            lines.append(f"The way: {words.route(self._plan)}.")
        return lines

    def focus_in_words(self) -> str:
        """Name the gadget on offer that is selected."""
        state = self.game.state
        return offer.described(state, self._selected) if state.offer else ""

    def prompt(self) -> str:
        return words.prompt(self.game.state)
