"""The command `simulate`."""

import json
import os
import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from floppybox import games
from floppybox.cli import flags
from floppybox.cli.flags import AsJson
from floppybox.cli.listing import print_table
from floppybox.engine.bots import LEVELS
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import one_of
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.phrases import counted

if TYPE_CHECKING:
    from floppybox.cli.simulation import Estimate

_BOT_HELP = (
    f"{', '.join(LEVELS)}, or module:Class for your own. Give one for each seat; "
    "the last fills the rest. Default: expert."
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
    **given: Any,
) -> None:
    """Play many games without a screen, and sum them up."""
    from rich.console import Console
    from rich.progress import track

    from floppybox.cli.simulation import Trial, own_bot, summary

    with flags.as_usage():
        options = flags.options_from(one_of(game, "the game", games.NAMES), given)
        first = settle_seed(context.obj.seed if seed is None else seed)
        sample, bots = games.new(game, seed=first, **options), bot or ["expert"]
        if len(bots) > sample.rules.seats:
            raise FloppyboxError(f"{len(bots)} bots, but {counted(sample.rules.seats, 'seat')}")
        for name in set(bots) - set(LEVELS):
            own_bot(name)
    bots += bots[-1:] * (sample.rules.seats - len(bots))
    played = Trial(game, sample.options, bots).run(
        range(first, first + count), min(jobs or _cores(), _MOST_JOBS)
    )
    if sys.stderr.isatty():
        played = iter(track(played, game, count, console=Console(stderr=True), transient=True))
    estimates = summary(list(played))
    if as_json:
        measures = {name: each._asdict() for name, each in estimates.items()}
        setup = {"game": game, "games": count, "seed": first, "options": options, "bots": bots}
        typer.echo(json.dumps({**setup, "measures": measures}))
        return
    title = f"{counted(count, 'game')} of {game} from seed {first}, played by {', '.join(bots)}"
    rows = [(name.replace("_", " "), *_figures(each)) for name, each in estimates.items()]
    print_table(title, ("", "Estimate", "95% interval"), rows, (1, 2))


def _figures(estimate: "Estimate") -> tuple[str, str]:
    style = ".1%" if estimate.kind == "rate" else ",.1f"
    value, low, high = ("" if x is None else format(x, style) for x in estimate[1:4])
    return value, low and f"{low} to {high}"
