"""What a seed means can never change, so `tests/golden/chase.txt` is never made anew.

Each of its lines is a game: seed, options, moves, and a digest of every position along the way.
"""

import json
import zlib

import pytest

import floppybox
from tests.support import ROOT

LINES = (ROOT / "tests" / "golden" / "chase.txt").read_text().splitlines()


def transcript(seed, options, moves):
    game = floppybox.new("chase", seed=seed, **options)
    digest = zlib.crc32(json.dumps(game.position()).encode())
    for move in moves:
        game.play(move)
        digest = zlib.crc32(json.dumps(game.position()).encode(), digest)
    return {"seed": seed, "options": options, "moves": moves, "digest": digest} | game.result()


@pytest.mark.parametrize("number", range(len(LINES)))
def test_a_seed_keeps_its_meaning(number):
    golden = json.loads(LINES[number])
    assert transcript(golden["seed"], golden["options"], golden["moves"]) == golden
