"""Turns keys, clicks and typed lines into moves, and moves into something to watch."""

from collections.abc import Hashable, Sequence

from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Step
from floppybox.games.sorry.rules.cards import call
from floppybox.games.sorry.rules.events import Event, tell
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import cells, picture, result, sentences, settings, sounds, words
from floppybox.games.sorry.screens.animation import LOG_LENGTH, Animation, Beat, Face, beats_of
from floppybox.games.sorry.screens.choosing import Choosing
from floppybox.games.sorry.screens.view import BACK, ONWARD, SKIP, View
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import ANY_KEY, Action, Keys, shell
from floppybox.ui.picture import Picture

# In seconds.
_DRAW = 0.4
_LOOK = 0.3  # at a computer's card, before its pawn sets off
_FORCED = 0.6
_FORFEIT = 1.5
_SPECTATORS_PACE = 0.35

_HURRY = Action("hurry")
_KEYS = {
    **dict.fromkeys(("left", "up"), Action("focus", -1)),
    **dict.fromkeys(("right", "down"), Action("focus", 1)),
    **dict.fromkeys(("backspace", "right-click"), BACK),
    "enter": ONWARD,
    "click": _HURRY,
    "space": SKIP,
    "q": shell("leave"),
}


class SorryControls(Controls[State]):
    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self.rules = sentences.rules_of(match.game)
        self.animation = Animation(services.sound)
        self.reset()

    def reset(self) -> None:
        game, animation = self.game, self.animation
        self._skipped: list[Step[State]] | None = None  # a list while skipping
        animation.jump(game.state.board)
        animation.log.clear()
        for step in game.steps(len(game.history) - LOG_LENGTH):
            animation.log += sentences.entries(self.rules, step)
        animation.under = game.state.discards[-1] if game.state.discards else None
        animation.face = Face(game.state.turn, None, len(game.state.deck))
        self._take_turn()
        if self._choosing and not self._choosing.move:
            self._hurry()

    # Whose turn it is

    @property
    def _levels(self) -> dict[int, str | None]:
        seats = zip(self.rules.colours, self.game.players, strict=True)
        return {colour: player.level for colour, player in seats}

    @property
    def _people(self) -> list[int]:
        return [colour for colour, level in self._levels.items() if level is None]

    def _take_turn(self) -> None:
        """If a person is to move, turn up the card and work out what to ask."""
        state = self.game.state
        seen = self.match.persons_turn and not self.match.veiled
        self._choosing = Choosing(self.rules, state) if seen else None
        self._asked = False
        self._leg: list[Event] = []  # the part of a 7 that is already on the board
        if self.match.veiled and self._skipped is None:
            self.animation.add([self._turn_up(Face(state.turn, None, len(state.deck)), 1)])
        elif self._choosing and self._skipped is None:
            move = self._choosing.move
            card = None if self.rules.holds_cards and not move else self._choosing.card
            self.animation.add([self._turn_up(Face(state.turn, card, len(state.deck)), 1)])
            if move and move.kind == "pass":
                self.animation.add([Beat("wait", _FORFEIT, tune=sounds.NO_MOVE)])
            elif move:
                self.animation.add([Beat("wait", _FORCED)])

    def _turn_up(self, face: Face, pace: float) -> Beat:
        if face.card is None or self.services.setting("mode") == "fast":
            return Beat("wait", 0, face=face)
        return Beat("draw", _DRAW * pace, face=face, tune=sounds.DRAW)

    @property
    def _veiled(self) -> bool:
        return self.match.veiled and not self.animation.beat

    def _look(self) -> None:
        self.match.look()
        self._take_turn()
        self._hurry()

    @property
    def _asking(self) -> Choosing | None:
        return self._choosing if self._asked else None

    # Moves and time

    def moved(self, step: Step[State]) -> None:
        hurried = self.services.setting("speed") == "instant" and not self._asked
        if hurried and not self.match.spectating:
            self._skip()
        if self._skipped is None:
            self._perform(step)
        else:
            self._skipped.append(step)
        self._take_turn()
        if self._skipped is not None and not self._skippable:
            self._stop_skipping(self._skipped)

    def _perform(self, step: Step[State]) -> None:
        events, log = tell(self.rules, step), sentences.entries(self.rules, step)
        for entry in log:
            self.services.say(sentences.sentence(self.rules, sentences.names_of(self.game), entry))
        animation, face = self.animation, Face(step.before.turn, log[0].card, len(step.before.deck))
        animation.skip()
        pace, lead = 1.0, [Beat("wait", 0, face=face)] * (face != animation.face)
        if not self._choosing:
            pace = settings.PACES[self.services.setting("speed")]
            lead = self._computers_lead(face, pace, events[0].pawn is not None)
        done = len(self._leg) if events[: len(self._leg)] == self._leg else 0
        animation.jump(events[done - 1].board if done else step.before.board)
        animation.trail = events if self.services.still else ()
        beats = beats_of(events[done:], pace, self.services.still)
        beats = [b._replace(entry=log[-1]) if b.kind == "reshuffle" else b for b in beats]
        animation.add([*lead, Beat("wait", 0, entry=log[0]), *beats])

    def _computers_lead(self, face: Face, pace: float, moves: bool) -> list[Beat]:
        """A forfeit gets no pause, so in fast mode its card is never put up: it would flicker."""
        card = self._turn_up(face, pace)
        if moves:
            return [card, Beat("wait", _LOOK * pace)]
        return [card] if card.seconds or self.match.spectating else []

    @property
    def _skippable(self) -> bool:
        choice = self.match.veiled or (self._choosing is not None and not self._choosing.move)
        return not (self.match.spectating or self.game.over or choice)

    def _skip(self) -> None:
        self.animation.skip()
        if self._skipped is None and not self.services.words_only:
            self._skipped = []

    def _stop_skipping(self, steps: list[Step[State]]) -> None:
        self.reset()
        own = [pawn for colour in self._people for pawn in self.rules.sides[colour].pawns]
        self.services.notify(sentences.recap(self.rules, steps, own))
        if self.game.over:
            self.animation.add(beats_of(tell(self.rules, steps[-1])[-1:], 1, self.services.still))

    def tick(self, seconds: float) -> None:
        self.animation.tick(seconds)
        if self.animation.beat or not self._choosing or self._asked:
            return
        if self._choosing.move:
            self.match.play(self._choosing.move.text)
        else:
            self._hurry()
            self.services.sound(sounds.YOUR_CHOICE)

    def _hurry(self) -> None:
        """Cut short what is being shown, and put up any question that was waiting for it."""
        self.animation.skip()
        if self._choosing and not self._choosing.move and not self._asked:
            self._asked = True
            self._follow(self._choosing)

    def wake(self) -> float | None:
        if self.animation.beat:
            return self.animation.wake(self.services.still)
        return 0 if self._choosing and not self._asked else None

    @property
    def ready(self) -> bool:
        return self.animation.beat is None

    def pace(self) -> float:
        return _SPECTATORS_PACE if self.match.spectating else 0

    @property
    def question(self) -> Hashable:
        """None while there is nothing to answer, so that keys can hurry move after move."""
        if self._asking:
            return len(self.game.history), self._asking.made
        return len(self.game.history) if self._veiled else None

    def hinted(self, move: str) -> None:
        self._hurry()
        if self._choosing and self._asked:
            self._choosing.point_out(move)
            self._follow(self._choosing)

    # Input

    def keys(self) -> Keys:
        if not self._asking:
            return _KEYS | {ANY_KEY: _HURRY}
        answers = enumerate(self._asking.answers)
        return _KEYS | {key: Action("answer", n) for n, answer in answers for key in answer.keys}

    def act(self, action: Action) -> None:
        if action == SKIP and self._skippable:
            self._skip()
        elif self._asking:
            self._answer(self._asking, action)
        elif self._veiled and action == ONWARD:
            self._look()
        elif not self._veiled:
            self._hurry()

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
            self.match.play(choosing.move.text)
        else:
            self._follow(choosing)

    def _play_whole(self, move: str) -> None:
        try:
            self.match.play(move)
        except IllegalMove:
            if self.rules.holds_cards:  # the rules would list the hand, and a refusal is spoken
                raise IllegalMove("that is not a move that your hand allows") from None
            raise

    def _follow(self, choosing: Choosing) -> None:
        """The first part of a 7 is made on the board, so that the second is seen in its light."""
        if (leg := choosing.first_leg) != self._leg:
            self._leg = leg
            self.animation.jump(choosing.state.board)
            self.animation.add(beats_of(leg, 1, self.services.still))

    def back(self) -> bool:
        if not (self._asking and self._asking.begun):
            return False
        self._answer(self._asking, BACK)
        return True

    def command(self, line: str) -> None:
        typed = line.strip().lower()
        if self._veiled:
            self._look()
        elif typed == "board":
            self.services.say(words.BOARD)
        elif not self._asking:
            raise FloppyboxError("there is no move for you to make just now")
        elif action := words.understand(self._asking, typed):
            self._answer(self._asking, action)

    # Output

    def _hand(self) -> Sequence[int]:
        """A person's hand: always when there is only one person, else when they have asked."""
        state, seat = self.game.state, self.game.viewer
        if not self.rules.holds_cards or seat is None or self.game.over:
            return ()
        colour = self.rules.colours[seat]
        return sorted(state.hand if colour == state.turn else state.hands[colour])

    def _remark(self) -> str:
        if self._skipped is not None:
            return "Skipping to your next choice…"
        move = self._choosing.move if self._choosing and self.animation.on_last_beat else None
        if move and move.kind == "pass":
            return f"No pawn can use {call(move.card)}."
        return "There is only one move." if move else ""

    def view(self) -> View:
        state, beat = self.game.state, self.animation.beat
        ended = beat is None or beat.kind == "win"
        return View(
            self.rules,
            sentences.names_of(self.game),
            self._levels,
            self.animation,
            self.services.still,
            self.match.spectating,
            self._asking,
            self._hand(),
            self._veiled,
            self._skippable,
            self.rules.winners(state) if ended else (),
            self._remark(),
        )

    def picture(self, p: Picture, box: Box) -> None:
        picture.draw(p, box, self.view())

    def cells(self, grid: Grid) -> None:
        cells.draw(grid, self.view())

    def words(self) -> list[str]:
        return words.tell(self.view())

    def prompt(self) -> str:
        return words.prompt(self.view())

    def menu(self) -> Sequence[Block]:
        return settings.choices(self.services)

    def farewell(self) -> Sequence[Block]:
        return result.farewell(self.game)
