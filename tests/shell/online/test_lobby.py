"""From the shelf to a seat."""

import socket
import subprocess
import sys

import pytest
from qrcodegen import QrCode

from floppybox.match.online import addresses
from floppybox.shell.host import Serving
from tests.driver import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE
from tests.friends import together

HOME = "http://192.168.100.200:8144/"


def hosting(server, starts=None, **more):
    def serve():
        if starts is not None:
            starts.append(True)
        return Serving(server.address, HOME, **more)

    return {"serve": serve, "copy": print}


def host_here(player):
    player.open_disk("sorry").press("Play with friends").press("Host on this machine")
    return together([player], lambda: player.table).table.code


def test_a_new_player_makes_a_table_and_a_friend_sits_down_by_its_link(friend, server):
    copied = []
    ann, bob = friend("", abilities={"copy": copied.append}), friend("", address=None, size=PHONE)
    ann.open_disk("sorry").keys("f").type("Ann").keys("enter")
    together([ann], lambda: ann.table).click("Copy the link")
    bob.app.join(*copied)
    bob.type("Bob").keys("enter")
    together([ann, bob], lambda: "Bob has sat down." in ann.heard and bob.table)
    assert [sitter.name for sitter in bob.table.sitters] == ["Ann", "Bob", "", ""]
    assert "Start" not in [hot.label for hot in bob.draw().hots]
    assert bob.app.shell.store.settings.get("server") == server.address


def test_the_shelf_asks_for_what_a_typed_invitation_lacks(friend, server):
    code, bob = friend("Ann").make_table(), friend("", "lines", address=None)
    for line in (
        "join",
        addresses.spell_code(code).lower(),
        addresses.short(server.address),
        "Bob",
    ):
        bob.say(line)
    assert together([bob], lambda: bob.table).table.seat == 1


def test_a_wrong_code_or_a_dead_server_leaves_the_page_to_try_again(friend):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        dead = f"127.0.0.1:{unused.getsockname()[1]}"
        for text, why in (("BBBB-BBBB", "no table"), (f"{dead} BBBBBBBB", f"Cannot reach {dead}")):
            bob = friend("Bob")
            bob.app.join(text)
            together([bob.click("Sit down")], lambda bob=bob: not bob.guest)
            assert why in bob.heard[-1]
            assert bob.title == "Join table BBBB-BBBB"


def test_only_a_game_for_several_offers_a_table(friend):
    assert "Play with friends" not in friend("Ann").open_disk("chase").text()


def test_hosting_says_that_it_will_listen_before_it_does(friend, server):
    starts = []
    ann = friend("Ann", "lines", address=None, abilities=hosting(server, starts))
    ann.open_disk("sorry")
    assert "listen on your home network" in ann.say("play with friends")
    ann.say("")
    assert not starts
    ann.say("host on this machine")
    assert f"{HOME}#join/{together([ann], lambda: ann.table).table.code}" in ann.text()


@pytest.mark.parametrize("host", ["window", "terminal", "lines"])
def test_a_name_and_return_never_begin_to_listen(friend, server, host):
    starts = []
    ann = friend("", host, address=None, abilities=hosting(server, starts))
    ann.open_disk("sorry").press("Play with friends")
    if host == "lines":
        ann.say("Ann")
        ann.say("")
    else:
        ann.type("Ann").keys("enter", "enter")
    assert (starts, ann.title) == ([], "Play with friends")


def test_the_shelf_asks_before_it_hosts_a_table_again(friend, server):
    ann, starts = friend("Ann", abilities=hosting(server)), []
    host_here(ann)
    ann.app.close()
    later = friend("Ann", storage=ann.storage, abilities=hosting(server, starts))
    later.click("Continue SORRY!")
    assert not starts and "listen on your home network" in later.text()


def test_the_host_can_show_another_of_the_machines_addresses(friend, server):
    ann = friend("Ann", abilities=hosting(server, others=("http://10.0.0.7:8144/",)))
    code = host_here(ann)
    assert (
        f"http://10.0.0.7:8144/#join/{code}" in ann.click("More").click("Use 10.0.0.7:8144").text()
    )


@pytest.mark.parametrize("name", ["\u3164", "\u2800 "])
def test_a_name_that_looks_blank_is_asked_for_again(friend, name):
    ann = friend(name).open_disk("sorry").press("Play with friends").press("Make a table")
    assert not ann.guest and "your name first" in ann.text()


def test_the_first_join_page_takes_a_numbered_answer_and_a_link_with_a_full_stop(friend, server):
    code, bob = friend("Ann").make_table(), friend("", "lines", address=None)
    for line in ("join", f"1 {server.address}#join/{code}.", "1 Bob", ""):
        bob.say(line)
    assert together([bob], lambda: bob.table).table.sitters[1].name == "Bob"


def test_continuing_a_table_that_was_hosted_here_starts_the_server_again(friend, server):
    ann, starts = friend("Ann", abilities=hosting(server)), []
    code = host_here(ann)
    ann.app.close()
    later = friend("Ann", storage=ann.storage, abilities=hosting(server, starts))
    later.open_disk("sorry").click("Continue at your table")
    assert (together([later], lambda: later.table).table.code, bool(starts)) == (code, True)


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SMALL_PHONE, LANDSCAPE])
def test_the_lobby_fits_without_scrolling(friend, server, size):
    ann = friend("Ann", size=size, abilities=hosting(server))
    code = host_here(ann)
    assert addresses.spell_code(code) in ann.text()
    assert not ann.app.top.view.scroll_by(1)


def test_the_host_picks_a_variant_without_leaving_the_lobby(friend, server):
    ann = friend("Ann", size=PHONE, abilities=hosting(server))
    host_here(ann)
    ann.click("Game: previous")
    together([ann], lambda: ann.table.rules.options["variant"] == "points")
    ann.size = SMALL_PHONE
    assert "Game: Points" in ann.text()


def test_the_smallest_terminal_shows_the_whole_qr_code(friend, server):
    ann = friend("Ann", "terminal", abilities=hosting(server))
    wanted = QrCode.encode_text(f"{HOME}#join/{host_here(ann)}", QrCode.Ecc.LOW)
    rows = []
    for row in ann.draw().rows:
        if cells := [cell for cell in row if cell.bg in ("#000000", "#ffffff")]:
            rows += [[c.bg == "#000000" for c in cells], [c.fg == "#000000" for c in cells]]
    span = range(-2, wanted.get_size() + 2)
    assert rows[:-1] == [[wanted.get_module(x, y) for x in span] for y in span]


def test_the_host_sets_the_seats_and_options_on_the_games_own_page(friend):
    ann, bob = friend("Ann", "lines"), friend("Bob")
    bob.sit_down(ann.make_table())
    for line in ("options", "2 nobody", "3 expert", "5 points", "done"):
        ann.say(line)
    together([ann, bob], lambda: len(bob.table.sitters) == len(ann.table.sitters) == 3)
    assert bob.table.rules.options["colours"] == ["red", "yellow", "green"]
    assert [(s.name, s.level) for s in bob.table.sitters] == [
        ("Ann", None),
        ("", "expert"),
        ("Bob", None),
    ]
    assert "Variant: points." in bob.text()
    assert "3. Yellow: Computer: expert" in ann.say("options")
    assert ann.app.shell.store.settings.get("sorry.sign-in") is None


def test_leaving_the_lobby_frees_the_seat_and_forgets_it(friend):
    ann, bob = friend("Ann"), friend("Bob")
    bob.sit_down(ann.make_table())
    together([ann], lambda: ann.table.sitters[1].name)
    bob.keys("escape", "y")
    together([ann, bob], lambda: ann.table.sitters[1].free and not bob.guest)
    assert bob.seats == []


def test_two_tabs_of_one_browser_hold_different_seats(friend):
    one = friend("Ann")
    two = friend("Ann", storage=one.storage)
    two.app.join(one.make_table())
    assert "Back to your seat as Ann" in two.text()
    two.click("Your name").type("Bob").click("Sit down")
    together([two], lambda: two.table)
    for seat, tab in enumerate((one, two)):
        reloaded = friend("", storage=one.storage)
        assert reloaded.app.resume(tab.app.place)
        assert together([reloaded], lambda again=reloaded: again.table).table.seat == seat


@pytest.mark.slow
def test_piped_commands_wait_for_the_servers_answers(server):
    lines = ["sorry", "play with friends", "1 Ann", "use a server", server.address, "start", "who"]
    command = [sys.executable, "-m", "floppybox", "--ui", "lines"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Blue: Computer: normal." in done.stdout


@pytest.mark.slow
def test_a_local_game_loads_nothing_for_playing_online():
    code = (
        "import sys; from floppybox.cli.main import main\n"
        "try: main(['sorry', '--ui', 'lines'])\n"
        "finally: print(*sys.modules, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", code], input="\n", capture_output=True, text=True)
    loaded = set(done.stderr.split())
    assert "floppybox.games.sorry.screens.controls" in loaded
    heavy = {"websockets", "qrcodegen", "ifaddr", "floppybox.server", "floppybox.shell.online"}
    assert not heavy & loaded
