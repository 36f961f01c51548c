"""Real programs on loopback, each with a folder of its own: the server, PostgreSQL and nginx."""

import multiprocessing
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from floppybox.server.limits import Limits
from floppybox.server.running import Server


def program(name):
    places = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    if not (path := shutil.which(name, path=os.pathsep.join(places))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return holder.getsockname()[1]


class Serve(subprocess.Popen):
    """`floppybox serve`, in a process that can be killed."""

    def __init__(self, *flags, before=(), site=False):
        command = [*before, sys.executable, "-m", "floppybox", "serve", "--port", "0", *flags]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        super().__init__(command + ["--no-site"] * (not site), **pipes)
        line = self.stdout.readline()
        assert line, self.communicate()[1]
        self.port = int(line.split(":")[2].split("/")[0])

    def __exit__(self, *_):
        self.kill()
        self.said = self.communicate()[1]
        assert "Traceback" not in self.said, self.said


def _serve(folder, pipe):
    server = Server("127.0.0.1", 0, folder, limits=Limits(tables_per_address=100_000))
    pipe.send(server.port)
    server.wait()


@contextmanager
def killed_afterwards(folder):
    """A server's URL. Its process is forked with all imported, so it starts many times faster."""
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(["pytest", Server.__module__, "floppybox.games.sorry.bots.levels"])
    ours, theirs = forks.Pipe()
    (process := forks.Process(target=_serve, args=(folder, theirs))).start()
    theirs.close()
    try:
        yield f"ws://127.0.0.1:{ours.recv()}/play"
    finally:
        process.kill()
        process.join()
    assert process.exitcode == -signal.SIGKILL


class Postgres:
    """It will not run as root, and its own user cannot enter pytest's folders."""

    def __init__(self, folder):
        self.folder, self.port, self.made = folder, free_port(), 0
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "-D", "data", "-U", "floppybox", "-A", "trust", "--no-sync")

    def run(self, name, *arguments):
        command = [program(name), *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, timeout=120)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c shared_buffers=16MB"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def crash(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def url(self, database="postgres"):
        return f"postgresql://floppybox@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        self.made += 1
        self.run("psql", self.url(), "-c", f"CREATE DATABASE test{self.made}")
        return self.url(f"test{self.made}")


@contextmanager
def running_postgres():
    program("initdb")
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.crash()


@contextmanager
def pgbouncer(postgres, url):
    """The same database's URL by way of PgBouncer, in session mode with its usual settings."""
    port, folder = free_port(), Path(postgres.folder)
    (folder / "users").write_text('"floppybox" ""\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "pool_mode = session\nauth_type = trust\nauth_file = users\n"
    )
    command = [program("pgbouncer"), "--quiet", "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=folder, user=postgres.user) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
