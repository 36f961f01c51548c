"""Runs the commands that print a table: the scores, and the games' own listings."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Annotated

import typer

from floppybox import games
from floppybox.cli import flags
from floppybox.cli.flags import AsJson, DataDir
from floppybox.engine.checks import Json, one_of
from floppybox.kit.command_line import Listing
from floppybox.store.folder import FolderStorage, data_folder
from floppybox.store.store import Store
from floppybox.ui.text import plain


def print_table(
    title: str, head: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[int] = ()
) -> None:
    """Print a table. Its cells stay text: no markup or escape code in them has any effect."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for number, name in enumerate(head):
        table.add_column(
            Text(plain(name)), justify="right" if number in right else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(plain(f"{c:,}" if isinstance(c, int) else str(c))) for c in row))
    Console().print(Text(plain(title), style="bold"), table, "", sep="\n")


def _standings(store: Store, name: str) -> Json:
    statistics = store.history.statistics(name, date.today())
    tables = []
    for table, entries in store.scores.tables(name, games.part(name, ".label").LABEL.goals.tables):
        kept = [e._replace(replay=e.replay and store.storage.where(e.replay)) for e in entries]
        scores = [entry._asdict() for entry in kept]
        tables.append(
            {"key": table.key, "title": table.title, "unit": table.unit, "scores": scores}
        )
    wins = [standing._asdict() for standing in statistics.wins]
    return {"tables": tables, **statistics._asdict(), "wins": wins}


def scores(
    context: typer.Context,
    game: Annotated[str | None, typer.Argument(help="Default: every game.")] = None,
    as_json: AsJson = False,
    data_dir: DataDir = None,
) -> None:
    """Print the score tables and statistics."""
    with flags.as_usage():
        names = [one_of(game, "the game", games.NAMES)] if game is not None else games.NAMES
    store = Store(FolderStorage(data_folder(data_dir or context.obj.data_dir)), games.from_record)
    standings = {name: _standings(store, name) for name in names}
    for warning in store.trouble.take():
        typer.echo(f"floppybox: {plain(warning)}", err=True)
    if as_json:
        typer.echo(json.dumps(standings))
        return
    for name, standing in standings.items():
        title = games.part(name, ".label").LABEL.title
        for table in standing["tables"]:
            rows = [
                (place, entry["name"], entry["score"], entry["note"], entry["date"])
                for place, entry in enumerate(table["scores"], 1)
            ]
            heading = table["title"] if title in table["title"] else f"{title}: {table['title']}"
            print_table(heading, ("", "Name", table["unit"], "", "Date"), rows, (0, 2))
        wins = [tuple(count.values()) for count in standing["wins"]]
        if wins:
            print_table(f"{title}: wins", ("Name", "Won", "Played"), wins, (1, 2))
        counts = "{finished} finished, {assisted} of them assisted; daily streak {streak}"
        summary = counts.format(**standing) if standing["finished"] else "no games yet"
        typer.echo(f"{title}: {summary}")


def listing_command(listing: Listing) -> Callable[..., None]:
    """Make the command that prints one of a game's listings."""

    def command(as_json: AsJson = False) -> None:
        listed = listing.rows()
        if as_json:
            typer.echo(json.dumps(listed))
            return
        rows = [[entry[key] for key in listing.columns] for entry in listed]
        numbers = [n for row in rows[:1] for n, cell in enumerate(row) if isinstance(cell, int)]
        print_table(listing.title, [key.title() for key in listing.columns], rows, numbers)

    return command
