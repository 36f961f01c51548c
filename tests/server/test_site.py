"""The site, the command, and the documented proxy."""

import gzip
import json
import re
import socket
import ssl
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from floppybox.cli.main import main
from floppybox.server.running import CannotListen, Server
from tests.hosts.web.test_site import make_runtime
from tests.server.players import Client, create, get, in_a_loop, play, started
from tests.server.programs import Serve, free_port, program
from tests.support import ROOT, posix_only

SCRIPT = "page-0123456789ab/main.js"
SITE = {"index.html": b"page", SCRIPT: b"let a;" * 500, "server.json": b'{"play": null}'}


def test_the_site_is_compressed_and_only_what_never_changes_is_cached(server):
    server.set_site(SITE)
    page, script = get(server, "/?table=X"), get(server, f"/{SCRIPT}", Accept_Encoding="br, gzip")
    assert (page.body, page.getheader("Cache-Control")) == (b"page", "no-cache")
    assert page.getheader("Content-Type") == "text/html; charset=utf-8"
    same = get(server, "/", If_None_Match=page.getheader("ETag"))
    assert (same.status, same.getheader("Content-Length")) == (304, None)
    assert same.getheader("Date").endswith(" GMT")
    assert get(server, "/", "HEAD").getheader("Content-Length") == "4"
    assert gzip.decompress(script.body) == SITE[SCRIPT]
    assert script.getheader("Content-Encoding") == "gzip"
    assert "immutable" in script.getheader("Cache-Control")
    assert get(server, f"/{SCRIPT}", Accept_Encoding="gzip;q=0").body == SITE[SCRIPT]
    for path in "/other.html", "/tables.sqlite3", "/../tables.sqlite3":
        assert get(server, path).status == 404


def test_a_site_learns_whether_its_server_has_tables(server):
    with Server("127.0.0.1", 0) as site_only:
        for each, address in (server, "play"), (site_only, None):
            each.set_site(SITE)
            assert json.loads(get(each, "/server.json").body) == {"play": address}
            assert get(each, "/health").status == 200
        assert get(site_only, "/play").status == 404


def test_a_busy_port_is_named(server, tmp_path):
    with pytest.raises(CannotListen, match=f"port {server.port}: address already in use"):
        Server("127.0.0.1", server.port, tmp_path / "other")


def test_a_browser_is_asked_to_wait_while_the_site_is_built():
    with Server("127.0.0.1", 0, site_is_coming=True) as server:
        waiting = get(server, "/")
        assert (waiting.status, waiting.getheader("Refresh")) == (503, "2")
        server.set_site(SITE)
        assert (get(server, "/").status, get(server, "/other").status) == (200, 404)


@pytest.mark.slow
@posix_only
@in_a_loop
async def test_the_command_serves_tables_to_allowed_sites_even_without_its_own(tmp_path):
    flags = "--runtime", tmp_path, "--allow-origin", "https://Games.example.org:443/box/"
    with Serve(*flags, site=True) as server:
        for origin in f"http://127.0.0.1:{server.port}", "https://games.example.org":
            host = await create(server, origin=origin)
        with pytest.raises(InvalidStatus, match="403"):
            await Client.to(server, origin="https://other.example.org")
        assert get(server, "/").status == 404
        server.terminate()
        await host.socket.wait_closed()
        assert (host.socket.close_code, server.wait(30)) == (1001, 0)
    assert "only tables are served" in server.said
    assert (tmp_path / "data/tables.sqlite3").exists()


def run(*arguments):
    with pytest.raises(SystemExit) as raised:
        main([str(argument) for argument in arguments])
    return raised.value.code


@pytest.mark.parametrize(
    "flags",
    [
        ("--limit", "speed=1"),
        ("--limit", "tables=-1"),
        ("--limit", "idle_days=0"),
        ("--allow-origin", "example.org"),
    ],
)
def test_a_bad_flag_is_a_usage_error(flags):
    assert run("serve", *flags) == 2


@pytest.mark.slow
def test_a_static_build_names_its_server_and_may_connect_to_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    build = "web", "build", "site", "--runtime", make_runtime(tmp_path / "runtime"), "--server"
    assert run(*build, 'https://example.org/"><script>') == 2
    assert run(*build, "https://example.org/box/") == 0
    play = "wss://example.org/box/play"
    assert json.loads(Path("site/server.json").read_text()) == {"play": play}
    assert f"connect-src 'self' {play}" in Path("site/index.html").read_text("utf-8")


@pytest.mark.slow
def test_a_local_game_loads_nothing_of_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "floppybox", "sorry", "--ui", "lines"]
    loaded = subprocess.run(command, input="", capture_output=True, text=True, timeout=60).stderr
    assert "floppybox.match.referee" in loaded
    assert not re.findall(r"floppybox\.server|websockets|asyncpg|sqlite3|asyncio", loaded)


@pytest.fixture
def proxied(serve, tmp_path):
    """The block from the docs in nginx, with only its ports and certificate changed."""
    server, port = serve(behind_proxy=True, connections_per_address=3), free_port()
    server.set_site(SITE)
    certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=floppybox"
    certify += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *certify.split()], check=True, capture_output=True)
    block = (ROOT / "docs/server.md").read_text("utf-8").split("```nginx")[1].split("```")[0]
    block = block.replace(":8144", f":{server.port}").replace(" 443 ", f" 127.0.0.1:{port} ")
    block = block.replace("/etc/ssl/floppybox", str(tmp_path))
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    Path("nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log off; {folders} {block} }}"
    )
    command = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            while nginx.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            yield f"127.0.0.1:{port}", ssl.create_default_context(cafile="fullchain.pem")
        finally:
            nginx.kill()


@pytest.mark.slow
@posix_only
@in_a_loop
async def test_behind_the_documented_proxy_games_play_and_addresses_are_told_apart(proxied):
    place, trust = proxied
    with build_opener(ProxyHandler({}), HTTPSHandler(context=trust)).open(
        f"https://{place}/"
    ) as page:
        assert page.read() == b"page"
    url, how = f"wss://{place}/play", {"ssl": trust, "origin": f"https://{place}"}
    assert (await play(await started(url, ["person", "easy"], **how)))["over"]

    async def answer(source, claimed):
        claim = {"X-Forwarded-For": f"192.0.2.{claimed}"}
        client = await Client.to(url, local_addr=(source, 0), additional_headers=claim, **how)
        with suppress(ConnectionClosed):
            await client.send("ping")
        return (await client.next())["is"]

    assert [await answer("127.0.0.2", n) for n in range(4)] == ["pong"] * 3 + ["refused"]
    assert await answer("127.0.0.3", 0) == "pong"
