"""Runs `floppybox web`, which builds the games as a static site or serves it."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from floppybox.cli.flags import BadUsage
from floppybox.engine.errors import FloppyboxError, quote

if TYPE_CHECKING:
    from floppybox.server.running import Server

app = typer.Typer(help="Build or serve the site that plays in a browser.")

LOOPBACK = "127.0.0.1"
# A browser keeps saves by address, so the port stays the same from one run to the next.
PORT = 8144

_URL = re.compile(
    r"(?:http|ws)(s?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[\w./~-]*)?", re.I | re.A
)

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
Runtime = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A folder that holds Pyodide, instead of fetching it by npm."),
]


def split_url(url: str, flag: str) -> tuple[str, str]:
    """Return a URL's origin, as a browser would spell it, and its path."""
    found = _URL.fullmatch(url)
    if not found:
        raise BadUsage(f"{flag} takes a URL such as https://example.org, not {quote(url)}")
    secure, host, port, path = found.groups("")
    port = "" if port == (":443" if secure else ":80") else port
    return f"http{secure}://{host}{port}".lower(), path.rstrip("/")


def site_files(runtime: Path | None, play: str | None = None) -> dict[str, bytes]:
    """Return the site's files by their paths. A release has them ready; a checkout builds them."""
    from floppybox.hosts.web.site import prebuilt
    from floppybox.hosts.web.site.contents import contents

    if runtime or not prebuilt.FOLDER.exists():
        typer.echo("Building the site...", err=True)
    site = contents(runtime and runtime.expanduser(), play)
    if site.slow:
        typer.echo(f"The site is not compiled, so it will start more slowly: {site.slow}", err=True)
    return site.files


def listen(host: str, port: int, **settings: Any) -> "Server":
    """Return a server on this address, or raise an error that suggests another port."""
    from floppybox.server.running import CannotListen, Server

    try:
        return Server(host, port, **settings)
    except CannotListen as error:
        raise FloppyboxError(f"{error}; try another with --port") from None


@app.command()
def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    runtime: Runtime = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="The server for playing with friends.")
    ] = None,
) -> None:
    """Write the site into DIR, as plain files. Other files in DIR are left alone."""
    from floppybox.hosts.web.site.folder import write_site

    play = None
    if server is not None:
        origin, path = split_url(server, "--server")
        play = f"ws{origin.removeprefix('http')}{path.removesuffix('/play')}/play"
    write_site(folder, site_files(runtime, play))
    typer.echo(f"The site is in {folder}. Copy it to a web server; it cannot be opened as a file.")


@app.command()
def serve(port: Port = PORT, runtime: Runtime = None) -> None:
    """Build the site, and serve it to this machine."""
    with listen(LOOPBACK, port, site_is_coming=True) as server, suppress(KeyboardInterrupt):
        server.set_site(site_files(runtime))
        typer.echo(f"Open {server.address} in a browser. Ctrl-C stops the server.")
        server.wait()
