"""Shares the games among processes.

The standard library's pools can neither stop a task that hangs nor say which one a dead worker
had, and they queue every task at the start.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from multiprocessing.connection import wait
from typing import Any

from floppybox.cli.bot_process import end_with_parent
from floppybox.cli.simulation.trial import Failure, Played, Trial
from floppybox.engine.game import Game
from floppybox.hosts.terminal.process import exiting_on_signals

_BATCHES_A_JOB = 200
_LARGEST_BATCH = 200
_MOST_AHEAD = 64  # batches for each worker that may wait for an earlier one to end
_GRACE = 0.5  # seconds; until then a worker is left to report a slow move itself
_SPAWN = multiprocessing.get_context("spawn")


def _work(trial: Trial, pipe: Any, playing: Any) -> None:
    """Play each batch of seeds that comes. `playing` shows the game in hand, counted from 0."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker without a traceback
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    end_with_parent()
    told = 0

    def watcher(game: Game[Any] | None) -> None:
        nonlocal told
        if game:
            pipe.send(("turn", told, game.history[told:]))
            told = len(game.history)
        else:
            pipe.send(("answered",))

    while seeds := pipe.recv():
        ends = []
        for seed in seeds:
            playing.value, told = seed - trial.first_seed, 0
            ends.append(trial.play(seed, watcher if trial.move_time else None))
            if isinstance(ends[-1], Failure):
                break
        pipe.send(("played", ends))


class _Worker:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._playing = trial, _SPAWN.RawValue("q", 0)
        self.pipe, other_end = _SPAWN.Pipe()
        self.process = _SPAWN.Process(target=_work, args=(trial, other_end, self._playing))
        self.process.start()
        other_end.close()
        self.batch: int | None = None
        self.deadline: float | None = None
        self._moves: list[str] = []  # known only under a time limit

    def close(self) -> None:
        self.process.kill()
        self.process.join()

    def failure(self, cause: str) -> Failure:
        moves = self._moves if self.deadline else []
        return Failure(
            self._trial.first_seed + self._playing.value, moves, cause, lost=not self.deadline
        )

    def hear(self) -> list[Played | Failure]:
        """Take the worker's next message, and return its batch's ends once they come."""
        try:
            message = self.pipe.recv()
        except (EOFError, OSError):
            return [self.failure("its process died")]
        self.deadline = None
        match message:
            case ("turn", known, moves):
                self._moves[known:] = moves
                self.deadline = time.monotonic() + (self._trial.move_time or 0) + _GRACE
            case ("played", ends):
                return list(ends)
        return []


def play(trial: Trial, count: int, jobs: int) -> Generator[Played | Failure, None, None]:
    """Yield each game's end, in the order of their seeds. Closing this ends the processes."""
    seeds = range(trial.first_seed, trial.first_seed + count)
    if min(jobs, count) == 1 and not trial.move_time:
        yield from map(trial.play, seeds)
        return
    with exiting_on_signals(), ExitStack() as endings:
        workers = [endings.enter_context(closing(_Worker(trial))) for _ in range(min(jobs, count))]
        yield from _share(trial, seeds, workers)


def _share(trial: Trial, seeds: range, workers: list[_Worker]) -> Iterator[Played | Failure]:
    size = min(len(seeds) // (len(workers) * _BATCHES_A_JOB) + 1, _LARGEST_BATCH)
    batches = (len(seeds) + size - 1) // size
    handed = 0  # batches, to workers
    given = 0  # batches, to the caller
    ended: dict[int | None, list[Played | Failure]] = {}
    while given < batches:
        for worker in workers:
            if worker.batch is None and handed < min(batches, given + len(workers) * _MOST_AHEAD):
                worker.pipe.send(seeds[handed * size : (handed + 1) * size])
                worker.batch, handed = handed, handed + 1
        busy = [worker for worker in workers if worker.batch is not None]
        ready = wait([worker.pipe for worker in busy], _GRACE)
        for worker in busy:
            ends = worker.hear() if worker.pipe in ready else []
            if ends:
                ended[worker.batch] = ends
                worker.batch = None
                if isinstance(ends[-1], Failure):
                    batches = handed
            elif worker.deadline and worker.deadline < time.monotonic():
                yield worker.failure(trial.too_slow)
                return
        while given in ended:
            yield from ended.pop(given)
            given += 1
