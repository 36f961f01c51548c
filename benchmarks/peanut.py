"""Peanut Butter: how much is understood and how fast, and what a hint and a portrait take."""

import difflib
import statistics
import time
from collections.abc import Callable, Iterator

import floppybox
from benchmarks.measure import Row
from benchmarks.peanut_phrases import phrases
from floppybox.games.peanut.art import bitmaps
from floppybox.games.peanut.rules import answers, gangs, spelling
from floppybox.games.peanut.rules.word_lists import word_lists

GAMES = 200
HINT_LIMIT_MS = 100
LEAST_UNDERSTOOD = 95  # per cent
HELD_OUT = 4


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def hint_times(level: str) -> Iterator[float]:
    """As the shell asks for one: from a re-seeded copy, with its reason."""
    bot = floppybox.bot("peanut", level, seed=0)

    def hint(game: floppybox.Game) -> None:
        seen = game.copy(seed=0)
        bot.explain(seen, bot.choose(seen))

    for seed in range(GAMES):
        game = floppybox.new("peanut", seed=seed)
        while not game.over:
            yield milliseconds(hint, game)
            game.play(bot.choose(game))


def rows() -> Iterator[Row]:
    expert, normal = (
        statistics.quantiles(hint_times(level), n=100)[-1] for level in ("expert", "normal")
    )
    target = f"at most {HINT_LIMIT_MS}"
    yield Row("expert's hint, 99th percentile", expert, "ms", target, expert <= HINT_LIMIT_MS)
    yield Row("normal player's hint, 99th percentile (baseline)", normal, "ms")
    known = [word for words in word_lists().synonyms["hair"].values() for word in words]
    slips = [word[:2] + word[3:] for word in known if len(word) >= spelling.SHORTEST_FORGIVEN]
    ours = statistics.median(milliseconds(answers.understand, "hair", slip) for slip in slips)
    peer = statistics.median(milliseconds(difflib.get_close_matches, s, known) for s in slips)
    yield Row("understanding a misspelt answer, median", ours, "ms")
    yield Row("difflib.get_close_matches on the same words (peer)", peer, "ms")
    faces = [suspect for number in range(5) for suspect in gangs.gang(number).suspects]
    painting = statistics.median(milliseconds(bitmaps.face, face, 40) for face in faces)
    yield Row("painting a terminal's portrait for the first time, median", painting, "ms")
    fair, unfair = ([p.matches() for p in phrases(HELD_OUT) if p.fair is f] for f in (True, False))
    rate, target = 100 * statistics.mean(fair), f"at least {LEAST_UNDERSTOOD}"
    yield Row("untuned fair descriptions that match", rate, "%", target, rate >= LEAST_UNDERSTOOD)
    yield Row("untuned unfair descriptions that match", sum(unfair), "", "0", not any(unfair))
