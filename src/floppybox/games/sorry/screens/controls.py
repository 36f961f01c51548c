"""Turns keys, clicks and typed lines into moves, and moves into something to watch."""

from collections.abc import Hashable, Sequence

from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Step
from floppybox.games.sorry.rules.cards import call
from floppybox.games.sorry.rules.events import Event, preview, tell
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import cells, pace, result, sentences, settings, sounds, words
from floppybox.games.sorry.screens.animation import LOG_LENGTH, Animation, Beat, Face, beats_of
from floppybox.games.sorry.screens.choosing import Choosing
from floppybox.games.sorry.screens.picture import layout
from floppybox.games.sorry.screens.view import BACK, ONWARD, SKIP, View
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import ANY_KEY, Action, Keys, shell
from floppybox.ui.picture import Picture

_SPECTATORS_PACE = 0.35  # in seconds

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


def _pause(moves: bool, tempo: pace.Tempo) -> Beat:
    """For a look at a card that nobody is asked about."""
    return Beat("wait", tempo.look) if moves else Beat("wait", tempo.forfeit, tune=sounds.NO_MOVE)


class SorryControls(Controls[State]):
    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self.rules = sentences.rules_of(match.game)
        self.animation = Animation(services.sound)
        self.reset()

    def reset(self, drawn: bool = False) -> None:
        game, animation = self.game, self.animation
        self._skipped: list[Step[State]] | None = None  # a list while skipping
        self._waited = 0  # cards since a person last had a choice
        animation.jump(game.state.board)
        animation.log.clear()
        animation.reactions = ()
        for step in game.steps(len(game.history) - LOG_LENGTH):
            animation.log += sentences.entries(self.rules, step, self._you)
        animation.under = game.state.discards[-1] if game.state.discards else None
        animation.face = Face(game.state.turn, None, len(game.state.deck))
        self._take_turn(drawn)
        if self._choosing and not self._choosing.move:
            self._hurry()

    # Whose turn it is

    @property
    def _levels(self) -> dict[int, str | None]:
        seats = zip(self.rules.colours, self.game.players, strict=True)
        return {colour: player.level for colour, player in seats}

    @property
    def _you(self) -> int | None:
        return sentences.viewers_colour(self.game)

    @property
    def _our_turn(self) -> bool:
        return self.match.persons_turn and not self.match.veiled

    @property
    def _elsewhere(self) -> bool:
        """Whether the game is waiting for a person at another screen."""
        game = self.game
        here = game.over or self.match.persons_turn or game.seat == game.viewer
        return not (here or self.match.spectating or game.players[game.seat].level)

    def _take_turn(self, drawn: bool = False) -> None:
        """If a person here is to move, work out what to ask, and see to their card."""
        state = self.game.state
        self._choosing = Choosing(self.rules, state) if self._our_turn else None
        self._asked = self._sent = self._face_down = False
        self._leg: list[Event] = []  # the part of a 7 that is already on the board
        if self._skipped is not None:
            return
        by_hand = self.services.setting("own_draw") and not (drawn or self.rules.holds_cards)
        self._face_down = bool(self._choosing and by_hand)
        if self._face_down or self.match.veiled or self._elsewhere:
            self.animation.add([Beat("wait", 0, face=Face(state.turn, None, len(state.deck)))])
        elif self._choosing:
            self._show_card(self._choosing)

    def _show_card(self, choosing: Choosing) -> None:
        state, move = choosing.state, choosing.move
        if not move or self._face_down:
            self._waited = 0
        self._face_down, tempo = False, self._tempo(own=True)
        card = None if self.rules.holds_cards and not move else choosing.card
        self.animation.add([self._turn_up(Face(state.turn, card, len(state.deck)), tempo)])
        if move:
            self.animation.add([_pause(move.kind != "pass", tempo)])

    def _tempo(self, own: bool) -> pace.Tempo:
        """A replay or a guide has no choices to hurry towards."""
        speed = self.services.setting("speed")
        even = speed == "lively" and self.match.spectating
        return pace.tempo("normal" if even else speed, own, self._waited)

    def _turn_up(self, face: Face, tempo: pace.Tempo) -> Beat:
        if face.card is None or self.services.setting("mode") == "fast":
            return Beat("wait", 0, face=face)
        return Beat("draw", tempo.draw, face=face, tune=sounds.DRAW)

    @property
    def _veiled(self) -> bool:
        return self.match.veiled and not self.animation.beat

    @property
    def _drawing(self) -> bool:
        """Whether the game is waiting for the person to turn their card."""
        return self._face_down and self._our_turn and not self.animation.beat

    def _go_on(self) -> None:
        if self.match.veiled:
            self.match.look()
            self._take_turn()
            self._hurry()
        elif self._choosing:
            self._show_card(self._choosing)

    @property
    def _asking(self) -> Choosing | None:
        return self._choosing if self._asked and not self._sent and self._our_turn else None

    def _submit(self, move: str) -> None:
        """`moved` may come at once, later, or never."""
        self._sent = True
        self.match.play(move)

    # Moves and time

    def moved(self, step: Step[State]) -> None:
        # A listener hears one summary of the turns between two choices.
        summed_up = self.services.listening and not self.services.words_only
        hurried = (summed_up or self.services.setting("speed") == "instant") and not self._asked
        if hurried and not self.match.spectating and not self._chose(step):
            self._skip()
        if self._skipped is None:
            self._perform(step)
        else:
            self._skipped.append(step)
        self._take_turn()
        if self._skipped is not None and not self._skippable:
            self._stop_skipping(self._skipped)

    def _chose(self, step: Step[State]) -> bool:
        """Whether a person had a choice. A hand that cannot be seen is taken to have held one."""
        person = self._levels[step.before.turn] is None
        return person and (not step.before.legal or self.rules.is_choice(step.before, step.move))

    def _perform(self, step: Step[State]) -> None:
        rules, animation, mover = self.rules, self.animation, step.before.turn
        events, log = tell(rules, step), sentences.entries(rules, step, self._you)
        reactions = sentences.reactions(rules, step, sentences.computers_of(self.game))
        names = sentences.names_of(self.game)
        for entry in log:
            self.services.say(sentences.sentence(rules, names, entry))
        for reaction in reactions:
            self.services.say(sentences.quoted(names, reaction))

        face = Face(mover, log[0].card, len(step.before.deck))
        animation.skip()
        here = self._choosing is not None and self._choosing.state.played == step.before.played
        tempo = self._tempo(own=here or mover == self._you)
        self._waited = 0 if self._chose(step) else self._waited + (None in self._levels.values())
        if here and not self._face_down:
            lead = [Beat("wait", 0, face=face)] * (face != animation.face)
        else:
            lead = self._lead(face, tempo, events[0].pawn is not None)
        done = len(self._leg) if events[: len(self._leg)] == self._leg else 0
        animation.jump(events[done - 1].board if done else step.before.board)
        animation.trail = events if self.services.still else ()
        beats = beats_of(events[done:], tempo, self.services.still)
        beats = [b._replace(entry=log[-1]) if b.kind == "reshuffle" else b for b in beats]
        beats = [b._replace(reactions=reactions) if b.kind == "bump" else b for b in beats]
        animation.add([*lead, Beat("wait", 0, entry=log[0]), *beats])

    def _lead(self, face: Face, tempo: pace.Tempo, moves: bool) -> list[Beat]:
        """Show the card of a move that was made elsewhere.

        Another's forfeit gets no pause, so in fast mode its card is never put up: it would flicker.
        """
        card = self._turn_up(face, tempo)
        if moves or tempo.forfeit:
            return [card, _pause(moves, tempo)]
        return [card] if card.seconds or self.match.spectating else []

    @property
    def _skippable(self) -> bool:
        choice = self.match.veiled or (self._choosing is not None and not self._choosing.move)
        hidden = self._face_down and self._our_turn  # an offer to skip would tell what it holds
        return not (self.match.spectating or self.game.over or self._elsewhere or choice or hidden)

    def _skip(self) -> None:
        self.animation.skip()
        if self._skipped is None and not self.services.words_only:
            self._skipped = []

    def _stop_skipping(self, steps: list[Step[State]]) -> None:
        self.reset(drawn=True)
        if steps:
            self.services.notify(sentences.recap(self.rules, steps, self._you))
        if self.game.over:
            win = tell(self.rules, steps[-1])[-1:]
            self.animation.add(beats_of(win, pace.UNHURRIED, self.services.still))

    @property
    def _due(self) -> bool:
        """Whether a turn here needs a step that no input will bring."""
        waiting = self._choosing and not self._sent and (self._asked or self._face_down)
        return self._our_turn and not waiting and not self.animation.beat

    def tick(self, seconds: float) -> None:
        self.animation.tick(seconds)
        if not self._due:
            return
        if not self._choosing:
            self._take_turn()
        elif self._sent:
            self._offer_again()
        elif self._choosing.move:
            self._submit(self._choosing.move.text)
        else:
            self._hurry()
            self.services.sound(sounds.YOUR_CHOICE)

    def _offer_again(self) -> None:
        """The move was refused. One that makes itself now waits to be told, or it would loop."""
        self.reset(drawn=True)
        if self._choosing and self._choosing.move:
            self.animation.clear()
            self._face_down = True

    def _hurry(self) -> None:
        """Cut short what is being shown, and put up any question that was waiting for it."""
        self.animation.skip()
        if self._choosing and not (self._choosing.move or self._asked or self._face_down):
            self._asked = True
            self._follow(self._choosing)

    def wake(self) -> float | None:
        return 0 if self._due else self.animation.wake(self.services.still)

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
        return len(self.game.history) if self._veiled or self._drawing else None

    def hinted(self, move: str) -> None:
        if self._face_down:
            self._go_on()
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
        elif self._drawing or (self._veiled and action == ONWARD):
            self._go_on()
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
            self._submit(choosing.move.text)
        else:
            self._follow(choosing)

    def _play_whole(self, move: str) -> None:
        try:
            self._submit(move)
        except IllegalMove:
            self._sent = False
            if self.rules.holds_cards:  # the rules would list the hand, and a refusal is spoken
                raise IllegalMove("that is not a move that your hand allows") from None
            raise

    def _follow(self, choosing: Choosing) -> None:
        """The first part of a 7 is made on the board, so that the second is seen in its light."""
        if (leg := choosing.first_leg) != self._leg:
            self._leg = leg
            self.animation.jump(choosing.state.board)
            self.animation.add(beats_of(leg, self._tempo(own=True), self.services.still))

    def back(self) -> bool:
        if not (self._asking and self._asking.begun):
            return False
        self._answer(self._asking, BACK)
        return True

    def command(self, line: str) -> None:
        typed = line.strip().lower()
        if typed == "board":
            self.services.say(words.BOARD)
        elif self._veiled or self._drawing:
            self._go_on()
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
        choosing = self._choosing
        shown = self.animation.on_last_beat and not (self._face_down or self._asked)
        if not (choosing and choosing.move and shown):
            return ""
        if (move := choosing.move).kind == "pass":
            return f"No pawn can use {call(move.card)}."
        events = preview(self.rules, choosing.state, move.text)
        order = sentences.orders(events, choosing.state.turn, move.distance < 0, known=True)
        return f"Your only move: {order[0].lower()}{order[1:]}."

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
            self._you,
            "Show my hand" if self._veiled else "Turn my card" * self._drawing,
        )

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
        return settings.choices(self.services)

    def farewell(self) -> Sequence[Block]:
        return result.farewell(self.game)
