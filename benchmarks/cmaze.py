"""CMAZE: the cost of a tick and of a long game, and how soon the expert answers."""

import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import quantiles

import floppybox
from benchmarks.measure import Row
from floppybox.games.cmaze.bots import classic_optimum
from floppybox.games.cmaze.rules import bundled, dta, par, routes

HINT_MS = 100
TICK_MS = 1000 / 12
SHORT, LONG = 100_000, 1_000_000


def _rolled(moves):
    text = dta.write(replace(bundled.first().maze, moves=moves))
    game = floppybox.new("cmaze", seed=1, maze_text=text)
    while not game.over:
        game.play("5")
    return game


def _round_trip_seconds(moves):
    start = time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        _rolled(moves).save(Path(folder) / "long.floppy")
        floppybox.load(Path(folder) / "long.floppy")
    return time.process_time() - start


def _peak_bytes(moves):
    tracemalloc.start()
    _rolled(moves)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _long_games():
    short, long = _round_trip_seconds(SHORT), _round_trip_seconds(LONG)
    yield Row("Play, save and load 1,000,000 moves", long, "s")
    yield Row("Time, beside 100,000 moves", long / short, "x", "about 10", long / short <= 12)
    growth = _peak_bytes(LONG) / _peak_bytes(SHORT)
    yield Row("Memory, beside 100,000 moves", growth, "x", "about 10", growth <= 12)


def _milliseconds(player, game):
    start = time.process_time()
    move = player.choose(game.copy(seed=0))
    player.explain(game, move)
    return move, 1000 * (time.process_time() - start)


def _hints(mode):
    """A new expert, with nothing worked out before, asked at a few points of each maze's game."""
    for name in bundled.by_name():
        game = floppybox.new("cmaze", seed=1, maze=name, mode=mode)
        for _ in range(8):
            routes.routes_of.cache_clear()
            classic_optimum.optimum_of.cache_clear()
            yield _milliseconds(floppybox.bot("cmaze"), game)[1]
            for _ in range(40):
                game.play("5")


def _ticks(mode):
    for name in bundled.by_name():
        game, player = floppybox.new("cmaze", seed=1, maze=name, mode=mode), floppybox.bot("cmaze")
        while not game.over:
            move, spent = _milliseconds(player, game)
            game.play(move)
            yield spent


def _numbered():
    """Time making a maze, its first hint and its par, with nothing worked out before."""
    times = {"maze": [], "hint": [], "par": []}
    for number in range(1001, 1011):
        start = time.process_time()
        game = floppybox.new("cmaze", seed=1, number=number)
        times["maze"].append(1000 * (time.process_time() - start))
        times["hint"].append(_milliseconds(floppybox.bot("cmaze"), game)[1])
        start = time.process_time()
        par.search(number).finish()
        times["par"].append(1000 * (time.process_time() - start))
    maze, hint = max(times["maze"]), max(times["hint"])
    yield Row("Make a numbered maze, slowest of 10", maze, "ms", "< 250", maze < 250)
    yield Row("Its first hint, slowest of 10", hint, "ms", "< 500", hint < 500)
    yield Row("Its score for gold, in the background, slowest of 10", max(times["par"]), "ms")


def rows() -> Iterator[Row]:
    yield from _long_games()
    yield from _numbered()
    for mode in ("classic", "sweep"):
        for what, times, limit in (
            ("First hint", _hints(mode), HINT_MS),
            ("Expert's move in play", _ticks(mode), TICK_MS / 2),  # a browser has half the speed
        ):
            slow = quantiles(times, n=100, method="inclusive")[-1]
            yield Row(
                f"{what}, {mode}, 99th percentile", slow, "ms", f"< {limit:.0f}", slow < limit
            )
