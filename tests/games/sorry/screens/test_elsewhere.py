"""The controls when the referee is elsewhere: moves are answered late, never, or in a burst."""

import pytest

from floppybox.engine.record import Player
from floppybox.engine.view import GameView
from floppybox.games.sorry.screens.commands import SKIP, TURN_CARD
from floppybox.games.sorry.screens.controls import SorryControls
from floppybox.ui.input import Action
from tests.games.sorry.screens.seats import BUSY, NAMES, busy
from tests.games.sorry.tables import table


class Distant:
    """One seat's screen at a table of four people."""

    spectating = trial = veiled = False

    def __init__(self, whole, viewer=0):
        whole.players = [Player(name) for name in NAMES]
        self.whole, self.game = whole, GameView(whole, viewer)
        self.sent, self.waiting = [], False
        self.controls = SorryControls(busy(5).stage.context, self)

    @property
    def persons_turn(self):
        return self.whole.seat == self.game.viewer and not self.waiting

    def play(self, move):
        self.sent.append(move)
        self.waiting = True

    def hear(self, move=None):
        self.whole.play(move or self.whole.moves()[0])
        self.waiting = False
        self.controls.moved(self.game.last)
        return self

    def watch(self, seconds=5):
        """Returns the kinds of beat that are shown."""
        kinds = set()
        for _ in range(seconds * 30):
            kinds |= {beat.kind for beat in [self.controls.turns.animation.beat] if beat}
            self.controls.tick(1 / 30)
        return kinds


def test_a_forced_move_is_sent_once_and_after_a_refusal_only_when_asked():
    seat = Distant(table(3, red=[20]))
    seat.watch()
    assert (seat.sent, seat.controls.wake()) == (["r1+3"], None)
    seat.waiting = False
    seat.watch()
    assert seat.sent == ["r1+3"]
    seat.controls.act(TURN_CARD.action)
    seat.watch()
    assert seat.sent == ["r1+3"] * 2


def test_a_choice_is_sent_once_and_asked_again_if_it_is_refused():
    seat = Distant(table(5, **BUSY))
    for _ in range(2):
        seat.controls.act(Action("answer", 0))
    assert (seat.sent, seat.controls.view().answers) == (["r1+5"], ())
    seat.waiting = False
    seat.watch()
    assert len(seat.controls.view().answers) == 2


@pytest.mark.parametrize("viewer", [0, None])
def test_another_persons_turn_is_waited_for_and_then_shown_in_full(viewer):
    seat = Distant(table(5, turn="blue", **BUSY), viewer)
    seat.controls.act(SKIP.action)
    seat.watch()
    view = seat.controls.view()
    assert (view.headline, view.skippable, view.you, seat.sent) == (
        "Ben to play",
        False,
        viewer,
        [],
    )
    assert {"draw", "hop"} <= seat.hear().watch()


def test_ones_own_forced_move_may_be_played_by_the_referee():
    seat = Distant(table(3, red=[20])).hear()
    assert "hop" in seat.watch()
    assert (seat.sent, seat.controls.view().board) == ([], seat.whole.state.board)


@pytest.mark.parametrize("cards", [5, [3, 4, 5, 8, 12]])
def test_a_burst_of_moves_ends_on_the_true_board(cards):
    seat = Distant(table(cards, turn="blue", **BUSY))
    while len(seat.whole.history) < 9 or seat.whole.seat or len(seat.whole.moves()) < 3:
        seat.whole.play(seat.whole.moves()[0])
    for step in seat.game.steps():
        seat.controls.moved(step)
    seat.watch()
    view = seat.controls.view()
    assert (view.board, seat.sent) == (seat.whole.state.board, [])
    assert view.answers


def test_a_forced_move_in_points_waits_for_its_card_so_that_its_speed_tells_nothing():
    seat = Distant(table([3, 5, 8, 12, 1], red=["home", "home", "home"]))
    assert len(seat.whole.moves()) == 1
    seat.watch()
    assert (seat.sent, seat.controls.view().prompt) == ([], "Which card?")
    seat.controls.act(Action("answer", 0))
    assert seat.sent == ["r4 start"]
