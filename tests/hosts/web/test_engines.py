"""Each game, briefly, in Firefox and in WebKit, with real key and mouse events."""

import time

import pytest

import floppybox
from floppybox import games
from floppybox.ui.text import width
from tests.hosts.web import engines
from tests.hosts.web.browser import KEPT, RESTORED

pytestmark = pytest.mark.xdist_group("web")

ENTER = "\ue006"  # WebDriver's code for it
HISTORY = "list(app.shell.stack[1].game.history)"


class Visit:
    def __init__(self, engine, address):
        self.engine, self.address = engine, address

    def load(self):
        self.engine.open("about:blank")
        self.engine.open(self.address)
        settled = "return !!document.querySelector('#cover[hidden], #reload:not([hidden])')"
        self.wait(lambda: self.engine.run(settled), "loaded")

    def python(self, code):
        answer = self.engine.run(
            """const cover = document.getElementById("cover");
            if (!cover.hidden) return { failure: cover.innerText };
            floppybox.python.globals.set("app", floppybox.bridge.app);
            const value = floppybox.python.runPython(arguments[0]);
            return { value: (value?.toJs ? value.toJs() : value) ?? null };""",
            code,
        )
        assert "failure" not in answer, answer
        return answer["value"]

    def wait(self, holds, what):
        deadline = time.monotonic() + engines.START
        while not holds():
            words = "return document.body.innerText"
            assert time.monotonic() < deadline, f"never {what}: {self.engine.run(words)}"
            time.sleep(0.05)

    def until(self, holds):
        self.wait(lambda: self.python(f"bool({holds})"), holds)

    def follow(self, name, options=""):
        self.python(f"app.shell.store.settings.set('{name}.guided', True)")
        self.engine.run("location.hash = arguments[0]", f"{name}?seed=1{options}")
        self.until(f"app.game_name == '{name}'")

    def keys(self, keys):
        for key in keys:
            self.python("app.input.guard.painted(0); app.input.guard.tick(2)")
            self.engine.press(key)

    def click(self, label):
        middle = self.engine.run(
            """const all = [...document.querySelectorAll("#buttons button")];
            const box = all.findLast(b => b.textContent === arguments[0]).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);""",
            label,
        )
        self.python("app.input.guard.painted(0); app.input.guard.tick(2)")
        self.engine.click(*middle)


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def visit(request, address, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as engine:
        visit = Visit(engine, address)
        visit.load()
        visit.python("app.shell.store.settings.set('reduced_motion', True)")
        yield visit


def chase(visit):
    visit.follow("chase")
    visit.keys("9")
    visit.click("west")
    visit.until(f"{HISTORY} == ['9', '4']")


def cmaze(visit):
    visit.follow("cmaze", "&maze=jackpot")
    visit.keys("9")
    visit.until("app.top.match.whole.result()['score'] > 0")


def sorry(visit):
    visit.follow("sorry")
    visit.keys(ENTER)
    visit.wait(lambda: visit.keys(ENTER) or len(visit.python(HISTORY)) >= 3, "three moves")


def peanut(visit):
    visit.follow("peanut")
    visit.click("Begin")
    visit.keys(f"blue{ENTER}")
    twin = floppybox.new("peanut", seed=1)
    twin.play("blue")
    visit.until(f"{HISTORY} == {twin.history}")


def test_each_game_plays_and_is_there_after_a_restart(visit):
    for play in (chase, cmaze, sorry, peanut):
        play(visit)
    kept = f"{KEPT}.then(found => {{ window.kept = found }}); return window.kept"
    visit.wait(lambda: visit.engine.run(kept), "kept a snapshot")
    visit.load()
    assert visit.engine.run(f"return {RESTORED}")
    unfinished = visit.python(
        f"[n for n in {[*games.NAMES]} if app.shell.library(n).autosaves.unfinished()]"
    )
    assert {"chase", "cmaze", "sorry", "peanut"} <= set(unfinished)


@pytest.mark.parametrize("size", [9, 11.5, 14])
def test_text_is_as_wide_as_it_was_measured(visit, size):
    text = "Eleven crooks, one little illicit jar, till it fills"
    visit.engine.run(
        """const [text, size] = arguments, page = document.querySelector("link[rel=license]").href;
        const canvas = document.createElement("canvas");
        window.inked = null;
        import(new URL("painter.js", page).href).then(({ Painter }) => {
          const look = { colour: "#fff", font: "regular", align: "left" };
          const items = [{ kind: "text", x: 0, baseline: 15, size, text, ...look }];
          new Painter(canvas).paint({ width: 500, height: 20, back: "#000", items }, 500);
          const { data } = canvas.getContext("2d").getImageData(0, 0, 500, 20);
          const columns = [...data].map((red, n) => (n % 4 || red < 40 ? 0 : (n / 4) % 500));
          window.inked = Math.max(...columns) + 1;
        });""",
        text,
        size,
    )
    visit.wait(lambda: visit.engine.run("return window.inked"), "painted")
    assert visit.engine.run("return window.inked") == pytest.approx(width(text, size), abs=2)
