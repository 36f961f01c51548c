"""Freeing a seat, passing on the host's role, and going from one game to the next."""

import asyncio

import pytest

from floppybox import games
from floppybox.engine import record
from tests.server.players import Client, again, create, in_a_loop, join, mover, play, started

pytestmark = pytest.mark.usefixtures("example")


def each(table, field):
    return [player[field] for player in table["players"]]


def replayed(table):
    return games.from_record(record.read(table["record"], "sent"), "sent")


@in_a_loop
async def test_the_host_frees_any_seat_in_the_lobby_and_its_token_lapses(server):
    host = await create(server, ["person", "person", "easy"])
    guest = await join(server, host.code, name="Guest")
    assert await guest.refusal("remove", seat=0) == "not_host"
    for seat in (2, 3, -1, None):
        assert await host.refusal("remove", seat=seat) == "bad_message"
    await host.send("remove", seat=1)
    await guest.hear("left")
    await host.until(lambda table: each(table, "free") == [False, True, False])
    assert await guest.refusal("join", table=host.code, token=guest.token) == "no_table"
    assert guest.frames[-1]["lapsed"]


@pytest.mark.slow
@in_a_loop
async def test_after_the_start_only_someone_long_gone_is_freed_and_a_computer_plays(serve):
    host, guest = await started(server := serve(stand_in_seconds=1))
    assert await host.refusal("remove", seat=1) == "too_soon"
    await guest.socket.close()
    await host.until(lambda table: not table["players"][1]["connected"])
    assert await host.refusal("remove", seat=1) == "too_soon"
    await asyncio.sleep(1)
    await host.send("remove", seat=1)
    await host.until(lambda table: table["players"][1]["free"])
    assert (await play([host], 3))["turn"] == 0
    new = await join(server, host.code, name="Newcomer")
    assert (new.seat, each(new.table, "stand_in")) == (1, [False, False])
    await host.until(lambda table: not table["players"][1]["free"])
    assert replayed(await play([host, new])).players[1].name == "Newcomer"


@pytest.mark.slow
@in_a_loop
async def test_the_hosts_role_passes_to_the_first_who_is_connected_but_not_at_once(serve):
    host = await create(server := serve(stand_in_seconds=1), ["person"] * 4)
    second, third, _ = [await join(server, host.code, name="Guest") for _ in range(3)]
    await second.socket.close()
    await host.socket.close()
    table = await third.until(lambda table: not table["players"][0]["connected"])
    assert table["host"] == 0
    table = await third.until(lambda table: table["host"] != 0)
    assert table["host"] == 2 and table["players"][0]["away"] >= 1
    assert await (await again(server, host)).refusal("start") == "not_host"


@in_a_loop
async def test_a_client_that_reconnects_by_itself_does_not_end_a_stand_in(serve):
    people = await started(server := serve(stand_in_seconds=0))
    idler = mover(people)
    await people[1 - idler.seat].send("stand_in")
    await idler.hear("table")
    back = await join(server, idler.code, token=idler.token, resume=True)
    assert back.table["players"][idler.seat]["stand_in"]


@in_a_loop
async def test_an_evening_keeps_its_people_its_link_and_its_score(server):
    host, guest = people = await started(server, game="tricks")
    link, wins = host.code, [0, 0]
    watcher = await join(server, link, watch=True)
    for number in range(1, 4):
        end = await play([*people, watcher])
        wins[replayed(end).state.leader] += 1
        assert end["series"] == {"games": number, "wins": wins}
        assert await watcher.refusal("rematch") == "not_seated"
        if number < 3:
            for client in *people, watcher:
                await client.sit("rematch")
    assert await guest.refusal("rematch", game="chase") == "bad_message"
    await guest.sit("rematch", game="sorry", options={"variant": "quick", "players": 3})
    assert (await host.until(lambda table: table["rematch"]))["next_game"] == "sorry"
    lobby = (await host.sit("rematch", game="tricks")).table
    assert (lobby["game"], lobby["started"], lobby["host"]) == ("sorry", False, 1)
    assert (lobby["evening"], lobby["series"]) == (link, {"games": 3, "wins": [*wins, 0]})
    late = await join(server, link, name="Late")
    assert (late.code, late.seat, (await watcher.sit("rematch")).code) == (host.code, 2, host.code)
    first = await join(server, link, token=host.token)
    assert (first.table["over"], first.table["rematch"]) == (True, host.code)


@in_a_loop
async def test_computers_make_way_for_people_in_a_game_with_fewer_seats(server):
    people = await started(
        server, ["easy", "person", "easy", "person"], options={"variant": "quick"}
    )
    await play(people)
    lobby = (await people[0].sit("rematch", game="tricks")).table
    assert each(lobby, "name") == ["Guest 1", "Host"]


@pytest.mark.parametrize("formats", [(2, 2), (2, None), (None, 2)])
@in_a_loop
async def test_luck_is_secret_if_every_player_can_replay_it(server, formats):
    host = await Client.to(server)
    await host.sit("create", game="tricks", name="Host", record_format=formats[0])
    guest = await join(server, host.code, name="Guest", record_format=formats[1])
    await join(server, host.code, watch=True)
    assert guest.table["secret_luck"] == all(formats)
    await host.send("start")
    for person in host, guest:
        await person.until(lambda table: table["started"])
    assert replayed(await play([host, guest])).secret_luck == all(formats)


@in_a_loop
async def test_the_only_move_of_a_hidden_hand_waits_for_its_owner(server):
    people = await started(server, game="tricks")
    await play(people)
    steps = [step for frame in people[0].frames for step in frame.get("steps", [])]
    assert [step["by"] for step in steps] == ["person"] * 6


@in_a_loop
async def test_a_roomful_at_one_address_can_join_at_once(server):
    host = await create(server)
    crowd = [await Client.to(server) for _ in range(30)]
    await asyncio.gather(*(client.sit("join", table=host.code, watch=True) for client in crowd))


@in_a_loop
async def test_names_are_normalised_and_a_blank_one_is_refused(server):
    host = await create(server, ["person"] * 4)
    for name in ("\u3164", "\u2800"):
        assert await (await Client.to(server)).refusal("join", table=host.code, name=name) == "name"
    for name in ("Zoë", "Zoe\u0308", "You"):
        last = await join(server, host.code, name=name)
    assert each(last.table, "name") == ["Host", "Zoë", "Zoë 2", "You 2"]
