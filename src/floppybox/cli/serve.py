"""Defines `floppybox serve`, which serves the site and keeps tables for playing online."""

import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from floppybox.cli import web
from floppybox.cli.flags import BadUsage, DataDir
from floppybox.engine.errors import FloppyboxError, quote

if TYPE_CHECKING:
    from floppybox.server.limits import Limits

# With the default thresholds, thousands of connections make full collections long and frequent.
_COLLECT_AFTER = (20_000, 20, 100)


def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other machines in.")
    ] = web.LOOPBACK,
    port: web.Port = web.PORT,
    data_dir: DataDir = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="FLOPPYBOX_DATABASE",
            help="postgresql://..., instead of SQLite in the data folder.",
        ),
    ] = None,
    no_site: Annotated[bool, typer.Option("--no-site", help="Serve only tables.")] = False,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A site elsewhere that may use this server."),
    ] = None,
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help="Take addresses from X-Forwarded-For.")
    ] = False,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change one of the limits.")
    ] = None,
    runtime: web.Runtime = None,
) -> None:
    """Serve the site, and tables for playing with friends."""
    import logging

    from floppybox.cli import network
    from floppybox.store.folder import data_folder

    logging.basicConfig(format="%(asctime)s %(message)s")
    limits = _limits(limit or [])
    origins = [web.split_url(url, "--allow-origin")[0] for url in allow_origin or []]
    _make_room()
    with (
        web.listen(
            host,
            port,
            folder=data_folder(data_dir or context.obj.data_dir),
            database=database,
            limits=limits,
            origins=origins,
            behind_proxy=behind_proxy,
            site_is_coming=not no_site,
        ) as server,
        suppress(KeyboardInterrupt),
    ):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            if not no_site:
                server.set_site(web.site_files(runtime))
        except FloppyboxError as error:
            server.set_site({})
            typer.echo(f"The site cannot be built, so only tables are served: {error}", err=True)
        address, *others = network.links(host, server.port)
        typer.echo(f"Serving at {address} until Ctrl-C.")
        if others:
            typer.echo(f"If friends cannot open that, try {' or '.join(others)}")
        if host == web.LOOPBACK and not behind_proxy:
            typer.echo("Only this machine can reach it. For friends, add --host 0.0.0.0.")
        server.wait()


def _limits(given: list[str]) -> "Limits":
    """Read the values of `--limit`."""
    from floppybox.server.limits import Limits

    names = vars(Limits())
    values = {}
    for text in given:
        name, _, value = text.partition("=")
        if name not in names:
            raise BadUsage(f"there is no limit {quote(name)}; the limits: {', '.join(names)}")
        if not value.isdecimal() or len(value) > len("1000000000"):
            raise BadUsage(f"the limit {name} must be a whole number, not {quote(value)}")
        values[name] = int(value)
    if values.get("idle_days") == 0:
        raise BadUsage("idle_days=0 would remove every table; to keep them, give a large number")
    return Limits(**values)


def _make_room() -> None:
    """Prepare the process for thousands of connections."""
    import gc

    gc.set_threshold(*_COLLECT_AFTER)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
