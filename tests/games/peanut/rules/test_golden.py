"""What a seed means, and the names that records hold, can never change."""

import json

import floppybox
from floppybox.games.peanut.rules.suspects import SUSPECTS
from floppybox.games.peanut.rules.traits import TRAITS
from tests.support import ROOT

GOLDEN = ROOT / "tests" / "golden"


def transcript(seed, moves):
    """Who has each trait, then each move with the case as it stood."""
    lines = [
        f"{category}: {trait}: {' '.join(s.name for s in SUSPECTS if s.has(category, [trait]))}"
        for category, traits in TRAITS.items()
        for trait in traits
    ]
    game = floppybox.new("peanut", seed=seed)
    for move in moves:
        case = "round {round} time {time} ${reward} of ${money} {prompt} {hint}"
        lines.append(f"{game.state.thief}: {case.format_map(game.position())} > {move}")
        game.play(move)
    return "\n".join([*lines, json.dumps(game.result()), ""])


def test_the_golden_transcript_still_holds():
    game = floppybox.load(GOLDEN / "peanut.floppy")
    assert transcript(game.seed, game.history) == (GOLDEN / "peanut.txt").read_text("utf-8")
