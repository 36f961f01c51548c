"""Runs the games, and tells how they went."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing

import typer
from rich.console import Console
from rich.progress import track

from floppybox.cli.listing import print_table
from floppybox.cli.simulation import workers
from floppybox.cli.simulation.estimates import Estimate, Sums
from floppybox.cli.simulation.trial import Failure, Played, Trial
from floppybox.engine import record
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.phrases import counted
from floppybox.store.storage import Storage


def run(trial: Trial, count: int, jobs: int, each: bool, storage: Storage) -> dict[str, Estimate]:
    """Play the games and estimate each measure.

    With `each`, print a line of JSON for every game.
    """
    sums: dict[str, Sums] = defaultdict(Sums)
    with closing(workers.play(trial, count, jobs)) as played:
        ends: Iterable[Played | Failure] = played
        if sys.stderr.isatty() and not each:
            ends = track(ends, trial.game, count, console=Console(stderr=True), transient=True)
        for end in ends:
            if isinstance(end, Failure):
                raise FloppyboxError(_account(trial, end, storage))
            if each:
                typer.echo(json.dumps(end._asdict()))
            for name, value in end.measures.items():
                sums[name].add(value)
    return {name: total.estimate() for name, total in sums.items()}


def _account(trial: Trial, failure: Failure, storage: Storage) -> str:
    """Say on one line how a game failed, and write its record and traceback to files."""
    if not failure.bots_fault:
        return failure.cause
    game = trial.deal(failure.seed)
    for move in failure.moves:
        game.play(move)
    where = f"at move {len(failure.moves) + 1} of seed {failure.seed}"
    told = f"the bot {trial.seated(failure.seed)[game.seat]} failed {where}: {failure.cause}"
    if failure.lost:
        told = f"a bot failed in the game of seed {failure.seed}: {failure.cause}"
    stem = f"failures/{trial.game}-{failure.seed}"
    try:
        storage.write(f"{stem}.floppy", record.write(game.record()).encode())
        storage.write(f"{stem}.txt", f"{told}\n{failure.traceback}".encode(errors="replace"))
    except BadFile as error:
        return f"{told}. {error}"
    return f"{told}. Its record and traceback: {storage.where(stem)}.floppy and .txt"


def print_summary(trial: Trial, count: int, estimates: dict[str, Estimate]) -> None:
    """Print a table of each estimate with its 95% interval."""
    games = f"{counted(count, 'game')} of {trial.game} from seed {trial.first_seed}"
    rows = [(name.replace("_", " "), *_figures(each)) for name, each in estimates.items()]
    title = f"{games}, played by {', '.join(trial.bots)}"
    if trial.rotate:
        title += " in rotation"
    print_table(title, ("", "Estimate", "95% interval"), rows, (1, 2))


def _figures(estimate: Estimate) -> tuple[str, str]:
    style = ".1%" if estimate.kind == "rate" else ",.1f"
    value, low, high = ("" if x is None else format(x, style) for x in estimate[1:4])
    return value, f"{low} to {high}" if low else ""
