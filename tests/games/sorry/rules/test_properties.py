"""What must hold after every card of seeded random games."""

import pytest

from floppybox.games.sorry.rules.cards import PACK
from floppybox.games.sorry.rules.events import preview, tell
from tests.games.sorry.tables import SETUPS, finished, label, out, playing

pytestmark = pytest.mark.parametrize("options", SETUPS, ids=label)


def test_pawns_and_cards_are_conserved_and_there_is_always_a_move(options):
    for seed in range(6):
        for game in playing(seed, **options):
            state, pawns = game.state, game.position()["pawns"]
            assert [len(places) for places in pawns.values()] == [4] * game.rules.seats
            cards = b"".join([state.hand, state.deck, state.discards, *state.hands])
            assert bytes(sorted(cards)) == PACK
            assert game.over == (not game.moves())


def test_no_two_pawns_share_a_square(options):
    for seed in range(6):
        for game in playing(seed, **options):
            places = [(pawn[0], place) for pawn, place in out(game).items() if place != "home"]
            squares = [at if isinstance(at, int) else (colour, at) for colour, at in places]
            assert len(set(squares)) == len(squares)


def test_the_same_seed_gives_the_same_game(options):
    one, again, other = (finished(seed, **options) for seed in (7, 7, 8))
    assert (one.history, one.state) == (again.history, again.state)
    assert one.history != other.history


def test_every_position_restores_to_the_same_game(options):
    for game in playing(9, **options):
        twin = game.copy(seed=1)
        assert twin.position() == game.position()
        assert (twin.moves(), twin.result()) == (game.moves(), game.result())


def test_every_spelling_reads_as_itself_and_its_story_ends_on_its_board(options):
    for game in playing(10, **options):
        rules, state = game.rules, game.state
        spellings = rules.spellings(state)
        assert state.legal.items() <= spellings.items()
        for move in list(spellings)[-6:]:
            assert rules.read(state, move.upper()) == move
            assert preview(rules, state, move)[-1].board == spellings[move]


def test_a_reshuffle_is_told_exactly_when_the_discards_go_back(options):
    game = finished(11, **options)
    for step in game.steps():
        told = "reshuffle" in [event.kind for event in tell(game.rules, step)]
        assert told == (not step.after.discards)
