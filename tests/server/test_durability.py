"""What was acknowledged is kept. FLOPPYBOX_KILLS sets how many times the server is killed."""

import asyncio
import json
import os
import random
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from floppybox.engine.errors import BadFile, NewerFile
from floppybox.server.limits import DAY
from floppybox.server.sqlite import FILE
from tests.server.players import Client, again, create, in_a_loop, join, mover, play, started
from tests.server.programs import Serve, killed_afterwards
from tests.support import ROOT, posix_only

KILLS = int(os.environ.get("FLOPPYBOX_KILLS", 10))
TABLES = 12
GOLDEN = ROOT / "tests/golden/server"


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


async def play_until_killed(client, heard, chance):
    with suppress(ConnectionClosed):
        while not (table := client.table)["over"]:
            await client.send("move", n=table["n"], move=chance.choice(table["moves"]))
            heard += [step["move"] for step in (await client.hear("table"))["steps"]]


@pytest.mark.slow
@posix_only
@in_a_loop
async def test_no_kill_loses_a_move_that_anyone_heard_of(tmp_path):
    chance, tables, checked, cut_off = random.Random(1), [], 0, 0
    for life in range(KILLS + 1):
        with killed_afterwards(tmp_path) as server:
            playing = []
            for client, heard in tables:
                history = (client := await again(server, client)).table["history"]
                assert history[: len(heard)] == heard
                if client.table["over"]:
                    checked += len(heard)
                else:
                    playing.append((client, history))
            if life == KILLS:
                break
            for _ in range(TABLES - len(playing)):
                (client,) = await started(server, ["person", "easy"])
                playing.append((client, client.table["history"]))
            tables, first = playing, len(playing[0][1])
            load = asyncio.gather(*(play_until_killed(*table, chance) for table in tables))
            while len(tables[0][1]) == first and not load.done():
                await asyncio.sleep(0.005)
            await asyncio.sleep(chance.uniform(0, 0.1))
        await load
        cut_off += sum(not client.table["over"] for client, _ in tables)
    checked += sum(len(history) for _, history in playing)
    print(f"{KILLS} kills cut off {cut_off:,} games; all {checked:,} moves were kept")
    assert cut_off > KILLS * TABLES / 2
    assert sql(tmp_path / FILE, "PRAGMA integrity_check") == [("ok",)]


async def refused_until_there_is_room(server, fill, empty):
    people = await started(server)
    fill()
    while True:
        table = (person := mover(people)).table
        await person.send("move", n=table["n"], move=table["moves"][0])
        if (answer := await person.next())["is"] == "refused":
            break
        await people[1 - person.seat].hear("table")
    assert answer["reason"] == "storage" and "disk is full" in answer["why"]
    assert await people[1 - person.seat].settle() == []
    assert (await again(server, person)).table["n"] == table["n"]
    empty()
    assert (await play(people, 3))["n"] > table["n"]


@pytest.mark.slow
@in_a_loop
async def test_a_full_disk_refuses_the_move_and_says_so(tmp_path):
    """The disk is a megabyte of memory, mounted for the server's process alone."""
    script = 'mount -t tmpfs -o size=1m small "$0" && exec "$@"'
    before = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path]
    if not shutil.which("unshare") or subprocess.run([*before, "true"]).returncode:
        pytest.skip("this machine gives a process no mounts of its own")
    with Serve("--data-dir", tmp_path, before=before) as server:
        filler = Path(f"/proc/{server.pid}/root{tmp_path}/filler")

        def fill():
            with pytest.raises(OSError, match="No space"):
                filler.write_bytes(bytes(1024 * 1024))

        await refused_until_there_is_room(server, fill, filler.unlink)
    assert "disk is full" in server.said


@in_a_loop
async def test_a_database_that_may_not_grow_refuses_the_move_and_says_so(server):
    def allow(pages):
        database = server._database
        statement = f"PRAGMA max_page_count = {pages}"
        database._thread.submit(database._connection.execute, statement).result()

    await refused_until_there_is_room(server, lambda: allow(1), lambda: allow(10_000))


@in_a_loop
async def test_an_idle_table_expires_and_one_in_use_does_not(serve, tmp_path):
    first = serve()
    old, used = await create(first), await create(first)
    await join(first, used.code, name="Guest")
    await asyncio.to_thread(first.stop)
    sql(tmp_path / FILE, "UPDATE entries SET at = at - ?", 29 * DAY)
    sql(tmp_path / FILE, "UPDATE entries SET at = at - ? WHERE number = 0", 2 * DAY)
    client = await Client.to(server := serve())
    assert await client.refusal("join", table=old.code, token=old.token) == "no_table"
    assert (await again(server, used)).seat == 0
    assert sql(tmp_path / FILE, "SELECT DISTINCT code FROM entries") == [(used.code,)]


@in_a_loop
async def test_someone_at_a_table_that_expires_is_told(serve, monkeypatch):
    monkeypatch.setattr("floppybox.server.rooms._BETWEEN_SWEEPS", 0.05)
    host = await create(serve(idle_days=1))
    monkeypatch.setattr("floppybox.server.room.DAY", 0)
    assert (await host.next())["reason"] == "no_table"


@in_a_loop
async def test_the_documented_backup_holds_the_game(serve, tmp_path):
    people = await started(first := serve())
    last = await play(people, 3)
    statement = (ROOT / "docs/server.md").read_text("utf-8").split('tables.sqlite3 "')[1]
    sql(tmp_path / FILE, statement.split('"')[0])
    await play(people, 3)
    await asyncio.to_thread(first.stop)
    Path("backup.sqlite3").replace(tmp_path / FILE)
    assert (await again(serve(), people[0])).table["position"] == last["position"]


@in_a_loop
async def test_the_tables_of_schema_1_open_whole_and_play_on(serve, tmp_path):
    shutil.copy(GOLDEN / "schema-1.sqlite3", tmp_path / FILE)
    server = serve(idle_days=100_000)
    lobby, playing, over = tables = json.loads((GOLDEN / "schema-1.json").read_text("utf-8"))
    for expected in tables:
        table = (await join(server, expected["table"]["table"], token=expected["token"])).table
        assert {name: table[name] for name in expected["table"]} == expected["table"]
        for player, kept in zip(table["players"], expected["players"], strict=True):
            assert kept.items() <= player.items()
    assert (await join(server, lobby["table"]["table"], name="Late")).seat == 2
    mover = await join(server, playing["table"]["table"], token=playing["token"])
    assert (await play([mover]))["over"]
    winner = await join(server, over["table"]["table"], token=over["token"])
    assert (await winner.sit("rematch")).code == over["table"]["rematch"]


def test_a_newer_or_foreign_file_is_refused_and_left_alone(serve, tmp_path):
    serve().stop()
    sql(path := tmp_path / FILE, "UPDATE schema_version SET version = 2")
    for data, error, cause in [
        (path.read_bytes(), NewerFile, "schema 2"),
        (b"my own notes" * 100, BadFile, "not a database"),
    ]:
        path.write_bytes(data)
        with pytest.raises(error, match=f"{FILE}: .*{cause}"):
            serve()
        assert path.read_bytes() == data


def test_a_database_with_no_version_is_refused(serve, tmp_path):
    serve().stop()
    sql(tmp_path / FILE, "DELETE FROM schema_version")
    with pytest.raises(BadFile, match="no version"):
        serve()


def test_a_second_server_on_one_file_is_refused(serve):
    first = serve()
    with pytest.raises(BadFile, match="another Floppybox"):
        serve()
    first.stop()
    serve()


@pytest.mark.parametrize("body", ["{", "[]", '{"moves":[["r9+9","person"]]}', '{"seating":{}}'])
@in_a_loop
async def test_a_damaged_table_is_refused_and_the_rest_play_on(serve, tmp_path, body):
    host, _ = await started(first := serve())
    await asyncio.to_thread(first.stop)
    sql(
        tmp_path / FILE,
        "INSERT INTO entries VALUES (?, 3, ?, ?, NULL)",
        host.code,
        time.time(),
        body,
    )
    client = await Client.to(server := serve())
    assert await client.refusal("join", table=host.code, token=host.token) == "storage"
    assert "r9+9" not in client.texts[-1]
    assert (await play(await started(server), 1))["n"]
