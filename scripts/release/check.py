"""Try a built app as a player would, with no Python or npm on its path.

    python -m scripts.release.check dist/Floppybox [--wine PREFIX] [CHECK...]

It runs on Linux, and needs Xvfb, xdotool, openssl, unshare and Chromium. Every server that it
starts is on loopback.
"""

import argparse
import json
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from floppybox import games
from floppybox.shell.state import label_of
from tests.friends import Friend, together
from tests.hosts.terminal.pseudo import CTRL_C, Pseudo
from tests.hosts.web.browser import PHONE, Tab, chromium, profile
from tests.support import need, virtual_display

PATIENCE = 60  # seconds
PRESSED = ("Return", "6", "Return", "F1", "Escape")
TYPED = ("Return", "Return", "g l a s s e s Return", "Return", "F1", "Escape")
SYSTEM_CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


class BuiltApp:
    """A copy of the app in a folder of its own, far from where it was built."""

    def __init__(self, built: Path, home: Path, wine: Path | None) -> None:
        self.home = home
        self.wine = wine
        folder = Path(shutil.copytree(built, home / "Zoë's games", symlinks=True))
        self.env = {"HOME": str(home), "PATH": str(home / "nothing"), "LANG": "C.UTF-8"}
        self.env["FLOPPYBOX_DATA"] = self.path(home / "data")
        self.windowed = self.console = [str(folder / "floppybox")]
        if wine:
            self.env |= {"WINEPREFIX": str(wine), "WINEDEBUG": "-all", "PATH": "/usr/bin"}
            self.env["WINEDLLOVERRIDES"] = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d"
            self.windowed = [need("wine"), str(folder / "Floppybox.exe")]
            self.console = [need("wine"), str(folder / "floppybox-console.exe")]
        (home / "data").mkdir()
        guided = {f"{name}.guided": True for name in games.NAMES}
        (home / "data/settings.json").write_text(json.dumps(guided))

    def path(self, path: Path) -> str:
        return f"Z:{path}" if self.wine else str(path)

    def run(self, *arguments: str, typed: str = "", before: tuple = (), **env: str) -> str:
        done = subprocess.run(
            [*before, *self.console, *arguments],
            env=self.env | env,
            cwd=self.home,
            input=typed.encode(),
            capture_output=True,
            timeout=PATIENCE,
        )
        return (done.stdout + done.stderr).decode(errors="replace")

    @contextmanager
    def started(self, command: list[str], **env: str) -> Iterator[subprocess.Popen]:
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE) | {"stderr": subprocess.STDOUT}
        with subprocess.Popen(command, env=self.env | env, cwd=self.home, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()


def until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, f"never {what}"
        time.sleep(0.2)


def window(app: BuiltApp) -> None:
    """Open the shelf as a double click would, and then each game, for a few keys."""
    with virtual_display() as display:
        for name in (None, *games.NAMES):
            _play_in_a_window(app, display, name)


def _play_in_a_window(app: BuiltApp, display: str, name: str | None) -> None:
    def xdotool(*words: str) -> str:
        command = [need("xdotool"), *words]
        env = {"DISPLAY": display}
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout.strip()

    title = f"{label_of(name).title} - Floppybox" if name else "Floppybox"
    find = ["search", "--onlyvisible", "--class", "floppybox"]
    command = [*app.windowed, name, "--seed", "1"] if name else app.windowed
    with app.started(command, DISPLAY=display) as process:
        until(
            lambda: xdotool(*find, "getwindowname") == title or process.poll() is not None,
            f"a window called {title}",
        )
        assert process.poll() is None, process.stdout.read()
        time.sleep(2)  # SDL may replace its first window
        until(lambda: xdotool(*find), "a second window")
        xdotool("mousemove", "5", "400", *find, "windowfocus", "sleep", "1")
        if name:
            for keys in TYPED if games.disk_of(name) == "peanut" else PRESSED:
                xdotool("key", "--delay", "60", *keys.split(), "sleep", "1")
        until(lambda: xdotool("key", "ctrl+q", "sleep", "1") or process.poll() is not None, "quit")
        assert process.returncode == 0, process.stdout.read()
    if name:
        assert list(app.home.glob(f"data/*/{name}[.-]*")), f"{name} kept no game"


def terminal(app: BuiltApp) -> None:
    """Play a move in a terminal. Wine has no such console, so there it is in plain lines."""
    if not app.wine:
        with Pseudo(*app.console, **app.env, PYTHONPATH=None, LD_LIBRARY_PATH=None) as screen:
            screen.see("Alan Meyer").answer("1").see("New game")
            assert screen.send(CTRL_C).see("Quit Floppybox?").send("y").status() == 0
    said = app.run("chase", "--ui", "lines", "--seed", "1", "--data-dir", "lines", typed="6\n")
    assert said.count("You are at") == 2, said


def simulate(app: BuiltApp) -> None:
    """Two workers must get the same results as one."""
    command = ["simulate", "sorry", "--games", "8", "--bot", "normal", "--seed", "1", "--each"]
    alone = app.run(*command, "--jobs", "1")
    assert len([line for line in alone.splitlines() if line.startswith("{")]) == 8, alone
    assert sorted(app.run(*command, "--jobs", "2").splitlines()) == sorted(alone.splitlines())


@contextmanager
def serving(app: BuiltApp) -> Iterator[str]:
    with app.started([*app.console, "serve", "--port", "0"]) as process:
        line = process.stdout.readline().decode()
        assert line.startswith("Serving at"), line
        yield line.split()[2]


def serve(app: BuiltApp) -> None:
    """A phone's browser loads the site from the app, and sits down at a table there."""
    with serving(app) as address, chromium(need("chromium"), thrifty=True) as browser:
        host = Friend("Ann", address)
        tab = Tab(profile(browser, PHONE), f"{address}#join/{host.make_table()}")
        tab.until("app.editing").python("app.editing.set('Bob')")
        tab.click("Sit down")
        together([host], lambda: "Bob" in [sitter.name for sitter in host.table.sitters])
        host.guest.ask("start")
        tab.until("hasattr(app.top, 'game')")
        assert tab.errors == []


@contextmanager
def tls_proxy(port: int, certificate: Path) -> Iterator[int]:
    """Put TLS in front of a port on loopback, with a new certificate. Yield the proxy's port."""
    key = certificate.with_suffix(".key")
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    request += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([need("openssl"), *request], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    def relay(source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            for data in iter(lambda: source.recv(1 << 16), b""):
                sink.sendall(data)

    def accept(door: socket.socket) -> None:
        while door.fileno() >= 0:
            with suppress(OSError):  # such as a client that does not trust the certificate
                near = context.wrap_socket(door.accept()[0], server_side=True)
                far = socket.create_connection(("127.0.0.1", port))
                for ends in (near, far), (far, near):
                    threading.Thread(target=relay, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as door:
        threading.Thread(target=accept, args=[door], daemon=True).start()
        yield door.getsockname()[1]


def tls(app: BuiltApp) -> None:
    """Join through a proxy: refused at first, and seated once the system trusts its certificate.

    On Linux the certificate takes the place of the system's own in a private mount namespace.
    """
    certificate = app.home / "proxy.pem"
    with serving(app) as address, tls_proxy(int(address.split(":")[2][:-1]), certificate) as port:
        link = f"https://127.0.0.1:{port}/#join/{Friend('Ann', address).make_table()}"
        join = ["join", link, "--ui", "lines"]
        said = app.run(*join, typed="Bob\n")
        assert "certificate" in said, said
        if app.wine:
            said = app.run(*join, typed="\n", SSL_CERT_FILE=app.path(certificate))
        else:
            script = f'{need("mount")} --bind "$0" {SYSTEM_CERTIFICATES} && exec "$@"'
            inside = (need("unshare"), "-rm", "/bin/sh", "-c", script, str(certificate))
            said = app.run(*join, typed="\n", before=inside)
        assert "Ann" in said, said


CHECKS = {check.__name__: check for check in (window, terminal, simulate, serve, tls)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("checks", nargs="*", help=", ".join(CHECKS))
    parser.add_argument("--wine", type=Path, metavar="PREFIX", help="for the Windows app")
    asked = parser.parse_intermixed_args()
    for name in asked.checks or CHECKS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["FLOPPYBOX_DATA"] = home
            CHECKS[name](BuiltApp(asked.folder, Path(home), asked.wine))
        print(f"{name}: passed", flush=True)


if __name__ == "__main__":
    main()
