"""Every frame of whole games, held against the true game that the record later reveals."""

import json
import logging
import re

import pytest

from floppybox import games
from floppybox.engine import record
from floppybox.engine.view import GameView
from floppybox.games.sorry.rules.cards import CARD_NAMES
from floppybox.games.sorry.rules.position import PLACE_NAMES
from floppybox.games.sorry.rules.rules import VARIANTS
from floppybox.server.messages import key_of
from tests.server.players import again, in_a_loop, join, play, started

# A new field must be added here, by someone who has thought about what it tells.
TABLE = {"is", "table", "game", "options", "host", "n", "started", "over", "turn", "idle", "seat"}
TABLE |= {"rematch", "players", "moves", "position", "steps", "history", "before", "record"}
TABLE |= {"evening", "next_game", "series", "secret_luck", "played"}
FIELDS = {
    "table": TABLE,
    "seat": {"is", "table", "game", "seat", "token", "reactions", "stand_in_after"},
    "refused": {"is", "why", "reason", "do"},
    "pong": {"is"},
}
STEP = {"n", "seat", "by", "move", "shown", "ago", "position"}
PLAYER = {"name", "level", "free", "connected", "away", "stand_in"}


def may_see(game, state, seat):
    """Written from the whole state, without the rules' own masking."""
    names, rules = game.options["colours"], game.rules
    hand = state.hand
    if rules.holds_cards and seat != rules.seat(state):
        hand = b"" if seat is None else state.hands[rules.colours[seat]]
    cards = [CARD_NAMES[card] for card in hand]
    places = [PLACE_NAMES.get(place, place) for place in state.board]
    return {
        "pawns": {name: places[4 * colour : 4 * colour + 4] for colour, name in enumerate(names)},
        "turn": names[state.turn],
        "discards": [CARD_NAMES[card] for card in state.discards],
        "winner": None if state.winner is None else names[state.winner],
    } | ({"card": None, "hand": cards} if rules.holds_cards else {"card": next(iter(cards), None)})


def check_table(frame, game, steps, seat):
    states = [steps[0].before, *(step.after for step in steps)]
    assert all(set(player) == PLAYER for player in frame["players"])
    assert frame["options"] == game.options
    assert ("record" in frame) == frame["over"] == (frame["n"] == len(steps))
    if not frame["started"]:
        assert not any(frame[name] for name in ("position", "before", "steps", "moves"))
        return
    now = states[frame["n"]]
    assert frame["position"] == may_see(game, now, seat)
    assert frame["moves"] == ([*now.legal] if game.rules.seat(now) == seat else [])
    for step in frame["steps"]:
        assert set(step) == STEP and step["n"] <= frame["n"]
        assert step["position"] == may_see(game, states[step["n"]], seat)
        assert not (game.rules.holds_cards and step["by"] == "forced")
        assert step["shown"] == steps[step["n"] - 1].shown
    if "history" in frame:
        assert frame["history"] == game.history[: frame["n"]]
        assert frame["before"] == may_see(game, states[frame["n"] - len(frame["steps"])], seat)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
@in_a_loop
async def test_no_frame_tells_what_is_not_that_seats_to_know(server, variant, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "floppybox")
    people = await started(
        server, ["person", "person", "easy", "person"], options={"variant": variant}
    )
    clients = [*people, await join(server, people[0].code, watch=True)]
    table = await play(clients, 6)
    clients += [await again(server, people[1]), await join(server, people[0].code, watch=True)]
    for client in clients:  # the mover's refusal lists the hand
        await client.send("move", n=table["n"], move="r1+6 r1+6")
        await client.settle()
    game = games.from_record(record.read((await play(clients))["record"], "sent"), "sent")
    assert game.seed.bit_length() > 90
    steps, tokens = list(game.steps()), [person.token for person in people]
    for client in clients:
        for text in client.texts:
            frame = json.loads(text)
            assert set(frame) <= FIELDS[frame["is"]]
            assert frame.get("over") or str(game.seed) not in text
            hex_words = re.findall("[0-9a-f]{16,}", text.replace(str(game.seed), ""))
            assert hex_words == ([client.token] if frame["is"] == "seat" and client.token else [])
            if frame["is"] == "table":
                check_table(frame, game, steps, client.seat)
            elif frame["is"] == "refused" and client.seat != table["turn"]:
                assert frame["reason"] != "illegal" and not re.search(r"\d", frame["why"])
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("tables.sqlite3*"))
    for token in tokens:
        assert len(token) == 32 and token not in caplog.text
        assert token.encode() not in stored and key_of(token).encode() in stored


@in_a_loop
async def test_a_game_that_the_server_has_never_heard_of_keeps_its_hands_too(server, example):
    people = await started(server, game="tricks")
    watcher = await join(server, people[0].code, watch=True)
    end = await play([*people, watcher])
    game = games.from_record(record.read(end["record"], "sent"), "sent")
    for client in *people, watcher:
        seen = [step["position"] for frame in client.frames for step in frame.get("steps", [])]
        assert seen == [
            game.rules.position(step.after) for step in GameView(game, client.seat).steps()
        ]
