"""What each seat sees."""

import pytest

from tests.games.sorry.tables import SETUPS, label, playing


@pytest.mark.parametrize("options", SETUPS, ids=label)
def test_a_seat_sees_what_all_see_and_its_own_hand(options):
    held = {}
    for game in playing(4, "normal", **options):
        movers = game.position()
        assert game.position(seat=game.seat) == movers
        for seat in range(game.seats):
            seen = game.position(seat=seat)
            assert seen.keys() == movers.keys()
            assert all(seen[key] == movers[key] for key in seen if key != "hand")
            if hand := seen.get("hand"):
                # It changes only when its owner plays.
                assert held.setdefault(seat, hand) == hand
        held.pop(game.seat, None)
        assert bool(held) == (options.get("variant") == "points")
