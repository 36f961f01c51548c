"""`floppybox web`: the games as a static site."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Build or serve the site that plays in a browser.")

# A browser keeps saves by address, so the port stays the same from one run to the next.
_PORT = 8144

Runtime = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A folder that holds Pyodide, instead of fetching it by npm."),
]


def _files(runtime: Path | None) -> dict[str, bytes]:
    from floppybox.hosts.web.site.contents import contents

    typer.echo("Building the site...", err=True)
    site = contents(runtime and runtime.expanduser())
    if site.slow:
        typer.echo(f"The site is not compiled, so it will start more slowly: {site.slow}", err=True)
    return site.files


@app.command()
def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    runtime: Runtime = None,
) -> None:
    """Write the site into DIR, as plain files. Other files in DIR are left alone."""
    from floppybox.hosts.web.site.folder import write_site

    write_site(folder, _files(runtime))
    typer.echo(f"The site is in {folder}. Copy it to a web server; it cannot be opened as a file.")


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = _PORT,
    runtime: Runtime = None,
) -> None:
    """Build the site, and serve it to this machine."""
    from floppybox.hosts.web.site.server import Server

    with Server(port) as server, suppress(KeyboardInterrupt):
        server.files = _files(runtime)
        typer.echo(f"Open {server.address} in a browser. Ctrl-C stops the server.")
        server.serve_forever()
