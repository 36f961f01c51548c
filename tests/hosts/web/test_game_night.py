"""A phone's browser, a terminal and plain lines play one game at one server, each for real."""

import json
import re
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from floppybox.store.saves import finished_path
from tests.friends import Cable
from tests.hosts.terminal import pseudo
from tests.hosts.web.browser import PHONE, Tab, chromium, profile
from tests.support import need

pytestmark = pytest.mark.xdist_group("web")

PATIENCE = 240  # seconds
HOME = "den.test"  # unlike 127.0.0.1, a name on plain HTTP is no secure context
SEED = 22  # a short game, for players who always take the first answer
SERVER = """
import secrets, sys
from pathlib import Path
from floppybox.server.running import Server

secrets.randbits = lambda bits: int(sys.argv[2])
server, site = Server("127.0.0.1", int(sys.argv[1]), Path("tables")), Path("site")
files = (path for path in site.rglob("*") if path.is_file())
server.set_site({path.relative_to(site).as_posix(): path.read_bytes() for path in files})
print(server.port, flush=True)
server.wait()
"""
# As a browser does for a tab that is out of sight.
HIDE = """Object.defineProperty(document, "hidden", { value: true, configurable: true });
window.frames_ = requestAnimationFrame; window.requestAnimationFrame = () => 1;
document.dispatchEvent(new Event("visibilitychange"));"""
SHOW = """delete document.hidden; window.requestAnimationFrame = frames_; floppybox.host.frame();
document.dispatchEvent(new Event("visibilitychange"));"""
ANSWER = re.compile(r"(?m)^│.*│ [ ›](\w)  \S")  # in a terminal, beside the board
MATCH = "app.shell.visit.guest.match"


def start_server(stack, port=0):
    command = [sys.executable, "-c", SERVER, str(port), str(SEED)]
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    stack.callback(process.kill)
    return process, int(process.stdout.readline())


class Player(pseudo.Pseudo):
    def __init__(self, name, ui, link):
        self.store = pseudo.store(name)
        self.store.settings.set("sorry.speed", "instant")
        super().__init__(*pseudo.FLOPPYBOX, "join", link, "--ui", ui, "--data-dir", name)
        self._name, self._ui, self._answered, self._at = name, ui, 0, 0.0

    def sit_down(self):
        return self.see("Your name").answer(f"{self._name}\r").see("Waiting for Ann")

    def take_first_answer(self):
        self.read(0)
        if self._ui == "lines":
            told = self.output[self._answered :].decode(errors="replace")
            if told.endswith("> ") and (found := re.search(r"(?m)^(\w): ", told)):
                self._answered = len(self.output)
                self.send(f"{found[1]}\r")
        elif time.monotonic() - self._at > pseudo.LOOK and (found := ANSWER.search(self.text)):
            self._at = time.monotonic()
            self.send(found[1])


def tap_first_answer(tab):
    label = "next((h.label for h in bridge._hots if h.action == ('answer', 0) and h.label), '')"
    if (label := tab.python(label)) and label in dict(tab.buttons()):
        tab.click(label)


def test_one_game_survives_a_cut_line_a_reload_a_hidden_tab_and_a_killed_server(site, tmp_path):
    for name, data in site.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(data)
    with ExitStack() as stack:
        server, port = start_server(stack)
        cable = stack.enter_context(Cable(port))
        at_home = [f"--host-resolver-rules=MAP {HOME} 127.0.0.1", "--no-proxy-server"]
        browser = stack.enter_context(chromium(need("chromium"), *at_home))
        ann = Tab(profile(browser, PHONE, reduced_motion="reduce"), f"http://{HOME}:{port}/")
        assert not ann.page.evaluate("isSecureContext")
        ann.python("app.shell.store.settings.set('sorry.speed', 'instant')")

        ann.keys("3").painted().click("Play with friends").painted().look().page.keyboard.type(
            "Ann"
        )
        ann.keys("Enter").until("app.shell.visit and app.shell.visit.guest.table").painted()
        link = re.search(rf"http://{HOME}:{port}/(#join/\w+)", ann.words())[1]
        second = Tab(ann.page.context, f"http://{HOME}:{port}/{link}").painted()
        assert "Back to your seat as Ann" in second.words()
        second.click("Just watch").until("app.shell.visit and app.shell.visit.guest.table")
        second.page.close()
        bob = stack.enter_context(Player("Bob", "terminal", cable.address + link)).sit_down()
        cy = stack.enter_context(Player("Cy", "lines", f"127.0.0.1:{port}/{link}")).sit_down()
        ann.click("Options").painted().click("Green: previous").painted()
        ann.click("Game").painted().click("Done")
        ann.until("len(app.shell.visit.guest.table.sitters) == 3")
        ann.painted().click("Start").until(MATCH)

        def play(until, with_ann=True):
            deadline = time.monotonic() + PATIENCE
            while not until():
                assert time.monotonic() < deadline, "\n".join([ann.words(), bob.text, cy.text])
                bob.take_first_answer()
                cy.take_first_answer()
                tap_first_answer(ann) if with_ann else None
                ann.page.wait_for_timeout(20)

        def play_a_round():
            told = ann.python(f"{MATCH}.told")
            play(lambda: ann.python(f"{MATCH}.told") > told + 10)

        play_a_round()
        cable.cut()
        bob.see("Reconnecting")
        cable.plugged = True
        bob.lose("Reconnecting")

        play_a_round()
        play(lambda: ann.python(f"{MATCH}.pending is None"))
        ann.reload().until(f"app.shell.visit and {MATCH} and {MATCH}.viewer == 0")

        play(lambda: ann.python("app.shell.visit.guest.table.turn != 0"))
        ann.page.evaluate(HIDE)
        play(lambda: ann.page.title().startswith("Your turn"), with_ann=False)
        assert ann.errors == []

        server.kill()
        cy.see("The line is down")
        ann.until("not app.shell.visit.guest.connected")
        start_server(stack, port)
        ann.until("app.shell.visit.guest.connected").page.evaluate(SHOW)
        assert not ann.python(f"{MATCH}.finished is not None")

        play(lambda: "Rematch" in ann.words() and "Rematch" in bob.text and "Rematch" in cy.text)
        moves = json.loads(ann.python(f"import json; json.dumps({MATCH}.view.history)"))
        for player in (bob, cy):
            game = player.store.saves.load(finished_path("sorry"), "sorry")
            assert (game.over, game.history, game.options["variant"]) == (True, moves, "quick")
            assert len(player.store.history.read("sorry")) == 1
        assert ann.python("len(app.shell.store.history.read('sorry'))") == 1
        assert all("WebSocket connection" in error for error in ann.errors)
        assert (cy.send("quit\r").status(), b"Traceback" in cy.output + bob.output) == (0, False)
