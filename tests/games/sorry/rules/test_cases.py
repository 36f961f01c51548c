"""The positions whose results come from a separate move generator."""

import json

import floppybox
from tests.support import CASES


def unordered(pawns):
    return frozenset((colour, *sorted(map(str, places))) for colour, places in pawns.items())


def boards_after(game, moves):
    for move in moves:
        game.play(move)
        yield unordered(game.position()["pawns"])
        game.undo()


def test_every_position_leads_to_exactly_its_listed_results():
    cases = json.loads((CASES / "sorry-positions.json").read_text())
    assert len(cases) == 600
    for case in cases:
        results = set(map(unordered, case.pop("results")))
        game = floppybox.new("sorry", seed=0, **case)
        assert set(boards_after(game, game.moves())) == results, case
        assert set(boards_after(game, game.rules.spellings(game.state))) == results, case
