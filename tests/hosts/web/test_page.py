"""What the JavaScript does by itself: loading, painting, sound, rest, and the text input."""

import io
import random

import pygame
import pytest

from tests.driver import Driver
from tests.hosts.web.browser import LANDSCAPE, PHONE, Tab, serving

pytestmark = pytest.mark.xdist_group("web")


def share_alike(one, other):
    same = pygame.mask.from_threshold(one, "black", (40, 40, 40, 255), other)
    return same.count() / (one.width * one.height)


def test_the_canvas_shows_what_the_window_shows(visitor, address, tmp_path):
    tab = Tab(visitor(device_scale_factor=2, reduced_motion="reduce"), address)
    assert tab.page.evaluate("document.querySelector('canvas').width") == 2560
    for game, options in (None, {}), ("chase", {"start_round": 40}), ("cmaze", {"maze": "year"}):
        if game:
            tab.follow(f"{game}?seed=1" + "".join(f"&{k}={v}" for k, v in options.items()))
        driver = Driver(game, host="web", seed=1, **options).wait(3)
        driver.shot(tmp_path / "window.png", zoom=2)
        window = pygame.image.load(tmp_path / "window.png")
        tab.until("app.wake() != 0")
        for _ in range(10):  # a frame waits for its drawings
            shot = pygame.image.load(io.BytesIO(tab.painted().page.screenshot()))
            if (alike := share_alike(shot, window)) > 0.98:
                break
        assert alike > 0.98, game


def test_a_crowd_drawn_in_rows_has_each_figure_once_and_in_its_place(shelf):
    luck = random.Random(1)
    crowd = [(x * 17.5, y * 20) for y in range(9) for x in range(40) if luck.random() < 0.7]
    rows = shelf.page.evaluate(
        """async centres => {
          const page = document.querySelector("link[rel=license]").href;
          const { inRows } = await import(new URL("crowds.js", page).href);
          return inRows(new Float32Array(centres.flat()), 18);
        }""",
        [list(centre) for centre in crowd],
    )
    starts = list(enumerate(rows["starts"]))
    runs = [(more, *at) for more, row in starts for at in zip(row[::2], row[1::2], strict=True)]
    drawn = [(x + n * rows["pitch"], y) for more, x, y in runs for n in range(more + 1)]
    assert sorted(drawn) == sorted(crowd)
    assert len(runs) < len(crowd) / 2


def test_it_rests_when_idle_sounds_when_asked_and_pauses_when_hidden(shelf):
    shelf.page.evaluate(
        """() => {
          window.seen = { frames: 0, notes: 0 };
          const [frame, start] = [floppybox.host.frame, OscillatorNode.prototype.start];
          floppybox.host.frame = function () { seen.frames++; frame.call(this); };
          OscillatorNode.prototype.start = function (at) { seen.notes++; start.call(this, at); };
        }"""
    )
    shelf.follow("cmaze?maze=jackpot&seed=1").keys("9").until(
        "app.top.match.whole.result()['score']"
    )
    assert shelf.painted().page.evaluate("seen.notes") >= 2
    shelf.page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));"""
    )
    shelf.until("app.wake() is None").painted()
    before = shelf.history, shelf.page.evaluate("seen.frames")
    shelf.page.wait_for_timeout(500)
    assert (shelf.history, shelf.page.evaluate("seen.frames")) == before


def test_the_daily_game_follows_the_players_own_date(visitor, address):
    context = visitor(timezone_id="Pacific/Auckland")
    context.clock.set_fixed_time("2026-03-14T20:00:00Z")
    assert Tab(context, address).python("str(app.shell.today())") == "2026-03-15"


def test_a_screen_reader_can_press_buttons_and_a_keyboard_can_leave(shelf):
    shelf.page.get_by_role("button", name="Settings").dispatch_event("click")
    assert shelf.news()[-1].startswith("Settings.")
    assert shelf.keys("Tab").page.evaluate("document.activeElement.id") == "game"
    assert shelf.keys("Shift+Tab").page.evaluate("document.activeElement.id") != "game"
    shelf.follow("pong")
    assert shelf.news()[-1].startswith("This link cannot be opened")


def test_typing_replaces_a_suggestion_unless_the_caret_was_moved(shelf):
    shelf.follow("chase?seed=1").keys("Escape", "s", "x")
    assert shelf.python("app.editing.text") == "x"
    suggestion = shelf.keys("Escape", "s", "Home").python("app.editing.text")
    shelf.page.mouse.move(600, 420)
    assert shelf.painted().keys("x").python("app.editing.text") == f"x{suggestion}"


def test_a_phones_keyboard_composes_text_and_neither_covers_it_nor_flips_the_layout(
    visitor, address
):
    tab = Tab(visitor(PHONE), f"{address}#sorry").click("Name")
    assert tab.page.evaluate("document.activeElement.id") == "field"
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Input.imeSetComposition", {"text": "り", "selectionStart": 1, "selectionEnd": 1})
    session.send("Input.insertText", {"text": "李"})
    assert tab.python("app.editing.text") == "李"

    tab.follow("chase?seed=1").keys("Escape", "s").page.tap("#field")
    for device, left in (PHONE, 100), (LANDSCAPE, 120):
        layout = tab.resize(device).page.locator("canvas").bounding_box()
        tab.resize({"viewport": device["viewport"] | {"height": left}})
        field = tab.page.locator("#field").bounding_box()
        assert 0 <= field["y"] <= left - field["height"]
        assert tab.page.locator("canvas").bounding_box() | {"y": 0} == layout


def test_loading_shows_progress_copes_with_any_file_type_and_names_a_failure(visitor, site):
    wasm = next(name for name in site if name.endswith(".wasm"))
    with serving({name: data for name, data in site.items() if name != wasm}) as server:
        tab = Tab(visitor())
        with pytest.raises(AssertionError, match=r"could not be loaded.*\.wasm gave status 404"):
            tab.open(server.address)
        assert 0 < tab.page.evaluate("document.querySelector('progress').value") < 1

        tab.page.route(
            f"**/{wasm}", lambda r: r.fulfill(body=site[wasm], content_type="text/plain")
        )
        assert tab.reload().page.evaluate("document.querySelector('progress').value") == 1

        tab.python("app.input.key = lambda *_: 1 / 0")
        assert "ZeroDivisionError" in tab.keys("1").page.inner_text("#status")
        assert tab.page.get_by_role("button", name="Reload").is_visible()


GAMEPAD = """() => {
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""


def test_a_gamepad_that_is_plugged_in_opens_a_disk_and_steers(shelf):
    def press(*numbers):
        for pressed in True, False:
            shelf.look().page.evaluate(
                "([numbers, pressed]) => numbers.map(n => { pad.buttons[n].pressed = pressed; })",
                [list(numbers), pressed],
            )
            shelf.painted()

    shelf.page.evaluate(GAMEPAD)
    press(0)
    press(0)
    assert shelf.title == "Chase"
    shelf.follow("chase?seed=1")
    press(12, 15)
    shelf.until("app.top.game.history == ['9']").look().page.evaluate("pad.axes = [-1, 0.1]")
    shelf.until("app.top.game.history[:2] == ['9', '4']")
    shelf.page.evaluate("pad = null; dispatchEvent(new Event('gamepaddisconnected'))")
    assert not shelf.python("app.shell.by_controller")
