from collections import Counter

import pytest

import floppybox
from floppybox.engine.thought import drain
from floppybox.games.sorry.bots.coach import review
from floppybox.games.sorry.rules.cards import CARD_NAMES
from tests.games.sorry.tables import SETUPS, finished, label, table


@pytest.mark.parametrize("options", SETUPS, ids=label)
def test_luck_and_choices_add_up_to_each_players_fate(options):
    game = finished(1, "easy", **options)
    state, report = game.state, drain(review(game))
    winners = game.rules.winners(state)
    assert game.state is state
    assert [turn.move for turn in report.turns] == game.history
    assert report.turns[-1].chances == tuple(colour in winners for colour in game.rules.colours)
    for seat, totals in enumerate(report.totals):
        assert report.opening[seat] == pytest.approx(len(winners) / game.rules.seats, abs=0.1)
        assert report.opening[seat] + sum(totals) == pytest.approx(report.turns[-1].chances[seat])
        assert totals.choice < 0
    for turn in report.turns:
        assert sum(turn.chances) == pytest.approx(len(winners))
        assert turn.cost >= 0
        assert turn.cost == 0 or len(turn.before.legal) > 1


@pytest.mark.parametrize("variant", ["classic", "points"])
def test_the_expert_is_charged_with_no_mistake(variant):
    report = drain(review(finished(2, "expert", players=2, variant=variant)))
    assert report.costliest() == []
    assert [totals.choice for totals in report.totals] == [0, 0]


def test_a_blunder_is_named_with_the_better_move_and_the_card_is_called_lucky():
    game = table(4, red=[30, 4, "home", "home"], blue=[40, 41, "home", "home"])
    game.play("r1-4")
    (mistake,) = drain(review(game)).costliest()
    assert (mistake.turn.move, mistake.turn.best) == ("r1-4", "r2-4")
    assert "8 steps from Home" in mistake.why
    assert mistake.turn.cost > 0.03
    assert mistake.turn.luck[0] > 0.01


def test_another_spelling_of_the_best_move_is_no_mistake():
    game = table(1, red=[20])
    game.play("r4 start")
    (turn,) = drain(review(game)).turns
    assert (turn.best, turn.cost) == ("r4 start", 0)


def test_the_three_costliest_moves_come_worst_first_and_can_be_one_players():
    report = drain(review(finished(3)))
    costs = sorted((turn.cost for turn in report.turns), reverse=True)
    assert [mistake.turn.cost for mistake in report.costliest()] == costs[:3]
    assert [mistake.turn.seat for mistake in report.costliest([2])] == [2, 2, 2]


def test_cards_drawn_are_set_against_their_share_of_the_pack():
    game = finished(4, players=2)
    seen = [game.rules.position(step.before) for step in game.steps()]
    for colour, draws in zip(("red", "yellow"), drain(review(game)).draws, strict=True):
        cards = Counter(position["card"] for position in seen if position["turn"] == colour)
        assert {CARD_NAMES[row.card]: row.drawn for row in draws} == cards
        shares = [row.expected / cards.total() for row in draws]
        assert shares == pytest.approx([5 / 45] + [4 / 45] * 10)


def test_cards_still_in_hand_count_as_drawn():
    report = drain(review(floppybox.new("sorry", variant="points")))
    assert report.turns == []
    assert [sum(row.drawn for row in draws) for draws in report.draws] == [5] * 4
