"""Two servers that share their tables through a real PostgreSQL."""

import asyncio
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from floppybox.engine.errors import FloppyboxError, NewerFile
from floppybox.server import postgres as store_module
from floppybox.server import rooms
from floppybox.server.database import Entry
from floppybox.server.postgres import PostgresDatabase
from tests.friends import Cable
from tests.server.players import Client, again, create, get, in_a_loop, mover, play, started
from tests.server.programs import Serve, pgbouncer, running_postgres

pytestmark = [pytest.mark.xdist_group("postgres"), pytest.mark.slow]


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def connected(*flags):
    return lambda table: tuple(player["connected"] for player in table["players"]) == flags


async def health(server):
    """The status, which the docs promise within 3 seconds."""
    async with asyncio.timeout(3):
        return (await asyncio.to_thread(get, server, "/health")).status


@in_a_loop
async def test_players_on_two_servers_see_each_other_and_play_to_a_rematch(serve, url):
    host, guest = people = await started(serve(url), guests_at=serve(url))
    for person in people:
        await person.until(connected(True, True))
    await guest.send("react", reaction="nice")
    assert (await host.hear("reaction"))["seat"] == 1
    end = await play(people)
    for person in people:
        numbers = [step["n"] for frame in person.frames for step in frame.get("steps", [])]
        assert numbers == list(range(1, end["n"] + 1))
        assert person.table["record"] == end["record"]
    await asyncio.gather(host.sit("rematch"), guest.sit("rematch"))
    assert host.code == guest.code != end["table"]
    await guest.socket.close()
    await host.until(connected(True, False))


@in_a_loop
async def test_of_two_moves_sent_to_two_servers_at_once_one_is_played(serve, url):
    servers = serve(url), serve(url)
    (here,) = await started(servers[0], ["person", "easy"])
    tabs = here, await again(servers[1], here)
    for _ in range(12):
        n, moves = here.table["n"], here.table["moves"]
        await asyncio.gather(*(t.send("move", n=n, move=moves[i]) for i, t in enumerate(tabs)))
        answers = [{frame.get("reason") for frame in await tab.settle()} for tab in tabs]
        too_late = {"stale", "over"}  # the second if the other move ended the game
        (winner,) = (moves[i] for i, answer in enumerate(answers) if not answer & too_late)
        for tab in tabs:
            await tab.until(lambda table, n=n: table["n"] > n)
            assert tab.table["steps"][0]["move"] == winner
        if here.table["over"]:
            break


@pytest.mark.parametrize("victim", [0, 1], ids=["the host's", "the guest's"])
@in_a_loop
async def test_the_game_goes_on_when_either_server_is_killed(serve, url, victim, monkeypatch):
    monkeypatch.setattr(rooms, "BEAT", 0.8)
    survivor = serve(url)
    with Serve("--database", url) as doomed:
        servers = [survivor, doomed] if victim else [doomed, survivor]
        people = await started(servers[0], guests_at=servers[1])
        before = await play(people, 5)
        await people[1 - victim].until(connected(True, True))
    await people[1 - victim].until(connected(victim == 1, victim == 0))
    people[victim] = await again(survivor, people[victim])
    assert people[victim].table["position"] == before["position"]
    assert (await play(people))["over"]


@in_a_loop
async def test_the_game_goes_on_when_the_database_crashes(serve, postgres, url, monkeypatch):
    people = await started(first := serve(url), guests_at=serve(url))
    table = await play(people, 5)
    postgres.crash()
    try:
        assert await health(first) == 503
        monkeypatch.setattr(store_module, "PATIENCE", 0.3)
        move = {"n": table["n"], "move": mover(people).table["moves"][0]}
        assert await mover(people).refusal("move", **move) == "storage"
        monkeypatch.setattr(store_module, "PATIENCE", 60)
        await mover(people).send("move", **move)
    finally:
        postgres.start()
    for person in people:
        await person.until(lambda later: later["n"] > table["n"])
    assert (await play(people))["over"]
    assert get(first, "/health").status == 200
    await people[0].until(connected(True, True))


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "behind PgBouncer"])
@in_a_loop
async def test_connections_that_fall_silent_hold_nobody_up_for_long(serve, postgres, url, pooled):
    """It uses the real time limits, and is asleep for nearly all of them."""
    with ExitStack() as stack:
        if pooled:
            url = stack.enter_context(pgbouncer(postgres, url))
        port = urlsplit(url).port
        relay = stack.enter_context(Cable(port))
        server = serve(url.replace(f":{port}/", f":{relay.port}/"))
        other_server = serve(url)
        tables = await asyncio.gather(*(started(server, guests_at=other_server) for _ in range(4)))
        await asyncio.gather(*(play(people, 2) for people in tables))
        alone = await asyncio.gather(*(started(server, ["person", "easy"]) for _ in range(4)))
        relay.fall_silent()
        began = time.monotonic()
        async with asyncio.timeout(5):
            await asyncio.gather(*(play(people, 1) for people in alone))
        print(f"moves were played after {time.monotonic() - began:.1f} s")
        await asyncio.gather(*(play(people, 4) for people in tables))
        assert await health(server) == 200
        relay.swallows_new = True
        relay.fall_silent()
        began = time.monotonic()
        assert await health(server) == 503
        print(f"/health said 503 after {time.monotonic() - began:.1f} s")
        relay.swallows_new = False
        assert await health(server) == 200
        await asyncio.to_thread(server.stop)
        await asyncio.to_thread(other_server.stop)


@in_a_loop
async def test_an_entry_whose_answer_was_lost_counts_as_stored_and_old_tables_go(url):
    await (store := PostgresDatabase(url)).open()
    old, kept = Entry("OLD", 0, 1.0, "{}", "here"), Entry("KEPT", 0, 1.0, "{}", "there")
    for entry in old, old, kept, Entry("KEPT", 1, time.time(), "{}"):
        assert await store.append(entry)
    assert not await store.append(old._replace(at=2.0))
    assert (await store.count("here"), await store.entries("OLD", 0)) == ((1, 2), [old])
    await store.expire(time.time() - 60)
    assert (await store.count("here"), len(await store.entries("KEPT", 0))) == ((0, 1), 2)
    await store.close()


@in_a_loop
async def test_text_that_postgresql_cannot_hold_is_refused_or_kept(serve, url):
    host = await create(server := serve(url))
    guest = await Client.to(server)
    assert await guest.refusal("join", table="\0\ud800", name="Guest") == "no_table"
    await guest.sit("join", table=host.code, name="'); -- 👩")
    assert (await again(serve(url), host)).table["players"][1]["name"] == "'); -- 👩"


def test_a_database_that_cannot_be_used_is_named_without_its_password(serve, postgres, url):
    serve(url).stop()
    postgres.run("psql", url, "-c", "UPDATE schema_version SET version = 2")
    with pytest.raises(NewerFile, match="schema 2"):
        serve(url)
    absent = postgres.url("absent").replace("@", ":hush@")
    for bad, cause in [
        (absent, "does not exist"),
        ("postgresql://127.0.0.1:hush/x", "cannot be read"),
        ("mysql://a:hush@127.0.0.1/x", "must begin"),
    ]:
        with pytest.raises(FloppyboxError, match=cause) as raised:
            serve(bad)
        assert "hush" not in str(raised.value)
