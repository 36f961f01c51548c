"""Whatever happens to a phone, its owner gets back in, and nobody else is held up."""

import json
import re
import time
from functools import partial

import pytest

from floppybox.match.online import wire
from floppybox.match.online.seat_states import WAYS_OUT, SeatState
from tests.driver import PHONE
from tests.friends import Cable, finish, move_once, serve, started, together, until_turn_of
from tests.shell.online.test_bad_servers import Scripted, Tapped
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("example")


@pytest.fixture
def cable(server):
    with Cable(server.port) as cable:
        yield cable


def cut(cable, player):
    cable.cut()
    together([player], lambda: not player.guest.connected)


def reloaded(friend, player):
    place = player.app.place
    player.guest._wire.drop()  # a page that is reloaded says no goodbye
    again = friend(player.name, storage=player.storage)
    assert again.app.resume(place)
    return again


def test_the_docs_draw_every_way_out_of_every_state():
    page = (ROOT / "docs/online-internals.md").read_text("utf-8")
    drawn = {
        (start, event, end)
        for start, end, events in re.findall(r"(\w+) --> (\w+): (.*)", page)
        for event in events.upper().split(", ")
    }
    ways = {(s.name, e.name, to.name) for s, out in WAYS_OUT.items() for e, to in out.items()}
    assert drawn == ways and set(WAYS_OUT) == set(SeatState)


def test_when_the_host_quits_in_the_lobby_a_guest_can_start(friend):
    ann, bob = friend("Ann"), friend("Bob")
    bob.sit_down(ann.make_table())
    ann.app.close()
    together([bob], lambda: bob.has_heard("You are the host now.")).click("Start")
    assert together([bob], lambda: bob.match).table.sitters[0].name == "Ann"


def test_the_host_frees_a_seat_in_the_lobby_and_its_owner_is_told(friend):
    ann, bob = friend("Ann"), friend("Bob")
    bob.sit_down(ann.make_table())
    together([ann], lambda: ann.table.others).click("More").click("Free Bob's seat").keys("y")
    together([ann, bob], lambda: not bob.guest and not ann.table.others)
    assert bob.has_heard("freed") and bob.seats == []


def test_giving_an_absent_persons_seat_to_a_computer_does_not_move_them_along(friend):
    ann, bob = friend("Ann", "lines"), friend("Bob")
    bob.sit_down(ann.make_table()).app.close()
    together([ann], lambda: ann.table.sitters[1].away is not None)
    for line in ("options", "2 expert", "done"):
        ann.say(line)
    assert together([ann], lambda: ann.table.sitters[1].level).table.others == {}


def test_a_player_changes_device_in_mid_game(friend):
    ann, bob = started(friend("Ann"), friend("Bob"), players=2)
    bob.app.close()
    phone = friend("Bob", size=PHONE).sit_down(ann.table.code)
    assert "Watching" in together([phone], lambda: phone.match).text()
    together([ann], lambda: ann.stage.people.free_buttons())
    ann.keys("escape").click("Free Bob's seat").keys("y")
    together([phone, ann], lambda: phone.stage.people.offer).click("Take the free seat")
    together([phone.click("Sit down"), ann], lambda: phone.table and phone.table.seat == 1)
    move_once(phone, [ann, phone])
    assert [sitter.name for sitter in phone.table.sitters] == ["Ann", "Bob"]
    together([bob.open_disk("sorry").click("Continue with Ann")], lambda: not bob.guest)
    assert bob.has_heard("freed") and bob.seats == []


def test_leaving_with_the_line_down_says_that_the_seat_is_kept(friend, cable):
    ann, bob = friend("Ann"), friend("Bob", address=cable.address)
    cut(cable, bob.sit_down(ann.make_table()))
    assert "cannot be freed now" in bob.keys("escape").text().replace("\n", " ")
    cable.plugged = True
    bob.keys("y").open_disk("sorry").click("Continue with Ann")
    assert together([bob], lambda: bob.table).table.seat == 1


def test_leaving_just_as_the_game_starts_keeps_the_player_in_it(friend):
    ann, bob = friend("Ann"), friend("Bob")
    bob.sit_down(ann.make_table())
    together([ann.click("Start")], lambda: ann.match)
    together([bob.keys("escape", "y")], lambda: bob.has_heard("still yours"))
    assert (bob.match.viewer, bob.guest.state, len(bob.seats)) == (1, SeatState.PRESENT, 1)


def test_leaving_a_game_says_that_the_seat_is_kept(friend):
    ann, _ = started(friend("Ann"), friend("Bob"), game="tricks")
    assert "seat is kept" in ann.keys("escape").click("Leave").text()


@pytest.mark.parametrize("way_out", ["shelf", "quit", "play on"])
def test_continue_leads_from_a_result_to_the_game_that_followed(friend, way_out):
    ann, bob = everyone = started(friend("Ann"), friend("Bob"), game="tricks")
    finish(everyone)
    {"shelf": lambda: bob.keys("q"), "quit": bob.app.close, "play on": lambda: bob.stage.retry(2)}[
        way_out
    ]()
    first = ann.table.code
    together([ann.click("Rematch")], lambda: ann.table.code != first)
    bob = friend("Bob", storage=bob.storage).open_disk("tricks").click("Continue with Ann")
    together([bob], lambda: bob.match)
    assert (bob.table.code, bob.table.seat) == (ann.table.code, 1)


def test_an_evening_goes_on_to_another_game_by_the_same_link(friend, server):
    ann, bob = everyone = started(friend("Ann"), friend("Bob", "lines"), game="tricks")
    link = ann.table.code
    cy = friend("Cy").sit_down(link, "Just watch")
    finish([*everyone, cy])
    (winner,) = ann.finishes("tricks")[0].winners
    assert f"after 1 game:\n{winner} 1" in bob.text()
    together([bob.press("Say “Good game”"), ann], lambda: "Bob: “Good game”" in ann.text())
    if "Another game" in ann.text():
        ann.click("Another game")
    together([ann.click("Play SORRY!"), bob, cy], lambda: bob.table.rematch and cy.table.rematch)
    cy.wait(30).click("Watch SORRY!")
    bob.press("Join SORRY!")
    together([ann, bob, cy], lambda: all(p.table.rules.name == "sorry" for p in (ann, bob, cy)))
    assert f"#join/{link}" in ann.text() and sum(ann.table.series.wins) == 1
    assert [seat.path.split(".")[0] for seat in bob.seats] == ["seats/sorry"]
    assert friend("Di").sit_down(link, "Just watch").table.code == ann.table.code
    tab = friend("Bob", storage=bob.storage).sit_down(link, "Back to your seat as Bob")
    assert (tab.table.code, tab.table.seat) == (ann.table.code, 1)


def test_a_game_that_a_computer_played_for_someone_is_not_in_their_scores(friend):
    ann, bob = started(friend("Ann"), friend("Bob"), game="tricks")
    bob.app.close()
    together([ann], lambda: ann.answer() or ann.stage.people.offer).keys("f6")
    finish([ann])
    finish([bob.open_disk("tricks").click("Continue with Ann")])
    late = finish([friend("Cy").sit_down(ann.table.code)])
    assert [len(each.finishes("tricks")) for each in (ann, bob, late)] == [1, 0, 0]


def test_a_seat_outlives_a_server_that_comes_back_on_the_wrong_folder(friend, server, tmp_path):
    (ann,) = started(friend("Ann"))
    server.stop()
    with serve(tmp_path / "other", server.port):
        together([ann], lambda: ann.guest.state is SeatState.UNKNOWN)
        other = reloaded(friend, ann)
        together([other], lambda: "Forget this table" in other.text())
    with serve(tmp_path, server.port):
        assert together([other], lambda: other.guest.connected).table.seat == 0
    with serve(tmp_path / "other", server.port):
        together([other], lambda: other.guest.state is SeatState.UNKNOWN)
        other.keys("escape").click("Forget this table")
    assert (other.guest, other.seats) == (None, [])


def frames_of_a_lobby(friend):
    frames = []
    friend("Ann", abilities={"connect": partial(Tapped, frames)}).make_table()
    return list(map(json.loads, frames))


def hearing(friend, frames):
    texts = list(map(json.dumps, frames))
    player = friend("Ann", "lines", abilities={"connect": partial(Scripted, texts)})
    player.app.join("BBBBBBBB")
    together([player.press("Sit down")], lambda: not texts)
    return player


@pytest.mark.parametrize("change", [{"token": None}, {"token": "other"}, {"table": "CCCCCCCC"}])
def test_no_later_answer_replaces_a_token(friend, change):
    seat, table = frames_of_a_lobby(friend)
    (held,) = hearing(friend, [seat, table, seat | change]).seats
    assert (held.code, held.token) == (seat["table"], seat["token"])


def test_a_token_is_written_before_its_table_comes_and_lines_go_on_reading(friend, monkeypatch):
    seat, _ = frames_of_a_lobby(friend)
    player = hearing(friend, [seat] * 3)
    assert [held.token for held in player.seats] == [seat["token"]]
    monkeypatch.setattr(wire, "_PATIENCE", 0)
    for _ in range(5):
        player.step()
        assert not player.app.expecting
        time.sleep(0.02)


def test_an_option_from_a_later_release_is_ignored(friend):
    seat, table = frames_of_a_lobby(friend)
    table["options"]["confetti"] = True
    assert hearing(friend, [seat, table]).guest.connected


def test_a_move_that_a_stand_in_overtook_is_told_of(friend, cable):
    ann, bob = everyone = started(friend("Ann"), friend("Bob", address=cable.address), players=2)
    cut(cable, until_turn_of(bob, everyone))
    move_once(bob, everyone)
    assert "Your move is waiting" in bob.text()
    together([ann], lambda: ann.answer() or ann.stage.people.offer).keys("f6")
    together([ann], lambda: ann.table.sitters[1].stand_in)
    cable.plugged = True
    together(everyone, lambda: bob.has_heard("A computer plays this move for you"))
    assert bob.has_heard("came too late") and bob.table.sitters[1].stand_in
    assert not ann.has_heard("Bob is back")


def test_a_move_outlives_a_reload_before_the_line_is_back(friend, cable):
    ann, bob = everyone = started(friend("Ann"), friend("Bob", address=cable.address), players=2)
    cut(cable, until_turn_of(bob, everyone))
    told = move_once(bob, everyone)
    move = bob.match.pending
    bob = reloaded(friend, bob)
    cable.plugged = True
    together([ann, bob], lambda: ann.match.shown > told and bob.match and not bob.match.pending)
    assert ann.stage.game.history[told] == move and not bob.has_heard("too late")


def test_a_terminal_offers_the_stand_in_for_as_long_as_it_may(friend):
    ann, bob = everyone = started(friend("Ann", "terminal"), friend("Bob"), game="tricks")
    until_turn_of(bob, everyone)
    together([ann], lambda: ann.stage.people.offer)
    assert "Let a computer play for Bob" in ann.wait(20).text()
    together([ann.keys("f6")], lambda: ann.table.sitters[1].stand_in)


def test_a_person_and_a_computer_never_share_a_name(friend):
    (honey,) = started(friend("Honey"))
    assert len({player.name for player in honey.stage.game.players}) == 4


def test_your_turn_is_shown_with_your_own_card_and_not_while_another_move_is_playing(friend):
    (ann,) = started(friend("Ann"))
    seen = set()
    while ann.match.shown < 30:
        ann.app.tick(0.2)
        own_card = ann.stage.controls.turns.animation.face.colour == 0
        assert (ann.stage._status().text == "Your turn") == own_card
        seen.add((ann.match.persons_turn, own_card))
        ann.answer()
    assert {(True, False), (True, True)} <= seen
