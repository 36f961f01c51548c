"""A browser that lacks something, a failure while painting, storage that may go, and axe-core."""

import pytest

from floppybox import games
from floppybox.store import backup
from tests.hosts.web.browser import PHONE, Tab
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


def test_axe_finds_nothing_serious_on_any_screen(visitor, address, faults):
    """Every screen that one button leads to from the shelf, a disk's menu, a game or its menu."""
    tab, found, seen = Tab(visitor(PHONE, reduced_motion="reduce"), address), [], set()

    def look():
        if (screen := tab.python("repr((type(app.top), app.top.title))")) not in seen:
            seen.add(screen)
            found.extend((screen, *fault) for fault in faults(tab))

    def go(fragment, *keys):
        tab.tidy()
        tab.page.evaluate("fragment => floppybox.host.act(b => b.follow(fragment, ''))", fragment)
        tab.keys(*keys)

    ways = [("",), *(("", str(number)) for number in range(1, len(games.NAMES) + 1))]
    ways += [
        (f"{name}?seed=1", "Enter", *more) for name in games.NAMES for more in ([], ["Escape"])
    ]
    for way in ways:
        go(*way)
        look()
        for label, _ in tab.buttons() if len(way) != 2 or not way[0] else ():
            go(*way)
            if label in dict(tab.buttons()) and "online" not in label.lower():
                tab.page.get_by_role("button", name=label, exact=True).last.dispatch_event("click")
                look()
    assert len(seen) > 20
    assert found == []
