"""Shows a game turn by turn, and works out when the person at this screen has something to do."""

from collections.abc import Sequence

from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Step
from floppybox.engine.view import GameView
from floppybox.games.sorry.rules.cards import call
from floppybox.games.sorry.rules.events import Event, preview, tell
from floppybox.games.sorry.rules.names import Names
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import commands, pace, sentences, settings, sounds
from floppybox.games.sorry.screens.animation import LOG_LENGTH, Animation, Beat, Face, beats_of
from floppybox.games.sorry.screens.choosing import Choosing
from floppybox.games.sorry.screens.remarks import Remarks
from floppybox.games.sorry.screens.view import View
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.commands import Command

_SPOKEN_RECAP_LETTERS = 240


def _pause(moves: bool, tempo: pace.Tempo) -> Beat:
    """Return the time for a look at a card that nobody is asked about."""
    if moves:
        return Beat("wait", tempo.look)
    return Beat("wait", tempo.forfeit, tune=sounds.NO_MOVE)


class Turns:
    """Follows a match on one screen.

    A person's turn goes through these steps: their card is turned up, by hand if the pace says so;
    their question is asked, unless the move makes itself; and their move is sent.
    """

    def __init__(self, services: Services, match: Match[State]) -> None:
        self._services = services
        self._match = match
        self._rules = sentences.rules_of(match.game)
        self._remarks = Remarks(self._rules)
        self.animation = Animation(services.sound)
        self.reset()

    def reset(self, drawn: bool = False) -> None:
        """Show the game as it stands. If the mover's card is `drawn`, it need not be turned."""
        game, animation = self._game, self.animation
        self._skipped: list[Step[State]] | None = None  # a list while skipping
        self._waited = 0  # cards since a person last had a choice
        animation.jump(game.state.board)
        animation.log.clear()
        animation.reactions = ()
        for step in game.steps(len(game.history) - LOG_LENGTH):
            animation.log += sentences.entries(self._rules, step, self._names)
        animation.under = game.state.discards[-1] if game.state.discards else None
        animation.face = Face(game.state.turn, None, len(game.state.deck))
        self._take_turn(drawn)
        if self._has_choice:
            self.hurry()

    # Who is playing

    @property
    def _game(self) -> GameView[State]:
        return self._match.game

    @property
    def _names(self) -> Names:
        return sentences.names_of(self._game)

    @property
    def _levels(self) -> dict[int, str | None]:
        seats = zip(self._rules.colours, self._game.players, strict=True)
        return {colour: player.level for colour, player in seats}

    @property
    def _people(self) -> int:
        return list(self._levels.values()).count(None)

    @property
    def _our_turn(self) -> bool:
        return self._match.persons_turn and not self._match.veiled

    @property
    def _elsewhere(self) -> bool:
        """Whether the game is waiting for a person at another screen."""
        game = self._game
        here = game.over or self._match.persons_turn or game.seat == game.viewer
        return not (here or self._match.spectating or game.players[game.seat].level)

    # A turn at this screen

    def _take_turn(self, drawn: bool = False) -> None:
        """Work out what to ask a person here who is to move, and see to their card."""
        state = self._game.state
        self._choosing = None
        if self._our_turn:
            self._choosing = Choosing(self._rules, state, self._names, watched=self._people > 1)
        self._asked = False
        self._sent = False
        self._face_down = False
        self._leg: list[Event] = []  # the part of a 7 that is already on the board
        if self._skipped is not None:
            return
        if self._choosing and not drawn and not self._rules.holds_cards:
            self._face_down = settings.pace_of(self._services).by_hand
        if self._face_down or self._match.veiled or self._elsewhere:
            self.animation.add([Beat("wait", 0, face=Face(state.turn, None, len(state.deck)))])
        elif self._choosing:
            self._show_card(self._choosing)

    def _show_card(self, choosing: Choosing) -> None:
        state, move = choosing.state, choosing.move
        if not move or self._face_down:
            self._waited = 0
        self._face_down = False
        tempo = self._tempo(own=True)
        card = None if self._rules.holds_cards and not move else choosing.card
        self.animation.add([self._turn_up(Face(state.turn, card, len(state.deck)), tempo)])
        if move:
            self.animation.add([_pause(move.kind != "pass", tempo)])

    @property
    def _has_choice(self) -> bool:
        return self._choosing is not None and self._choosing.move is None

    @property
    def asking(self) -> Choosing | None:
        """The question that is up, if any."""
        return self._choosing if self._asked and not self._sent and self._our_turn else None

    @property
    def awaited(self) -> Command | None:
        """The one command that the game is waiting for: to show a hand, or to turn a card."""
        if self.animation.beat:
            return None
        if self._match.veiled:
            return commands.SHOW_HAND
        return commands.TURN_CARD if self._face_down and self._our_turn else None

    def go_on(self) -> None:
        """Show the mover their hand, or turn their card."""
        if self._match.veiled:
            self._match.look()
            self._take_turn()
            self.hurry()
        elif self._choosing:
            self._show_card(self._choosing)

    def hurry(self) -> None:
        """Cut short what is being shown, and put up any question that was waiting for it."""
        self.animation.skip()
        if self._choosing and self._has_choice and not (self._asked or self._face_down):
            self._asked = True
            self.follow(self._choosing)

    def follow(self, choosing: Choosing) -> None:
        """Make the first part of a 7 on the board, so that the second is seen in its light."""
        leg = choosing.first_leg
        if leg != self._leg:
            self._leg = leg
            self.animation.jump(choosing.state.board)
            self.animation.add(beats_of(leg, self._tempo(own=True), self._services.still))

    def point_out(self, move: str) -> None:
        """Put up the question, with a hint's move marked."""
        if self._face_down:
            self.go_on()
        self.hurry()
        if self._choosing and self._asked:
            self._choosing.point_out(move)
            self.follow(self._choosing)

    def send(self, move: str) -> None:
        """Play a move. `moved` may hear of it at once, later or never."""
        self._sent = True
        self._match.play(move)

    def send_typed(self, move: str) -> None:
        """Play a move that may be illegal. If it is, the question stays up."""
        try:
            self.send(move)
        except IllegalMove:
            self._sent = False
            raise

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
            self.send(self._choosing.move.text)
        else:
            self.hurry()
            self._services.sound(sounds.YOUR_CHOICE)

    def wake(self) -> float | None:
        return 0 if self._due else self.animation.wake(self._services.still)

    def _offer_again(self) -> None:
        """Begin the turn again after a refusal. A forced move now waits, or it would loop."""
        self.reset(drawn=True)
        if self._choosing and self._choosing.move:
            self.animation.clear()
            self._face_down = True

    # Moves that have been made

    def moved(self, step: Step[State]) -> None:
        """Show a move, or note it for the recap, and go on to the next turn."""
        if self._always_skips and not self._asked and not self._chose(step):
            self.skip()
        if self._skipped is None:
            self._perform(step)
        else:
            self._skipped.append(step)
        self._take_turn()
        if self._skipped is not None and not self.skippable:
            self._stop_skipping(self._skipped)

    def _chose(self, step: Step[State]) -> bool:
        """Return whether a person, not a computer, had a choice of move in this step.

        When several people hold hidden hands, every turn of theirs counts as a choice. Otherwise
        the skipping of a forced move would tell the others about that hand.
        """
        if self._levels[step.before.turn] is not None:
            return False
        if self._rules.holds_cards and self._people > 1:
            return True
        return not step.before.legal or self._rules.is_choice(step.before, step.move)

    def _perform(self, step: Step[State]) -> None:
        """Say a move, and queue its animation."""
        rules, animation, names = self._rules, self.animation, self._names
        mover = step.before.turn
        events = tell(rules, step)
        log = sentences.entries(rules, step, names)
        reactions = self._remarks.on(step, sentences.computers_of(self._game))
        for entry in log:
            self._services.say(sentences.sentence(rules, names, entry))
        for reaction in reactions:
            self._services.say(f'{names.subject(reaction.colour)}: "{reaction.text}"')

        animation.skip()
        here = self._choosing is not None and self._choosing.state.played == step.before.played
        tempo = self._tempo(own=here or mover == names.you)
        if self._chose(step):
            self._waited = 0
        elif self._people:
            self._waited += 1

        face = Face(mover, log[0].card, len(step.before.deck))
        beats = []
        if not here or self._face_down:
            beats = self._lead(face, tempo, events[0].pawn is not None)
        elif face != animation.face:
            beats = [Beat("wait", 0, face=face)]
        beats.append(Beat("wait", 0, entry=log[0]))
        done = len(self._leg) if events[: len(self._leg)] == self._leg else 0
        for beat in beats_of(events[done:], tempo, self._services.still):
            entry_now = log[-1] if beat.kind == "reshuffle" else None
            reactions_now = reactions if beat.kind == "bump" else ()
            beats.append(beat._replace(entry=entry_now, reactions=reactions_now))
        animation.jump(events[done - 1].board if done else step.before.board)
        animation.trail = events if self._services.still else ()
        animation.add(beats)

    def _tempo(self, own: bool) -> pace.Tempo:
        speed = settings.pace_of(self._services).speed
        if speed == "lively" and self._match.spectating:
            speed = "normal"  # a replay or a guide has no choices to hurry towards
        return pace.tempo(speed, own, self._waited)

    def _turn_up(self, face: Face, tempo: pace.Tempo) -> Beat:
        if face.card is None or not settings.pace_of(self._services).shows_draw:
            return Beat("wait", 0, face=face)
        return Beat("draw", tempo.draw, face=face, tune=sounds.DRAW)

    def _lead(self, face: Face, tempo: pace.Tempo, moves: bool) -> list[Beat]:
        """Return the beats that show the card of a move that was made elsewhere.

        Another's forfeit gets no pause, so with no draw its card is never put up: it would flicker.
        """
        card = self._turn_up(face, tempo)
        if moves or tempo.forfeit:
            return [card, _pause(moves, tempo)]
        return [card] if card.seconds or self._match.spectating else []

    # Skipping to the next choice

    @property
    def _always_skips(self) -> bool:
        """Whether turns without a choice are summed up unasked, as they are for a screen reader."""
        instant = settings.pace_of(self._services).speed == "instant"
        by_screen_reader = self._services.listening and not self._services.words_only
        return (instant or by_screen_reader) and not self._match.spectating

    @property
    def skippable(self) -> bool:
        """Whether there are turns ahead that could be skipped."""
        if self._match.spectating or self._game.over or self._elsewhere:
            return False
        hidden = self._face_down and self._our_turn  # an offer to skip would tell what it holds
        return not (self._match.veiled or self._has_choice or hidden)

    def skip(self) -> None:
        """Stop showing turns until a person has a choice. Plain lines tell every turn at once."""
        self.animation.skip()
        if self._skipped is None and not self._services.words_only:
            self._skipped = []

    def _stop_skipping(self, steps: list[Step[State]]) -> None:
        self.reset(drawn=True)
        if steps:
            letters = _SPOKEN_RECAP_LETTERS if self._services.listening else sentences.RECAP_LETTERS
            self._services.notify(sentences.recap(self._rules, steps, self._names, letters))
        if self._game.over:
            win = tell(self._rules, steps[-1])[-1:]
            self.animation.add(beats_of(win, pace.UNHURRIED, self._services.still))

    # What the screen shows

    def _hand(self) -> Sequence[int]:
        """Return the viewer's hand. At a shared screen there is a viewer only once they ask."""
        state, colour = self._game.state, self._names.you
        if not self._rules.holds_cards or colour is None or self._game.over:
            return ()
        return sorted(state.hand if colour == state.turn else state.hands[colour])

    def _remark(self) -> str:
        """Say what is going on, during a skip or a move that makes itself."""
        if self._skipped is not None:
            return "Skipping to your next choice…"
        choosing = self._choosing
        shown = self.animation.on_last_beat and not (self._face_down or self._asked)
        if not (choosing and choosing.move and shown):
            return ""
        move = choosing.move
        if move.kind == "pass":
            return f"No pawn can use {call(move.card)}."
        events = preview(self._rules, choosing.state, move.text)
        mover = choosing.state.turn
        order = sentences.orders(events, mover, self._names, move.distance < 0, known=True)
        return f"Your only move: {order[0].lower()}{order[1:]}."

    def view(self) -> View:
        beat = self.animation.beat
        ended = beat is None or beat.kind == "win"
        return View(
            rules=self._rules,
            names=self._names,
            levels=self._levels,
            animation=self.animation,
            still=self._services.still,
            spectating=self._match.spectating,
            choosing=self.asking,
            hand=self._hand(),
            veiled=self._match.veiled and not beat,
            skippable=self.skippable,
            winners=self._rules.winners(self._game.state) if ended else (),
            remark=self._remark(),
            awaited=self.awaited,
        )
