"""Whole programs that play at a real server."""

import time

import pytest

from floppybox.match.online import remote
from tests.driver import PHONE, TODAY
from tests.friends import Cable, finish, move_once, serve, started, together, until_turn_of

VARIANTS = [{"variant": name, "players": 2} for name in ("classic", "points")]


@pytest.mark.slow
@pytest.mark.parametrize("options", [*VARIANTS, {"variant": "teams", "players": 4}], ids=str)
def test_every_variant_is_played_to_the_same_end_on_every_screen(friend, options):
    ann, bob = started(friend("Ann", size=PHONE), friend("Bob", "lines"), **options)
    cy = friend("Cy", "terminal").sit_down(ann.table.code)
    assert cy.table.seat is None
    for each in (ann, cy):
        together([ann, bob, cy], lambda each=each: each.match.shown > 20, playing=True)
        assert each.stage.game.seed is None
        assert "Bob" in each.text()
    finish([ann, bob, cy])
    records = [each.stage.game.revealed() for each in (ann, bob, cy)]
    assert len({(game.seed, tuple(game.history)) for game in records}) == 1
    assert ann.finishes("sorry")[0].winners == bob.finishes("sorry")[0].winners
    assert cy.finishes("sorry") == []
    ann.click("More").click("Review the game").until(lambda: not ann.app.busy).draw()


def test_the_end_counts_once_and_only_the_winner_reaches_a_goal(friend, example):
    ann, bob = everyone = started(friend("Ann"), friend("Bob", "lines"), game="tricks")
    assert ann.stage.game.state.hands[1] == bob.stage.game.state.hands[0] == ()
    finish(everyone)
    winner = ann.finishes("tricks")[0].winners
    assert [p.finishes("tricks")[0].won_elsewhere for p in everyone] == [
        [p.name] != winner for p in everyone
    ]
    reloaded = friend("Ann", storage=ann.storage)
    assert reloaded.app.resume(ann.app.place)
    finish([reloaded])
    assert reloaded.app.shell.store.history.statistics("tricks", TODAY).finished == 1
    assert len(reloaded.finishes("tricks")) == 1
    reloaded.click("More").click("Replay").until(lambda: reloaded.stage.game.over)


def test_going_back_after_the_end_is_practice_against_a_computer(friend, example):
    ann, _ = everyone = started(friend("Ann"), friend("Bob"), game="tricks")
    finish(everyone)
    ann.stage.retry(2)
    assert (ann.guest, len(ann.game.history), ann.game.assisted) == (None, 2, True)
    assert [player.level for player in ann.game.players] == [None, "normal"]


def test_one_press_starts_a_rematch_in_the_same_seats(friend, example):
    ann, bob = everyone = started(friend("Ann"), friend("Bob"), game="tricks")
    finish(everyone)
    first = ann.table.code
    together([ann.click("Rematch"), bob], lambda: "A rematch has begun." in bob.heard)
    together(
        [bob.click("Join the rematch"), ann], lambda: first != bob.table.code == ann.table.code
    )
    assert (ann.table.seat, bob.table.seat, ann.at_result) == (0, 1, False)
    finish(everyone)
    assert len(bob.finishes("tricks")) == 2


def test_the_title_and_one_sound_say_that_it_is_your_turn(friend, example):
    ann, bob = everyone = started(friend("Ann"), friend("Bob"), game="tricks")
    together(everyone, lambda: ann.app.title.startswith("Your turn"))
    assert (len(ann.app.take_sounds()) > 0, bob.app.title) == (True, "Tricks - Floppybox")
    bob.app.take_sounds()
    bob.keys("escape")
    move_once(ann, [ann])
    together(everyone, lambda: "It is your turn." in bob.heard)
    assert (bob.title, bob.match.shown) == ("At the table", 1)
    assert [tune.bell for tune in bob.wait(2).app.take_sounds()] == [True]
    assert not together(everyone, lambda: ann.match.shown).app.title.startswith("Your turn")


def test_there_is_no_undo_no_hint_and_no_second_move_from_a_double_tap(friend, example):
    ann, bob = everyone = started(friend("Ann", "lines"), friend("Bob"), game="tricks")
    first, second, _ = ann.match.rules.moves(ann.stage.game.state)
    ann.say(first)
    assert "not your turn" in ann.say(second)
    together(everyone, lambda: ann.match.shown == bob.match.shown == 1)
    assert "no undo" in ann.say("undo")
    assert "no hints" in ann.say("hint")
    assert "stand in" in ann.say("help")
    assert not {"Undo", "Hint"} & {hot.label for hot in bob.draw().hots}
    assert bob.stage.game.history == [first]


def test_a_reaction_reaches_everyone_and_a_name_stays_text(friend):
    name = "<b>[red]{0}%s"
    ann, bob = everyone = started(friend(name), friend("Bob", "terminal"))
    ann.click("Say").click("Good game")
    together(everyone, lambda: f"{name}: Good game" in bob.heard)
    assert f"{name}: Good game" in bob.text()
    together(everyone, lambda: ann.has_heard("Good game"))
    assert "Good game" in ann.text() and not ann.app.shell.notices.texts
    assert "Good game" not in ann.wait(5).text()


def test_a_computer_stands_in_until_the_owner_acts(friend):
    ann, bob = everyone = started(friend("Ann"), friend("Bob"), players=2, variant="points")
    told = until_turn_of(bob, everyone).match.told
    together(everyone, lambda: ann.answer() or ann.stage.people.offer)
    ann.click("Let a computer play for Bob")
    together(everyone, lambda: bob.table.sitters[1].stand_in and bob.match.told > told)
    bob.keys("x")
    together(everyone, lambda: not ann.table.sitters[1].stand_in)


def test_a_move_made_while_the_line_is_cut_is_played_once_it_is_back(friend, server):
    with Cable(server.port) as cable:
        ann, bob = everyone = started(friend("Ann"), friend("Bob", address=cable.address))
        until_turn_of(bob, everyone)
        cable.cut()
        together(everyone, lambda: not (bob.guest.connected or ann.table.sitters[1].connected))
        assert "Reconnecting…" in bob.text()
        told = move_once(bob, everyone)
        cable.plugged = True
        together(everyone, lambda: ann.match.told == bob.match.told > told)
        assert "Bob is back." in " ".join(ann.heard)


def test_a_game_goes_on_after_the_server_has_restarted(friend, server, tmp_path):
    everyone = started(friend("Ann"), friend("Bob", "lines"))
    together(everyone, lambda: everyone[0].match.shown > 20, playing=True)
    server.stop()
    together(everyone, lambda: not any(each.guest.connected for each in everyone))
    with serve(tmp_path, server.port):
        together(everyone, lambda: all(each.match.shown > 60 for each in everyone), playing=True)


def test_continue_shows_the_last_few_of_the_moves_that_were_missed(friend, monkeypatch):
    ann, bob = everyone = started(friend("Ann"), friend("Bob"))
    seen = until_turn_of(bob, everyone).match.shown
    bob.app.close()
    together([ann], lambda: ann.answer() or ann.stage.people.offer).click(
        "Let a computer play for Bob"
    )
    together([ann], lambda: ann.match.told > seen + 40, playing=True)
    told = until_turn_of(ann, [ann]).match.told
    monkeypatch.setattr(remote, "_STALLED", 0)
    time.sleep(0.1)  # the server rounds the moves' ages
    later = friend("Bob", storage=bob.storage)
    later.open_disk("sorry").click("Continue with Ann")
    together([later], lambda: later.match)
    assert f"You missed {told - seen} moves" in later.app.shell.notices.texts[0]
    assert told - 4 <= later.match.shown < told
    together([later], lambda: later.match.shown == told)
    assert later.stage.game.state.board == ann.stage.game.state.board


def test_moves_that_were_watched_are_noted_even_while_others_wait(friend):
    ann, _ = everyone = started(friend("Ann"), friend("Bob"))
    behind = []

    def noted():
        (seat,) = ann.app.shell.store.seats.of("sorry")
        if ann.match.shown < ann.match.told:
            behind.append(ann.match.shown - seat.seen)
        return ann.match.shown > 40

    together(everyone, noted, playing=True)
    assert behind
    assert max(behind) <= 2  # one that this tick has shown, and a forced one of her own
