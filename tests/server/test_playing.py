"""Moves, stand-ins, reactions and rematches."""

import asyncio
import os
import subprocess
import sys

import pytest

from floppybox import games
from floppybox.engine import record
from tests.server.players import again, in_a_loop, join, mover, play, started
from tests.support import ROOT


def steps_heard(client):
    return [step for frame in client.frames for step in frame.get("steps", [])]


@in_a_loop
async def test_every_move_reaches_every_client_once_and_in_order(server):
    people = await started(server, ["person", "expert", "person", "random"])
    end = await play(people)
    game = games.from_record(record.read(end["record"], "sent"), "sent")
    assert game.over and not game.assisted and end["turn"] is None
    assert game.players == [("Host", None), ("", "expert"), ("Guest 1", None), ("", "random")]
    for person in people:
        pairs = zip(steps_heard(person), game.steps(), strict=True)
        for number, (heard, step) in enumerate(pairs, 1):
            seat, choices = game.rules.seat(step.before), len(game.rules.moves(step.before))
            by = "computer" if seat % 2 else "person" if choices > 1 else "forced"
            assert (heard["n"], heard["seat"], heard["by"]) == (number, seat, by)
            assert (heard["move"], heard["shown"]) == (step.move, step.shown)
    assert await people[0].refusal("move", n=end["n"], move="pass") == "over"


@in_a_loop
async def test_an_opening_arrives_in_full_however_long(server, monkeypatch):
    monkeypatch.setattr("floppybox.server.room._STEPS_ON_JOINING", 0)
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    host, _ = await started(server)
    for client in host, await again(server, host):
        assert len(client.table["steps"]) == client.table["n"] > 0


@in_a_loop
async def test_a_return_after_a_restart_shows_what_was_missed(serve):
    people = await started(first := serve())
    last = await play(people, 25)
    await asyncio.to_thread(first.stop)
    await asyncio.sleep(0.2)
    table = (await again(serve(), people[0])).table
    heard = steps_heard(people[0])
    assert table["history"] == [step["move"] for step in heard]
    assert (table["position"], table["before"]) == (last["position"], heard[-31]["position"])
    assert all(step["ago"] >= 0.2 for step in table["steps"])
    assert [step | {"ago": 0} for step in table["steps"]] == [s | {"ago": 0} for s in heard[-30:]]


@in_a_loop
async def test_a_move_that_is_not_the_movers_or_not_current_changes_nothing(server):
    people = await started(server)
    await play(people, 2)
    right = mover(people)
    wrong, watcher = people[1 - right.seat], await join(server, right.code, watch=True)
    n, move = right.table["n"], right.table["moves"][0]
    assert await wrong.refusal("move", n=n, move=move) == "not_your_turn"
    assert await watcher.refusal("move", n=n, move=move) == "not_seated"
    assert await right.refusal("move", n=n - 1, move=move) == "stale"
    assert await right.refusal("move", n=n + 1, move=move) == "stale"
    assert await right.refusal("move", n=n, move="r1+99") == "illegal"
    assert await watcher.settle() == []
    tabs = [right, await again(server, right)]
    assert tabs[1].table["n"] == n
    await asyncio.gather(*(tab.send("move", n=n, move=move) for tab in tabs * 2))
    answers = [frame.get("reason") for tab in tabs for frame in await tab.settle()]
    assert answers.count("stale") == 3
    (table,) = await watcher.settle()
    assert [step["move"] for step in table["steps"] if step["by"] == "person"] == [move]


@pytest.mark.slow
@pytest.mark.parametrize("act", ["back", "react", "join"])
@in_a_loop
async def test_a_computer_stands_in_for_an_idle_mover_until_the_owner_acts(serve, act):
    people = await started(server := serve(stand_in_seconds=1))
    idler = mover(people)
    other, watcher = people[1 - idler.seat], await join(server, idler.code, watch=True)
    await asyncio.sleep(1)
    assert await watcher.refusal("stand_in") == "not_seated"
    assert await idler.refusal("stand_in") == "your_turn"
    await other.send("stand_in")
    assert (await other.hear("table"))["steps"][0]["by"] == "stand_in"
    assert (await play([other], 5))["players"][idler.seat]["stand_in"]
    await idler.send(act, reaction="thanks", table=idler.code, token=idler.token)
    await other.until(lambda table: not table["players"][idler.seat]["stand_in"])


@in_a_loop
async def test_a_mover_gets_the_whole_minute(server):
    people = await started(server)
    assert await people[1 - mover(people).seat].refusal("stand_in") == "too_soon"


@pytest.mark.slow
@in_a_loop
async def test_someone_long_gone_is_not_waited_for_again(serve):
    people = await started(serve(stand_in_seconds=1))
    stays = mover(people)
    await people[1 - stays.seat].socket.close()
    await asyncio.sleep(1.2)
    while stays.table["moves"]:
        await play([stays], 1)
    assert stays.table["idle"] >= 1
    await stays.send("stand_in")
    assert (await stays.hear("table"))["turn"] == stays.seat


@in_a_loop
async def test_reactions_are_fixed_and_come_from_players(server):
    host, guest = await started(server)
    watcher = await join(server, host.code, watch=True)
    assert await watcher.refusal("react", reaction="sorry") == "not_seated"
    assert await guest.refusal("react", reaction="any text") == "bad_message"
    await guest.send("react", reaction="sorry")
    for client in host, guest, watcher:
        assert await client.next() == {"is": "reaction", "seat": 1, "reaction": "sorry"}


@in_a_loop
async def test_a_rematch_is_one_new_deal_in_the_same_seats(server):
    host, guest = people = await started(server, ["easy", "person", "person"])
    assert await host.refusal("rematch") == "not_over"
    first = await play(people)
    await guest.sit("rematch")
    assert (await host.hear("table"))["rematch"] == guest.code != first["table"]
    await host.sit("rematch")
    assert (host.code, host.seat, guest.seat, host.table["over"]) == (guest.code, 1, 2, False)
    ends = [record.read(end["record"], "sent") for end in (first, await play(people))]
    assert ends[0].players == ends[1].players and ends[0].seed != ends[1].seed


@pytest.mark.slow
def test_the_documented_client_plays_a_whole_game(server):
    code = (ROOT / "docs/server.md").read_text("utf-8").split("```python")[1].split("```")[0]
    command = [sys.executable, "-c", code, f"ws://127.0.0.1:{server.port}/play"]
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, env=direct)
    assert done.stdout in ("Wins by seat: [1, 0]\n", "Wins by seat: [0, 1]\n"), done.stderr
