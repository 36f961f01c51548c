"""Each stated limit, and input that makes no sense."""

import asyncio
import json
import random
import re
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from floppybox.server.limits import Allowance, Limits
from tests.server.players import Client, again, create, get, in_a_loop, join, play, started
from tests.support import ROOT

CREATE = {"game": "sorry", "seats": ["person", "easy"], "name": "Host"}


async def turned_away(client, words):
    while (frame := await client.next())["is"] != "refused":
        pass
    assert frame["reason"] == "limit" and words in frame["why"]
    with pytest.raises(ConnectionClosed) as raised:
        await client.next()
    assert raised.value.rcvd.code == 1008


def coming_from(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


def test_the_docs_state_every_limit():
    page = (ROOT / "docs/server.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", page, re.MULTILINE)
    assert {name: int(value.replace(",", "")) for name, value in rows} == vars(Limits())


@in_a_loop
async def test_the_size_of_a_message(server):
    client, ping = await Client.to(server), '{"do": "ping"}'
    await client.socket.send(ping.ljust(4096))
    await client.hear("pong")
    await client.socket.send(ping.ljust(4097))
    await turned_away(client, "4,096 bytes")
    client = await Client.to(server)
    with pytest.raises(ConnectionClosed) as raised:
        await client.socket.send(ping.ljust(100_000))
        await client.next()
    assert raised.value.rcvd.code == 1009


@in_a_loop
async def test_messages_a_second(serve):
    client = await Client.to(serve(message_burst=30, messages_a_second=1))
    with suppress(ConnectionClosed):
        for _ in range(100):
            await client.send("ping")
    await turned_away(client, "messages a second")
    assert 30 <= client.frames.count({"is": "pong"}) < 40


def test_an_allowance_comes_back_but_is_not_saved_up(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: now)
    now = 0
    allowance, taken = Allowance(5, 2), []
    for now in 0, 1, 1000:  # noqa: B007
        taken.append(sum(allowance.take() for _ in range(9)))
    assert taken == [5, 2, 5]


@in_a_loop
async def test_the_length_of_a_name(server):
    host, guest = await create(server), await Client.to(server)
    assert await guest.refusal("join", table=host.code, name="é" * 25) == "name"
    await guest.sit("join", table=host.code, name="é" * 24)


@in_a_loop
async def test_connections_for_each_address_and_in_all(serve):
    server = serve(behind_proxy=True, connections_per_address=2, connections=3)
    first = await Client.to(server, **coming_from("2001:db8::1"))
    await Client.to(server, **coming_from("2001:db8::2"))
    await turned_away(await Client.to(server, **coming_from("2001:db8::3")), "One address")
    await (await Client.to(server, **coming_from("192.0.2.1"))).settle()
    await turned_away(await Client.to(server, **coming_from("192.0.2.2")), "full")
    assert get(server, "/server.json").status == 429
    await first.socket.close()
    await (await Client.to(server, **coming_from("2001:db8::3"))).settle()


@in_a_loop
async def test_without_a_proxy_a_client_cannot_claim_another_address(serve):
    await Client.to(server := serve(connections_per_address=1), **coming_from("192.0.2.1"))
    await turned_away(await Client.to(server, **coming_from("192.0.2.2")), "One address")


@in_a_loop
async def test_tables_for_each_address_and_in_all_even_when_asked_for_at_once(serve):
    server = serve(behind_proxy=True, tables_per_address=2, tables=3)
    clients = [await Client.to(server, **coming_from("192.0.2.1")) for _ in range(5)]
    await asyncio.gather(*(client.send("create", **CREATE) for client in clients))
    assert sorted([(await c.next())["is"] for c in clients]) == ["refused"] * 3 + ["seat"] * 2
    client = await create(server, **coming_from("192.0.2.2"))
    await client.send("create", **CREATE)
    await turned_away(client, "no room")


@in_a_loop
async def test_watchers(serve):
    host = await create(server := serve(watchers=1))
    await join(server, host.code, watch=True)
    await (late := await Client.to(server)).send("join", table=host.code, watch=True)
    await turned_away(late, "watchers")
    assert (await join(server, host.code, name="Guest")).seat == 1


@in_a_loop
async def test_changes_to_one_table(serve):
    host = await create(serve(changes=2))
    await host.send("set")
    await host.hear("table")
    assert await host.refusal("set") == "limit"


@in_a_loop
async def test_wrong_codes_hold_up_guessing_but_not_a_return(server):
    host, guesser = await create(server), await Client.to(server)
    for _ in range(12):
        await guesser.sit("join", table=host.code, watch=True)
    for _ in range(10):
        assert await guesser.refusal("join", table="BBBBBBBB", watch=True) == "no_table"
    await (guesser := await Client.to(server)).send("join", table=host.code, watch=True)
    await turned_away(guesser, "wrong codes")
    back = await again(server, host)
    for code in host.code, "BBBBBBBB":
        await back.refusal("join", table=code, token="wrong")
    assert back.frames[-1] == back.frames[-2]


@pytest.mark.slow
@in_a_loop
async def test_a_slow_reader_is_dropped_and_holds_up_nobody(serve):
    server = serve(backlog_bytes=20_000)
    host, slow = await started(server)
    await play([host, slow], 15)
    for connection in server._reception.open:
        own = connection.transport.get_extra_info("socket")
        own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    slow.socket.transport.pause_reading()
    for _ in range(100):  # each is answered with the last 30 steps
        await slow.send("join", table=slow.code, token=slow.token)
    await host.until(lambda table: not table["players"][1]["connected"])
    assert await host.settle() == []


@pytest.mark.slow
def test_a_connection_that_asks_for_nothing(serve):
    with socket.create_connection(("127.0.0.1", serve(request_seconds=1).port), 30) as silent:
        silent.sendall(b"GET / HT")
        with suppress(ConnectionResetError):
            assert silent.recv(100) == b""


@pytest.mark.slow
def test_downloads_at_once_and_a_slow_one_arrives_whole(serve):
    server, data = serve(downloads=1, request_seconds=1), bytes(20_000_000)
    server.set_site({"big.zip": data, "small.js": b"1"})
    with socket.create_connection(("127.0.0.1", server.port), 30) as slow:
        slow.sendall(b"GET /big.zip HTTP/1.1\r\n\r\n")
        assert slow.recv(12) == b"HTTP/1.1 200"
        assert (get(server, "/big.zip").status, get(server, "/small.js").status) == (429, 200)
        asyncio.run(asyncio.sleep(1.2))
        with slow.makefile("rb") as rest:
            assert len(rest.read().partition(b"\r\n\r\n")[2]) == len(data)


ODD = [None, True, 0, -1, 1.5, 10**30, float("nan"), "", " ", "\0", "\ud800", "é" * 99, "person"]
ODD += ["r1+٣", "r1+" + "9" * 900, [], [[]], [None] * 4, {}, {"": {}}, {"players": 10**9}]
ODD += [{"colours": ["red", "red"]}, {"variant": []}, {"colours": [[]]}, "chase", "peanut"]
BROKEN = ["", "{", "[]", "null", "[" * 4000, "9" * 4090, '{"do":"move","n":1e999}', b"\xff", "\0"]


def nonsense(chance, client, code):
    table = client.table or {}
    message = chance.choice(
        [
            {"do": "create", "options": {}, **CREATE},
            {"do": "join", "table": code, "name": "Guest"},
            {"do": "join", "table": code, "watch": True},
            *[{"do": "join", "table": client.code, "token": client.token}] * 2,
            {"do": "set", "options": {"variant": "points"}, "seats": ["person"] * 3},
            {"do": "react", "reaction": "ouch"},
            *({"do": do} for do in ("start", "leave", "stand_in", "back", "rematch")),
            *[{"do": "move", "n": table.get("n"), "move": (table.get("moves") or ["x"])[0]}] * 6,
        ]
    )
    if chance.random() < 0.5:
        message = message | {chance.choice([*message]): chance.choice(ODD)}
    text = json.dumps(message)
    cut = chance.randrange(len(text))
    return chance.choice([text] * 8 + [text[:cut] + text[cut + 1 :], chance.choice(BROKEN)])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@in_a_loop
async def test_nonsense_gets_an_answer_and_never_a_traceback(serve, seed):
    chance, server = random.Random(seed), serve(wrong_codes_a_minute=9999, stand_in_seconds=0)
    clients = [await create(server), *await started(server), await Client.to(server)]

    async def babble(client, chance):
        for _ in range(250):
            await client.socket.send(nonsense(chance, client, chance.choice(clients).code))
            await client.settle()

    await asyncio.gather(*(babble(client, random.Random(chance.random())) for client in clients))
    frames = [frame for client in clients for frame in client.frames]
    assert len({frame.get("reason") for frame in frames}) > 7
    assert any(frame.get("steps") for frame in frames)
    for client in clients:
        await client.socket.close()
    await asyncio.to_thread(server.stop)
    assert not server._reception.actions.rooms._rooms


def test_broken_requests_and_frames_give_no_traceback(server):
    chance = random.Random(1)
    request = (
        b"GET /play HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )
    for _ in range(200):
        data = bytearray(request + b"\x81\x82\0\0\0\0{}" + chance.randbytes(chance.randrange(9)))
        data[chance.randrange(len(data))] = chance.randrange(256)
        with socket.create_connection(("127.0.0.1", server.port), 30) as line:
            line.sendall(data[: chance.choice([None, None, chance.randrange(len(data))])])
            with suppress(OSError):
                line.shutdown(socket.SHUT_WR)
                while line.recv(4096):
                    pass
    assert get(server, "/health").status == 200


@pytest.mark.parametrize("path", [b"/health", b"/nothing", b"/play"])
def test_junk_that_follows_a_request_before_its_answer_only_ends_the_connection(server, path):
    with socket.create_connection(("127.0.0.1", server.port), 30) as line:
        line.sendall(b"GET " + path + b" HTTP/1.1\r\nHost: a\r\n\r\n" + b"\xff" * 20)
        with suppress(OSError):
            while line.recv(4096):
                pass
    assert get(server, "/health").status == 200
