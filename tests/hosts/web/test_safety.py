"""A browser that lacks something, a failure while painting, storage that may go, and axe-core."""

import pytest

from floppybox import games
from floppybox.store import backup
from tests.hosts.web.browser import Tab
from tests.hosts.web.fakes import FakePage
from tests.support import GOLDEN

pytestmark = pytest.mark.xdist_group("web")

OLD_WEBASSEMBLY = """WebAssembly.compileStreaming = async () => {
  throw new WebAssembly.CompileError("invalid opcode 0x1f");
}"""
ANSWERING = """Object.defineProperty(navigator.storage, "persist", {
  writable: false,
  value: async () => { window.asked = true; return !sessionStorage.refuse; },
})"""
WARNING = "may clear your scores"


@pytest.fixture
def faults(node_modules):
    """What axe-core finds serious or critical on a tab's screen."""
    source = (node_modules / "axe-core/axe.min.js").read_text("utf-8")

    def find(tab):
        if not tab.page.evaluate("'axe' in window"):
            tab.page.evaluate(source)
        found = tab.page.evaluate("axe.run({ preload: false })")
        assert found["passes"]
        serious = [v for v in found["violations"] if v["impact"] in ("serious", "critical")]
        return [(fault["id"], node["html"]) for fault in serious for node in fault["nodes"]]

    return find


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("delete window.OffscreenCanvas", "lacks OffscreenCanvas"),
        ("delete window.WebAssembly; delete window.ResizeObserver", "WebAssembly and Resize"),
        (OLD_WEBASSEMBLY, "lacks a part of WebAssembly.*invalid opcode"),
    ],
    ids=["no-offscreen-canvas", "no-webassembly", "old-webassembly"],
)
def test_a_browser_that_lacks_something_says_what(visitor, address, faults, script, named):
    context = visitor()
    context.add_init_script(script)
    tab = Tab(context)
    with pytest.raises(AssertionError, match=named):
        tab.open(address)
    assert faults(tab) == []


def test_a_failure_while_painting_new_drawings_reaches_the_error_screen(visitor, address):
    tab = Tab(visitor(reduced_motion="reduce"), address)
    tab.page.evaluate(
        "window.OffscreenCanvas = class { constructor() { throw Error('full'); } }; 0"
    )
    tab.follow("chase?seed=1").page.get_by_role("button", name="Reload").wait_for()
    assert "Something went wrong" in tab.page.inner_text("#status")


def test_a_backup_comes_and_goes_and_storage_at_risk_is_told_of_once(visitor, address):
    tab = Tab(visitor(guides=True, reduced_motion="reduce"))
    tab.page.add_init_script(ANSWERING)
    tab.open(address).keys("o")
    with tab.page.expect_file_chooser() as chooser:
        tab.click("Restore")
    assert not tab.page.evaluate("window.asked")
    chooser.value.set_files(GOLDEN / "first.backup")
    tab.until("app.top.title == 'Restored'").keys("Enter")
    with tab.page.expect_download() as download:
        tab.click("Back up")
    files = backup.unpack(download.value.path().read_bytes(), "the download")
    assert files["CHASE1.DAT"] == (GOLDEN / "data/CHASE1.DAT").read_bytes()

    told = []
    for refuse in ("", "yes", "yes"):
        tab.page.evaluate("refuse => { sessionStorage.refuse = refuse; }", refuse)
        assert tab.reload().painted().page.evaluate("window.asked")
        told.append(any(WARNING in line for line in tab.news()))
    assert told == [False, True, False]


SHOW = """async ({ field, buttons, words }) => {
  const module = name => import(new URL(name, document.querySelector("link[rel=license]").href));
  const [{ showField }, reader] = await Promise.all(["field.js", "reader.js"].map(module));
  showField(field);
  reader.offer(buttons);
  reader.describe(words);
  reader.announce(words);
}"""
# The page as axe-core sees it, apart from its wording.
SHAPE = """() => [...new Set([...document.body.querySelectorAll("*")].map(each => [
  each.parentElement.id, each.tagName, each.hidden, each.textContent.trim() === "",
  ...[...each.attributes].map(({ name, value }) => name + Boolean(value.trim())),
].join()))].join()"""


def test_axe_finds_nothing_serious_on_any_screen(shelf, faults):
    """Every screen that one button leads to from the shelf, a disk's menu, a game or its menu."""
    # Python runs far faster outside the browser, so only its replies are shown in the page.
    screens = {}

    def look(page):
        reply = {name: page.told.get(name) for name in ("field", "buttons", "words")}
        screens.setdefault((type(page.app.top), page.app.top.title), reply)

    def go(fragment, *keys):
        page = FakePage(fragment, size=(390, 760))
        if keys:
            page.keys(*keys)
        return page

    ways = [("",), *(("", str(number)) for number in range(1, len(games.disks()) + 1))]
    ways += [(f"{name}?seed=1", "Enter", "Escape") for name in games.NAMES]
    for name in games.NAMES:
        look(go(f"{name}?seed=1", "Enter"))
    for way in ways:
        start = go(*way)
        look(start)
        for _, x, y, width, height in start.told["buttons"]["list"]:
            page = go(*way)
            page.app.input.guard.tick(2)
            page.app.input.press(x + width / 2, y + height / 2)
            page.app.input.lift()
            page.frame()
            look(page)
    assert len(screens) > 20

    shapes = set()
    for screen, reply in screens.items():
        shelf.page.evaluate(SHOW, reply)
        shape = shelf.page.evaluate(SHAPE)
        if shape not in shapes:
            shapes.add(shape)
            assert faults(shelf) == [], screen
    shelf.python("bridge._told.clear()")
