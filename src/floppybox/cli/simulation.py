"""Playing many games without a screen, and summing them up."""

import importlib
import math
import multiprocessing
import random
import signal
import statistics
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from floppybox import games
from floppybox.engine.bots import LEVELS
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.game import Game
from floppybox.engine.record import MOVE_LIMIT
from floppybox.engine.rules import Measure

_Z = statistics.NormalDist().inv_cdf(0.975)
_SEAT_STRIDE = 1 << 40  # keeps the seeds of one game's seats apart
_BATCHES_A_JOB = 200
_MOST_IDLE = 1000  # moves running that change nothing


def own_bot(name: str) -> Any:
    """The class that `module:Class` names. The module may lie in the current folder."""
    module, _, attribute = name.rpartition(":")
    if not module:
        levels = ", ".join(LEVELS)
        raise FloppyboxError(f"a bot is one of {levels} or module:Class, not {quote(name)}")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        found = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise FloppyboxError(f"the bot {name} cannot be loaded: {_fault(error)}") from None
    if not callable(getattr(found, "choose", None)):
        raise FloppyboxError(f"the bot {name} has no method choose(game)")
    return found


def _fault(error: Exception) -> str:
    """An error in someone's own code, on one line with its place."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    outside = isinstance(error, FloppyboxError | ImportError) or frame.filename == __file__
    place = "" if outside else f" ({Path(frame.filename).name}, line {frame.lineno})"
    return f"{type(error).__name__}: {error}{place}"


class Trial(NamedTuple):
    """Each game depends on its seed alone, so no result depends on which process played it."""

    game: str
    options: Json
    bots: Sequence[str]  # one for each seat

    def play(self, seed: int) -> Mapping[str, Measure]:
        game = games.new(self.game, seed=seed, **self.options)
        try:
            with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the JSON
                self._play_out(game)
        except Exception as error:
            name, number = self.bots[game.rules.seat(game.state)], len(game.history) + 1
            where = f"the bot {name} failed at move {number} of seed {seed}"
            raise FloppyboxError(f"{where}: {_fault(error)}") from None
        return game.rules.measures(game.state)

    def _play_out(self, game: Game[Any]) -> None:
        masks, idle = Chance(f"masks {game.seed}"), 0
        random.seed(masks.below(1 << 62))  # for a programmer's bot that uses `random`
        players = [
            games.bot(self.game, name, seed=game.seed + seat * _SEAT_STRIDE)
            if name in LEVELS
            else own_bot(name)()
            for seat, name in enumerate(self.bots)
        ]
        while not game.over:
            before, seat, mask = game.state, game.rules.seat(game.state), masks.below(1 << 62)
            if self.bots[seat] in LEVELS and len(moves := game.moves()) == 1:
                game.play(moves[0])  # a copy would cost ten times the move
            else:
                game.play(players[seat].choose(game.copy(seed=mask)))
            idle = idle + 1 if game.state == before else 0
            if idle == _MOST_IDLE or len(game.history) == MOVE_LIMIT:
                raise FloppyboxError("the game is getting nowhere")

    def run(self, seeds: range, jobs: int) -> Iterator[Mapping[str, Measure]]:
        if jobs == 1 or len(seeds) == 1:
            yield from map(self.play, seeds)
            return
        pool = ProcessPoolExecutor(
            min(jobs, len(seeds)),
            multiprocessing.get_context("spawn"),
            signal.signal,
            (signal.SIGINT, signal.SIG_DFL),  # Ctrl-C ends a worker without a traceback
        )
        try:
            yield from pool.map(
                self.play, seeds, chunksize=len(seeds) // (jobs * _BATCHES_A_JOB) + 1
            )
        except BrokenProcessPool:
            raise FloppyboxError("a process that was playing games has died") from None
        finally:
            pool.shutdown(cancel_futures=True)


class Estimate(NamedTuple):
    """A mean or a rate with its 95% interval, which takes at least two games."""

    kind: str
    value: float | None
    low: float | None
    high: float | None
    samples: int


def estimate(values: Sequence[Measure]) -> Estimate:
    numbers = [v for v in values if not isinstance(v, bool | tuple)]
    if not numbers:
        pairs = [v if isinstance(v, tuple) else (int(v), 1) for v in values]
        return _rate(sum(hits for hits, _ in pairs), sum(tries for _, tries in pairs))
    mean, count = statistics.fmean(numbers), len(numbers)
    if count == 1:
        return Estimate("mean", mean, None, None, count)
    margin = _Z * statistics.stdev(numbers) / math.sqrt(count)
    return Estimate("mean", mean, mean - margin, mean + margin, count)


def _rate(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1."""
    if not tries:
        return Estimate("rate", None, None, None, 0)
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    margin = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return Estimate("rate", hits / tries, max(middle - margin, 0), min(middle + margin, 1), tries)


def summary(results: Sequence[Mapping[str, Measure]]) -> dict[str, Estimate]:
    names = dict.fromkeys(name for result in results for name in result)
    return {name: estimate([r[name] for r in results if name in r]) for name in names}
