"""Reads the arguments of `simulate`."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from floppybox import games
from floppybox.cli import flags
from floppybox.cli.flags import AsJson, DataDir
from floppybox.engine.bots import LEVELS
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import one_of
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.files import reason
from floppybox.engine.phrases import counted
from floppybox.store.folder import FolderStorage, data_folder

_BOT_HELP = (
    f"{', '.join(LEVELS)}, or your own: file.py, file.py:Class or module:Class. Give one for each "
    "seat; the last fills the rest. Default: expert."
)
_MOST_JOBS = 61  # Windows allows no more


def _cores() -> int:
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    return len(usable) if usable else os.cpu_count() or 1


def simulate(
    context: typer.Context,
    game: Annotated[str, typer.Argument(help="Name it before --help to see its own options.")],
    count: Annotated[int, typer.Option("--games", min=1, max=10**9, help="How many games.")] = 100,
    bot: Annotated[list[str] | None, typer.Option(help=_BOT_HELP, metavar="LEVEL")] = None,
    seed: Annotated[int | None, typer.Option(help="Of the first game; the rest count up.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. Default: all cores.")] = None,
    as_json: AsJson = False,
    each: Annotated[
        bool, typer.Option("--each", help="Print a line of JSON for each game.")
    ] = False,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots on a seat each game.")
    ] = False,
    move_time: flags.MoveTime = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record, as SEED.floppy.")
    ] = None,
    data_dir: DataDir = None,
    **given: Any,
) -> None:
    """Play many games without a screen, and sum them up."""
    from floppybox.cli import own_bots  # these would slow every other command
    from floppybox.cli.simulation import report
    from floppybox.cli.simulation.trial import Trial

    with flags.as_usage():
        options = flags.options_from(one_of(game, "the game", games.NAMES), given)
        first = settle_seed(context.obj.seed if seed is None else seed)
        sample = games.new(game, seed=first, **options)
        bots = bot or ["expert"]
        if len(bots) > sample.rules.seats:
            raise FloppyboxError(f"{len(bots)} bots, but {counted(sample.rules.seats, 'seat')}")
        for name in set(bots) - set(LEVELS):
            own_bots.load(name)
        flags.check_move_time(move_time)
    if save:
        save = save.expanduser().absolute()
        try:
            save.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(f"{save}: cannot be made a folder: {reason(error)}") from None
    bots += bots[-1:] * (sample.rules.seats - len(bots))
    trial = Trial(game, sample.options, bots, first, rotate, move_time, save)
    storage = FolderStorage(data_folder(data_dir or context.obj.data_dir))
    estimates = report.run(trial, count, min(jobs or _cores(), _MOST_JOBS), each, storage)
    if as_json:
        measures = {name: estimate._asdict() for name, estimate in estimates.items()}
        setup = {"game": game, "games": count, "seed": first, "options": options, "bots": bots}
        typer.echo(json.dumps({**setup, "measures": measures}))
    elif not each:
        report.print_summary(trial, count, estimates)
