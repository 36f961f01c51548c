"""The site in the system's Chromium, played as a person would."""

import json
import os
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from floppybox import games
from floppybox.server.running import Server

PATIENCE = 1000 * int(os.environ.get("FLOPPYBOX_PATIENCE", 60))  # milliseconds
BOOT = 180_000  # Python takes long to start in a browser on a busy machine
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 600}}
LANDSCAPE = PHONE | {"viewport": {"width": 760, "height": 350}}
KEPT = "caches.match('snapshot', { ignoreSearch: true }).then(Boolean)"
RESTORED = "Boolean(floppybox.python._api.config._loadSnapshot)"

_NEEDLESS = (
    # The address bar's popups cost each new profile a second and a half.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's own, so it repeats the features that would go online.
    "AimEnabled",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
)
_SETTINGS = json.dumps({"demo": False} | {f"{name}.guided": True for name in games.NAMES})
_SETTINGS_ENTRY = json.dumps(f"1 0\n{_SETTINGS}")
_SKIP_GUIDES = f"""try {{
  localStorage["floppybox.1:file:settings.json"] ??= {_SETTINGS_ENTRY};
}} catch {{}}"""
_PREPARE = """
app = bridge.app
def start_afresh():
    global app
    app.close()
    app = bridge.app = type(app)(bridge._storage, app.shell.host)
    bridge._speech = type(bridge._speech)(app)
    bridge._clock = __import__("time").monotonic
    bridge._ticked = bridge._clock()
"""
_KEEP_STORAGE = "if (navigator.storage) navigator.storage.persist = async () => true"


@contextmanager
def serving(files):
    with Server("127.0.0.1", 0) as server:
        server.set_site(files)
        yield server


@contextmanager
def chromium(path, *flags, thrifty=False):
    """A `thrifty` one never optimises WebAssembly, which saves a short test much time."""
    if thrifty:
        flags += ("--disable-gpu", "--disable-software-rasterizer", "--js-flags=--liftoff-only")
        flags += (f"--disable-features={','.join(_NEEDLESS)}",)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])
        try:
            yield browser
        finally:
            browser.close()


def profile(browser, device=DESKTOP, *, guides=False, **more):
    """A browser profile of its own, as if on another machine."""
    context = browser.new_context(**{"service_workers": "block"} | device | more)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(_KEEP_STORAGE)
    if not guides:
        context.add_init_script(_SKIP_GUIDES)
    return context


class Tab:
    def __init__(self, context, address=None):
        self.page = page = context.new_page()
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("request", lambda request: self.requests.append(request.url))
        if address:
            self.open(address)

    def open(self, address):
        self.page.goto(address)
        return self.loaded()

    def reload(self):
        self.page.reload()
        return self.loaded()

    def loaded(self):
        settled = self.page.locator("#cover[hidden], #reload:not([hidden])")
        settled.wait_for(state="attached", timeout=BOOT)
        assert self.page.locator("#cover").is_hidden(), self.page.inner_text("#status")
        self.touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.python(_PREPARE)
        return self

    def python(self, code):
        """The value of Python code's last line, run in the page. It can use `app` and `bridge`."""
        return self.page.evaluate(
            """code => {
              const { python, bridge } = floppybox, cover = document.getElementById("cover");
              if (!cover.hidden) throw new Error(cover.innerText);
              python.globals.set("bridge", bridge);
              const value = python.runPython(code);
              return value?.toJs ? value.toJs() : value;
            }""",
            code,
        )

    def until(self, holds, meanwhile=None):
        """Wait, or do something again and again, until a Python expression is true in the page."""
        deadline = time.monotonic() + PATIENCE / 1000
        while not self.python(f"bool({holds})"):
            assert time.monotonic() < deadline, f"never {holds}; the screen says {self.words()}"
            meanwhile() if meanwhile else self.page.wait_for_timeout(30)
        return self

    def painted(self):
        self.page.evaluate("new Promise(r => requestAnimationFrame(() => setTimeout(r, 30)))")
        return self

    def follow(self, fragment):
        self.page.evaluate(
            """fragment => new Promise(done => {
              addEventListener("hashchange", done, { once: true });
              location.hash = fragment;
            })""",
            fragment,
        )
        return self

    def tidy(self):
        """Make the page as good as new, which is cheaper than a boot. Returns its errors."""
        errors = self.errors[:]
        if errors:
            self.reload().errors.clear()
        self.python("app.shell.go_home(); app.clear_notices(); app.dirty = True")
        self.page.evaluate(
            f"""localStorage.clear();
            localStorage["floppybox.1:file:settings.json"] = {_SETTINGS_ENTRY};
            delete document.hidden;
            document.getElementById("game").focus();"""
        )
        self.python("start_afresh()")
        self.page.evaluate("floppybox.host.frame()")
        return errors

    def resize(self, device):
        self.page.set_viewport_size(device["viewport"])
        return self.painted().painted()

    @property
    def title(self):
        return self.python("app.top.title")

    @property
    def history(self):
        return self.python("[s for s in app.shell.stack if hasattr(s, 'game')][-1].game.history")

    def posted(self):
        """The names in the tables of the game on the screen."""
        tables = "app.shell.store.scores.tables(app.game_name, ())"
        return self.python(f"[entry.name for _, scores in {tables} for entry in scores]")

    def words(self):
        return " ".join(self.page.locator("#words p").all_text_contents())

    def news(self):
        return [told.strip() for told in self.page.locator("#news p").all_text_contents()]

    def buttons(self):
        """Each button's label and box, as a screen reader finds them."""
        return self.page.eval_on_selector_all(
            "#buttons button",
            "all => all.map(b => [b.textContent, b.getBoundingClientRect().toJSON()])",
        )

    def look(self):
        """Take the time to see the screen. Only the guard's clock moves, so no test waits."""
        self.python("app.input.guard.painted(0); app.input.guard.tick(2)")
        return self

    def keys(self, *names):
        for name in names:
            self.look().page.keyboard.press(name)
        return self

    def tap(self, x, y):
        self.look()
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)
        return self

    def click(self, label):
        """With a finger or the mouse, on the picture."""
        buttons = self.buttons()
        found = [box for name, box in buttons if name == label]
        assert found, f"no {label!r} among {[name for name, _ in buttons]}"
        box = found[-1]
        return self.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def drop(self, name, data):
        self.page.evaluate(
            """async ([name, bytes]) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
              document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            [name, list(data)],
        )
        return self
