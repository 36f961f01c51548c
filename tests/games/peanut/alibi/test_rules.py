"""Alibi's rules, one by one."""

import pytest

import floppybox
from floppybox import FloppyboxError, IllegalMove
from floppybox.engine.view import GameView

DEALT = floppybox.new("alibi", seed=4).position()
NAMES = list(DEALT["suspects"])
HATS = [name for name in NAMES if "hat" in DEALT["suspects"][name]["adornments"]]
BARE = [name for name in NAMES if name not in HATS]


def set_up(**changes):
    return floppybox.new("alibi", seed=1, position=DEALT | changes)


def played(seed, *levels):
    game = floppybox.new("alibi", seed=seed, players=len(levels))
    bots = [floppybox.bot("alibi", level, seed=seed) for level in levels]
    while not game.over:
        game.play(bots[game.seat].choose(game))
    return game


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_has_three_friends_of_its_own_and_a_watcher_sees_none(seats):
    game = floppybox.new("alibi", seed=seats, players=seats)
    friends = [game.position(seat=seat)["friends"] for seat in range(seats)]
    assert [len(own) for own in friends] == [3] * seats
    assert len({name for own in friends for name in own}) == 3 * seats
    assert GameView(game, None).position()["friends"] == []


def test_a_face_scores_one_at_once_and_a_friend_keeps_its_extra_until_the_case_ends():
    game = set_up(standing=[*HATS[:2], *BARE[:3]], friends=[*HATS[:2], BARE[0]])
    game.play("hat")
    assert (game.position()["scores"], game.seat, game.last.shown) == ([2, 0], 1, None)


def test_only_the_friends_whom_a_seat_turned_down_itself_score_three():
    own, by_rival, last = HATS[0], HATS[1], BARE[0]
    game = set_up(
        standing=[HATS[2], last],
        friends=[own, by_rival, last],
        cleared=[[own], [by_rival]],
        scores=[1, 1],
    )
    game.play("hat")  # a tie is Yes, so the bare head goes down
    assert (game.position()["case"], game.position()["scores"]) == (2, [3 + 3, 1])
    assert set(game.last.shown[0]) == {own, by_rival, last}


@pytest.mark.parametrize(
    ("seats", "openers"), [(2, [0, 1, 0, 1]), (3, [0, 1, 2]), (4, [0, 1, 2, 3])]
)
def test_the_opener_moves_on_one_seat_each_case_and_turns_go_round(seats, openers):
    steps = list(played(1, *["easy"] * seats).steps())
    assert [s.before.seat for s in steps if s.before.line_up.size == 16] == openers
    within = [step for step in steps if step.after.case == step.before.case]
    assert all(step.after.seat == (step.before.seat + 1) % seats for step in within)


@pytest.mark.parametrize(("scores", "winners"), [([9, 10], [0, 1]), ([9, 11], [1]), ([9, 9], [0])])
def test_the_highest_total_wins_and_a_tie_is_shared(scores, winners):
    game = set_up(case=4, standing=[HATS[0], BARE[0]], friends=HATS[1:4], scores=scores)
    assert game.result()["winners"] == []
    game.play("hat")
    assert game.over
    assert game.result() == {"scores": [10, scores[1]], "winners": winners}


def test_nobody_may_pass():
    with pytest.raises(IllegalMove):
        set_up().play("pass")


def test_a_positions_scores_say_how_many_play():
    assert floppybox.new("alibi", position={"scores": [0, 0, 0]}).seats == 3


@pytest.mark.parametrize(
    "changes",
    [{"friends": NAMES[:2]}, {"scores": [0]}, {"cleared": [NAMES[:1], []]}, {"turn": 2}],
    ids=["friends", "scores", "cleared", "turn"],
)
def test_a_bad_position_is_refused(changes):
    with pytest.raises(FloppyboxError):
        set_up(**changes)


def test_a_servers_move_that_does_not_fit_is_noticed():
    game = set_up(standing=[HATS[0], BARE[0]])
    game.play("hat")
    before, move, after, shown = game.last
    assert game.rules.could_lead(before, move, after, shown)
    assert not game.rules.could_lead(before, "hat", after, shown)
    for wrong in (None, shown[:1], [["Nobody"], []], [1, 2]):
        assert not game.rules.could_lead(before, move, after, wrong)


@pytest.mark.parametrize(
    ("strong", "weak"), [("easy", "random"), ("normal", "easy"), ("expert", "normal")]
)
def test_each_level_outscores_the_one_below(strong, weak):
    totals = [played(seed, weak, strong).state.scores for seed in range(6)]
    assert sum(theirs - ours for ours, theirs in totals) > 0
