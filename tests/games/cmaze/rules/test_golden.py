"""What a seed means can never change. A change here breaks every record that players have."""

import pytest

import floppybox
from tests.support import ROOT

# Every steering key, both randomness keys, and enough of 8 to run off the top of the board.
KEYS = (
    "6" * 3 + "5" * 30 + ">>>" + "5" * 30 + "8" * 24 + "55<" + "".join(k * 7 for k in "1234679") * 2
)


def transcript(mode):
    game = floppybox.new("cmaze", seed=1991, maze="jackpot", mode=mode)
    lines = [f"{mode}: key, row, col, drow, dcol, score, randomness, dark targets"]
    for key in KEYS:
        game.play(key)
        seen = game.position()
        shown = [seen[name] for name in ("row", "col", "drow", "dcol", "score", "randomness")]
        lines.append(" ".join(map(str, [key, *shown, len(seen["dark"])])))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("mode", ["classic", "sweep"])
def test_a_seed_gives_the_game_that_it_always_gave(mode):
    assert transcript(mode) == (ROOT / "tests" / "golden" / f"cmaze-{mode}.txt").read_text()
