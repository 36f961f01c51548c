"""Making a table, sitting down, and starting."""

import asyncio

import pytest

from tests.server.players import Client, again, create, in_a_loop, join, started


def each(table, field):
    return [player[field] for player in table["players"]]


@in_a_loop
async def test_friends_take_the_free_seats_in_order_and_computers_the_rest(server):
    host = await create(server, ["easy", "person", "person", "person"])
    assert (host.seat, host.table["host"], host.table["position"]) == (1, 1, None)
    typed = f" {host.code[:4]}-{host.code[4:]} ".lower()
    guest = await join(server, typed, name=" <b>Zoë</b> 👩‍👧 ")
    table = await host.hear("table")
    assert (guest.seat, guest.code) == (2, host.code)
    assert each(table, "name") == ["", "Host", "<b>Zoë</b> 👩‍👧", ""]
    assert each(table, "free") == [False, False, False, True]
    assert each(table, "connected") == [False, True, True, False]
    assert await guest.refusal("start") == "not_host"
    await host.send("start")
    assert each(await guest.hear("table"), "level") == ["easy", None, None, "normal"]
    late = await Client.to(server)
    assert await late.refusal("join", table=host.code, name="Late") == "no_seat"
    await late.sit("join", table=host.code, watch=True)
    assert (late.seat, late.token, late.table["moves"]) == (None, None, [])


@in_a_loop
async def test_joining_twice_takes_one_seat(server):
    host = await create(server, ["person"] * 4)
    guest = await join(server, host.code, name="Guest")
    await guest.sit("join", table=host.code, name="Guest")
    assert (guest.seat, each(guest.table, "free")) == (1, [False, False, True, True])


@in_a_loop
async def test_two_people_of_one_name_are_told_apart(server):
    host = await create(server, ["person"] * 3)
    await join(server, host.code, name="host")
    last = await join(server, host.code, name="Host")
    assert each(last.table, "name") == ["Host", "host 2", "Host 3"]


@in_a_loop
async def test_of_many_who_want_the_last_seat_one_gets_it(server):
    host = await create(server)
    rivals = [await Client.to(server) for _ in range(6)]
    await asyncio.gather(*(rival.send("join", table=host.code, name="Guest") for rival in rivals))
    assert sorted([(await rival.next())["is"] for rival in rivals]) == ["refused"] * 5 + ["seat"]


@in_a_loop
async def test_the_host_changes_the_table_and_nobody_loses_a_seat(server):
    host = await create(server, ["person", "easy", "easy", "person"])
    guest = await join(server, host.code, name="Guest")
    assert await guest.refusal("set", options={"variant": "quick"}) == "not_host"
    assert await host.refusal("set", options={}, seats=["person", "easy"]) == "no_seat"
    await host.send("set", options={"variant": "quick"}, seats=["person", "person"])
    assert (await guest.hear("seat"))["seat"] == 1
    table = await guest.hear("table")
    assert (table["options"]["variant"], each(table, "name")) == ("quick", ["Host", "Guest"])
    await host.send("start")
    assert await host.refusal("set", options={}) == "started"
    assert await host.refusal("start") == "started"
    assert await guest.refusal("leave") == "started"


@in_a_loop
async def test_leaving_frees_the_seat_and_passes_the_table_on(server):
    host = await create(server)
    other_tab, guest = await again(server, host), await join(server, host.code, name="Guest")
    await host.send("leave")
    await host.hear("left")
    await other_tab.hear("left")
    table = await guest.hear("table")
    assert (table["host"], each(table, "free")) == (1, [True, False])
    assert await host.refusal("join", table=host.code, token=host.token) == "no_table"
    await guest.send("leave")
    await guest.hear("left")
    assert (await join(server, host.code, name="New")).table["host"] == 0


@in_a_loop
async def test_the_others_see_someone_go_and_return(server):
    host, guest = await started(server)
    await guest.socket.close()
    assert each(await host.hear("table"), "connected") == [True, False]
    assert (await again(server, guest)).seat == 1
    assert each(await host.hear("table"), "connected") == [True, True]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "chess"}, "game must be one of"),
        ({"game": "cmaze", "options": {"maze": "mine.dta"}}, "for one"),
        ({"options": {"seed": 1}}, "no option 'seed'"),
        ({"options": {"players": 3}}, "need 3 seats"),
        ({"options": {"variant": "teams"}}, "four players"),
        ({"seats": ["easy", "easy"]}, "for a person"),
        ({"seats": ["person", "genius"]}, "genius"),
        ({"seats": []}, "not 0"),
        ({"name": " "}, "1 to 24"),
        ({"name": "\x1b[2J"}, "control"),
        ({"name": "\u202eabc"}, "control"),
        ({"name": "\ud800"}, "control"),
    ],
)
@in_a_loop
async def test_a_table_that_cannot_be_is_refused_with_the_cause(server, fields, cause):
    client = await Client.to(server)
    usual = {"game": "sorry", "options": {}, "seats": ["person", "easy"], "name": "Host"}
    await client.send("create", **usual | fields)
    assert cause in (await client.next())["why"]
    await client.sit("create", **usual)
