"""What saving costs a frame, beside rewriting the whole record at each move."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import floppybox
from benchmarks.measure import Row
from floppybox import games
from floppybox.store.folder import FolderStorage
from floppybox.store.store import Store

HISTORY = 20_000
FRAME = 8  # milliseconds


def costs(game: floppybox.Game, save: Callable[[], object], moves: int) -> list[float]:
    times = []
    for _ in range(moves):
        game.play("bank")
        began = time.perf_counter()
        save()
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.002)  # lets the disk be synced meanwhile, as in real play
    return times


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
        storage, game = FolderStorage(Path(folder)), floppybox.new("peanut", seed=1)
        journal = Store(storage, games.from_record).saves.begin(game)
        first = costs(game, journal.keep, 1)[0]
        while len(game.history) < HISTORY:
            game.play("bank")
        journal.keep()
        appended = costs(game, journal.keep, 2000)
        rewritten = costs(game, lambda: game.save(Path(folder, "whole.floppy")), 100)
        journal.close()
        storage.close()
    yield Row("Autosave of a game's first move", first, "ms", "8 ms", first < FRAME)
    yield Row(f"Autosave after {HISTORY:,} moves, median", statistics.median(appended), "ms")
    yield Row("The slowest of 2,000 such", max(appended), "ms", "8 ms", max(appended) < FRAME)
    yield Row("Rewriting the record instead, median (baseline)", statistics.median(rewritten), "ms")
