"""Who may move, and what the screen is told."""

import pytest

import floppybox
from floppybox.engine.record import Player
from floppybox.engine.thought import drain
from floppybox.match.local import LocalMatch
from floppybox.match.referee import Referee


def table(*levels, variant="classic"):
    game = floppybox.new("sorry", seed=21, players=len(levels), variant=variant)
    game.players = [Player(f"P{seat}", level) for seat, level in enumerate(levels)]
    return game


def test_a_move_out_of_turn_changes_nothing():
    referee = Referee(game := table(None, None))
    with pytest.raises(floppybox.IllegalMove, match="not your turn"):
        referee.play_as(1 - game.seat, game.moves()[0])
    assert game.history == []
    referee.play_as(game.seat, game.moves()[0])
    assert len(game.history) == 1


def test_nobody_moves_for_a_computer():
    match = LocalMatch(game := table("easy", "easy"))
    with pytest.raises(floppybox.IllegalMove, match="not your turn"):
        match.play(game.moves()[0])
    drain(match.think())
    match.play_next()
    assert len(game.history) == 1


def test_a_thought_that_the_game_has_overtaken_is_dropped():
    match = LocalMatch(game := floppybox.new("chase", seed=1))
    heard = []
    next(hint := match.hint())
    match.play("5")
    match.listener = heard.append
    drain(hint)
    assert (heard, game.assisted) == ([], False)


def test_a_hand_shows_only_from_looking_until_the_turn_passes():
    match = LocalMatch(game := table(None, None, variant="points"))
    steps, mover = [], game.seat
    match.listener = lambda event: steps.append(event.step)
    assert (match.veiled, match.game.state.hand) == (True, b"")
    for refused in (lambda: match.play(game.moves()[0]), lambda: drain(match.hint())):
        with pytest.raises(floppybox.FloppyboxError):
            refused()
    match.look()
    assert match.game.state.hand == game.state.hand
    while game.seat == mover:
        match.play(game.moves()[0])
    assert match.veiled
    assert not any([steps[-1].after.hand, *steps[-1].after.hands, *match.game.state.hands])


def test_the_seed_and_the_whole_game_are_kept_back_until_the_end():
    match = LocalMatch(floppybox.new("chase", seed=1))
    assert match.game.seed is None
    with pytest.raises(floppybox.FloppyboxError):
        match.game.revealed()
    while not match.whole.over:
        match.play("L")
    assert match.game.seed == match.game.revealed().seed == 1


def test_a_screen_cannot_set_the_matchs_own_tags():
    with pytest.raises(floppybox.FloppyboxError):
        LocalMatch(floppybox.new("chase")).tag("daily", "2026-03-14")
