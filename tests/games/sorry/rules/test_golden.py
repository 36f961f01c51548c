"""A seed's meaning can never change: this transcript must pass in every later release."""

import floppybox
from tests.games.sorry.tables import SETUPS
from tests.support import ROOT

GOLDEN = ROOT / "tests" / "golden" / "sorry.txt"
SEED = 1988
MOVES = 120  # two reshuffles


def transcript():
    """Who drew what, how many moves there were, and the one played. No bot has a say in it."""
    for options in SETUPS:
        game = floppybox.new("sorry", seed=SEED, **options)
        yield f"# seed {SEED}, {game.options}"
        for number in range(MOVES):
            position, moves = game.position(), sorted(game.moves())
            if game.over:
                break
            game.play(moves[number % len(moves)])
            cards = " ".join(position.get("hand") or [position["card"]])
            yield f"{position['turn']} {cards}: {game.history[-1]} (of {len(moves)})"
        yield f"# {game.position()['pawns']}"


def test_a_seed_gives_the_golden_transcript():
    assert list(transcript()) == GOLDEN.read_text().splitlines()
