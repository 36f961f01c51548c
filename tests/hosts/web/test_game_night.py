"""Two phones spend an evening at one server. FLOPPYBOX_SHOTS names a folder for pictures."""

import os
import re
import secrets
import time
from contextlib import ExitStack

import pytest

from tests.friends import serve
from tests.hosts.web.browser import PATIENCE, PHONE, SMALL_PHONE, Tab, chromium, profile
from tests.support import need

pytestmark = [pytest.mark.xdist_group("web"), pytest.mark.slow]

HOME = "den.test"  # unlike 127.0.0.1, a name on plain HTTP is no secure context
SEED = 3274  # two who always take their first move end SORRY! in 60 moves
# As a browser does for a tab that is out of sight.
HIDE = """Object.defineProperty(document, "hidden", { value: true, configurable: true });
window.frames_ = requestAnimationFrame; window.requestAnimationFrame = () => 1;
document.dispatchEvent(new Event("visibilitychange"));"""
SHOW = """delete document.hidden; window.requestAnimationFrame = frames_; floppybox.host.frame();
document.dispatchEvent(new Event("visibilitychange"));"""
COUNT_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- }); null"""
TABLE = "(app.shell.visit and app.shell.visit.guest.table)"
MATCH = "(app.shell.visit and app.shell.visit.guest.match)"
# It lets the animations' time pass at once, and takes the first move if there is one to take.
HURRY = f"""for _ in range(6):
    app.tick(2)
match = {MATCH}
if match.persons_turn and app.shell.visit.screen.controls.ready:
    match.play(match.rules.moves(match.game.state)[0])
match.told"""


def look_at(name, **phones):
    if folder := os.environ.get("FLOPPYBOX_SHOTS"):
        for owner, phone in phones.items():
            phone.page.evaluate("floppybox.host.frame()")
            phone.page.wait_for_timeout(700)
            phone.page.screenshot(path=f"{folder}/{name}-{owner}.png")


def tap(phone, label):
    deadline = time.monotonic() + PATIENCE / 1000
    while label not in dict(phone.painted().buttons()):
        assert time.monotonic() < deadline, f"no {label!r}; the screen says {phone.words()}"
        phone.page.evaluate("floppybox.host.frame()")
    return phone.click(label).painted()


def play(phones, until):
    deadline = time.monotonic() + PATIENCE / 1000
    while not until():
        assert time.monotonic() < deadline, "\n".join(phone.words() for phone in phones)
        for phone in phones:
            phone.python(HURRY)


def at_result(*phones):
    return all(phone.python("app.shell.visit.screen.ended") for phone in phones)


def test_two_phones_go_through_sorry_and_alibi_to_the_evenings_score(site, tmp_path, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: SEED)
    with ExitStack() as stack:
        server = stack.enter_context(serve(tmp_path))
        server.set_site(site)
        at_home = [f"--host-resolver-rules=MAP {HOME} 127.0.0.1", "--no-proxy-server"]
        browser = stack.enter_context(chromium(need("chromium"), *at_home, thrifty=True))
        ann = Tab(profile(browser, PHONE, reduced_motion="reduce"), f"http://{HOME}:{server.port}/")
        assert not ann.page.evaluate("isSecureContext")
        tap(tap(ann, "SORRY!"), "Play with friends").look().page.keyboard.type("Ann")
        look_at("1-name", ann=ann)
        ann.keys("Enter").until(TABLE).painted()
        link = re.search(rf"http://{HOME}:{server.port}/(#join/\w+)", ann.words())[1]
        bob = Tab(profile(browser, SMALL_PHONE, reduced_motion="reduce"), server.address + link)
        bob.page.evaluate(COUNT_LOCKS)
        bob.painted().look().page.keyboard.type("Bob")
        look_at("1-name", bob=bob)
        tap(bob, "Sit down").until(TABLE).painted()
        assert bob.page.evaluate("locks") == 1
        both = ann, bob
        ann.python("app.shell.visit.guest.ask('set', options={}, seats=['person'] * 2)")
        ann.until(f"len({TABLE}.sitters) == 2")
        look_at("2-lobby", ann=ann, bob=bob)
        tap(ann, "Start").until(MATCH)
        bob.until(MATCH)

        play(both, lambda: ann.python(f"{MATCH}.shown > 10 and {TABLE}.turn == 1"))
        look_at("3-sorry", ann=ann, bob=bob)
        ann.page.evaluate(HIDE)
        play([bob], lambda: ann.page.title().startswith("Your turn"))
        assert ann.errors == bob.errors == []
        server.stop()
        ann.until("not app.shell.visit.guest.connected")
        look_at("4-down", bob=bob)
        stack.enter_context(serve(tmp_path, server.port)).set_site(site)
        ann.until("app.shell.visit.guest.connected").page.evaluate(SHOW)
        play(both, lambda: at_result(*both))
        look_at("5-result", ann=ann, bob=bob)

        tap(bob, "Say “Good game”")
        tap(ann, "Play Alibi").until(f"{TABLE}.rules.name == 'alibi'")
        look_at("6-next", ann=ann, bob=bob)
        tap(bob, "Join Alibi").until(f"{TABLE}.rules.name == 'alibi'")
        assert link in ann.painted().words()
        look_at("7-lobby", ann=ann, bob=bob)
        tap(ann, "Start").until(MATCH)
        bob.until(MATCH)
        play(both, lambda: ann.python(f"{MATCH}.shown") > 1)
        look_at("8-alibi", ann=ann, bob=bob)
        bob.reload().until(f"{MATCH} and {MATCH}.viewer == 1")
        play(both, lambda: at_result(*both))
        look_at("9-score", ann=ann, bob=bob)

        for phone in both:
            phone.page.evaluate("floppybox.host.frame()")
            assert "Wins this evening, after 2 games" in phone.painted().words()
            for game in "sorry", "alibi":
                assert phone.python(f"len(app.shell.store.history.read('{game}'))") == 1
            assert all("WebSocket connection" in error for error in phone.errors)
