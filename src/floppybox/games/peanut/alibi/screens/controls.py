"""Adds Alibi's scores, friends and turns to Detective's board."""

from floppybox.engine.game import Step
from floppybox.engine.phrases import counted
from floppybox.games.peanut.alibi.rules import turns
from floppybox.games.peanut.alibi.rules.state import FRIEND_EXTRA, State, cases_for
from floppybox.games.peanut.alibi.screens.words import name_of
from floppybox.games.peanut.detective.screens import board_words
from floppybox.games.peanut.detective.screens.board import FaceRow, Facts, Sheet
from floppybox.games.peanut.detective.screens.board_controls import BoardControls, question_in
from floppybox.ui.stats import Stat

_SHEET_SECONDS = 15.0  # others may be waiting, so a closed case does not stay for ever


class AlibiControls(BoardControls[State]):
    """The board of faces, as Alibi uses it."""

    title = "Alibi"

    def _name(self, seat: int) -> str:
        return name_of(self.game, seat)

    def facts(self, closing: Step[State] | None) -> Facts:
        state = turns.ask(closing.before, question_in(closing)) if closing else self.game.state
        stats = [Stat("case", "Case", f"{state.case} of {cases_for(state.seats)}")]
        cleared_by: dict[str, str] = {}
        for seat, score in enumerate(state.scores):
            stats.append(Stat(f"seat {seat}", self._name(seat), str(score)))
            cleared_by |= dict.fromkeys(
                state.line_up.cast.names(state.cleared[seat]), self._name(seat)
            )
        if state.over:
            return Facts(state.line_up, stats, cleared_by=cleared_by)
        friends = sum(state.friends)  # the mask has left only the viewer's
        return Facts(
            state.line_up, stats, f"seat {state.seat}", friends, cleared_by, self._waiting()
        )

    def _waiting(self) -> str:
        """Say who is being waited for, unless it is the player who has the screen."""
        name = self._name(self.game.seat)
        if self.match.veiled:
            return f"Pass to {name}."
        if self.match.persons_turn:
            return ""
        return "Your turn." if self.game.seat == self.game.viewer else f"{name} is asking."

    def opening(self) -> str:
        state = self.game.state
        if state.case == 1:
            worth = f"A face that you turn down scores 1, and a starred friend {1 + FRIEND_EXTRA}."
            advice = f"{worth} The larger group always stays standing, and a tie is Yes."
            return f"{advice} {board_words.HOW_TO_LOOK}" if self.needs_descriptions else advice
        return f"Case {state.case}: new suspects, and new friends."

    def entry(self, step: Step[State]) -> str:
        line_up, question = step.before.line_up, question_in(step)
        down = line_up.answer(question).down.bit_count()
        asked = f"{self._name(step.before.seat)} asked “{question.text}”"
        return f"{asked} {board_words.yes_or_no(line_up, question)}. {counted(down, 'face')} down."

    def is_won(self) -> bool:
        return self.game.over

    def sheet(self, step: Step[State]) -> Sheet:
        """Show each seat's friends, with a star on those whom that seat cleared itself."""
        closed = turns.ask(step.before, question_in(step))
        cast, (thief,) = closed.line_up.cast, closed.line_up.faces
        closed = closed._replace(friends=tuple(map(cast.group, step.shown)))
        rows, totals = [], []
        for seat, friends in enumerate(closed.friends):
            name, cleared = self._name(seat), closed.cleared[seat]
            faces = counted(cleared.bit_count(), "face")
            caption = f"{name}: {faces}, +{closed.extra_points(seat)} for friends"
            rows.append(FaceRow(caption, cast.members(friends), cast.names(friends & cleared)))
            totals.append(f"{name} {step.after.scores[seat]}")
        text = f"Totals: {', '.join(totals)}."
        return Sheet(thief, f"It was {thief.name}!", text, rows, _SHEET_SECONDS)
