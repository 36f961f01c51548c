"""Saves in the browser's storage, files that come and go, and the site's own copy for offline."""

import re

import pytest

import floppybox
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import bundled, dta
from tests.hosts.web.browser import Tab, serving

pytestmark = pytest.mark.xdist_group("web")

WARNINGS = "[text for text in app.shell.notices.texts if 'without saving' in text]"


def test_a_reload_goes_straight_on_with_the_game_and_the_settings(shelf):
    shelf.python("app.top._seed = 1")  # in some deals it is fatal to stand, which is refused
    shelf.keys("F8", "1", "n", "5", "t")
    before = shelf.python("app.top.match.whole.seed, app.top.game.history, app.shell.theme.name")
    assert before[1:] == [["5", "T"], "original"]
    shelf.reload()
    assert (
        shelf.python("app.top.match.whole.seed, app.top.game.history, app.shell.theme.name")
        == before
    )
    assert shelf.page.title().startswith("Chase")


def post_a_score(tab, name):
    tab.follow("cmaze?maze=jackpot&seed=1").keys("9").until("app.top.match.whole.result()['score']")
    tab.keys("x").until("app.editing")
    tab.look().page.keyboard.type(f"{name}\n")


def test_two_tabs_share_scores_but_never_a_game_until_one_dies(tab, address):
    other = Tab(tab.page.context, address)
    post_a_score(tab, "Ada")
    post_a_score(other, "Bob")
    assert sorted(other.posted()) == ["Ada", "Bob"]

    tab.follow("chase?seed=1").keys("5")
    other.until("app.shell.store.storage.names('autosave')").keys("q", "1")
    assert other.title == "Chase"
    assert "Continue" not in other.words()

    tab.page.evaluate("Storage.prototype.removeItem = () => {}")  # as in a crash, it tidies nothing
    tab.page.close()
    for _ in range(300):
        other.page.evaluate("dispatchEvent(new Event('focus'))")
        if "Continue" in other.painted().words():
            break
    assert other.click("Continue").history == ["5"]


def fill_storage(tab):
    tab.page.evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size; ) {
            try { localStorage[n++] = "x".repeat(size); } catch { size >>= 1; }
          }
        }"""
    )


def test_with_storage_full_play_goes_on_after_one_warning(shelf):
    tab = shelf
    every_byte = "bytes(range(256))"
    tab.python(f"app.shell.store.storage.write('bytes', {every_byte})")
    assert tab.python(f"app.shell.store.storage.read('bytes', 999) == {every_byte}")
    fill_storage(tab)
    tab.follow("chase?seed=1").keys("5", "5")
    assert tab.history == ["5", "5"]
    assert tab.python(WARNINGS) == ["Playing on without saving. The browser's storage is full."]

    tab.follow("cmaze?maze=jackpot&seed=1").keys("9").until("app.top.match.whole.result()['score']")
    assert "NOT be kept" in tab.keys("x").until("not hasattr(app.top, 'game')").words()


def test_with_storage_blocked_play_goes_on_after_one_warning(visitor, address):
    context = visitor(guides=True)
    context.add_init_script(
        """const refusal = () => new DOMException("Access is denied", "SecurityError");
        Object.defineProperty(window, "localStorage", { get() { throw refusal(); } });
        navigator.locks.request = navigator.locks.query = () => Promise.reject(refusal());"""
    )
    tab = Tab(context, f"{address}#chase?seed=1")
    assert tab.python(WARNINGS) == ["Playing on without saving. The browser's storage is blocked."]
    assert tab.click("Skip").keys("5").history == ["5"]
    assert tab.errors == []


def test_a_record_a_link_and_a_maze_go_out_and_come_in(shelf, address):
    shelf.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    shelf.follow("chase?seed=1&bombs=2").keys("5", "Escape").click("Copy a link to this deal")
    assert (
        shelf.page.evaluate("navigator.clipboard.readText()") == f"{address}#chase?seed=1&bombs=2"
    )
    with shelf.page.expect_download() as download:
        shelf.click("Save").click("Save and download")
    assert re.fullmatch(r"chase-.+\.floppy", download.value.suggested_filename)
    assert floppybox.load(download.value.path()).history == ["5"]

    shelf.drop("notes.txt", b"hello").until("'notes.txt' in str(app.shell.notices.texts).lower()")
    nested = download.value.path().read_bytes().replace(b"\nseed 1", b"\nseed " + b"[" * 200_000)
    shelf.drop("deep.floppy", nested).until("'deep.floppy' in str(app.shell.notices.texts).lower()")
    maze = dta.export(bundled.by_name()["vault"].maze)
    shelf.drop("MINE.DTA", maze).until("app.shell.game_name == 'cmaze'")

    shelf.python("app.shell.go_home()")
    shelf.keys("2").click("Maze editor").click("Target").tap(400, 300).click("Save")
    with shelf.page.expect_download() as download:
        shelf.click("Export a file")
    assert len(maze_files.read_file(download.value.path()).maze.targets) == 1


def test_a_save_with_a_slash_in_its_name_downloads_under_a_plain_one(shelf):
    shelf.follow("chase?seed=1").keys("5", "Escape", "s", *"a/b", "Enter")
    shelf.python("app.shell.go_home()")
    shelf.keys("1").click("Saved games").click("a/b")
    with shelf.page.expect_download() as download:
        shelf.click("Download")
    assert download.value.suggested_filename == "chase-a-b.floppy"


def test_the_picker_can_be_opened_again_or_given_up_and_takes_a_maze(shelf):
    with shelf.page.expect_file_chooser():
        shelf.click("Open")
    assert shelf.click("Cancel").python("len(app.shell.stack)") == 1
    with shelf.page.expect_file_chooser():
        shelf.click("Open")
    with shelf.page.expect_file_chooser() as picker:
        shelf.click("Choose a file")
    maze = dta.export(bundled.by_name()["vault"].maze)
    picker.value.set_files({"name": "MINE.DTA", "mimeType": "text/plain", "buffer": maze})
    assert "Choose a file" not in shelf.until("app.game_name == 'cmaze'").words()


def rebuilt(site):
    """The same site as a later build would name it, with a mark in the page."""
    page = next(name.partition("/")[0] for name in site if name.startswith("page-"))
    files = {name.replace(page, "page-0"): data for name, data in site.items()}
    for name in "index.html", "manifest.json", "sw.js":
        files[name] = files[name].replace(page.encode(), b"page-0")
    files["index.html"] = files["index.html"].replace(b"<body", b"<body id='later'")
    files["sw.js"] = re.sub(rb'BUILD = "\w+"', b'BUILD = "later"', files["sw.js"])
    return files


def wait_for_caches(tab, wanted):
    state = """async () => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      return active.state == "activated" && !installing && !waiting ? caches.keys() : [];
    }"""
    for _ in range(1000):
        if re.fullmatch(wanted, " ".join(sorted(names := tab.page.evaluate(state)))):
            return
        tab.page.wait_for_timeout(90)
    raise AssertionError(names)


def test_it_installs_works_offline_and_takes_a_new_build(visitor, site):
    context = visitor(service_workers="allow")
    with serving({f"box/{name}": data for name, data in site.items()}) as server:
        home = f"{server.address}box/"
        tab = Tab(context, home)
        wait_for_caches(tab, rf"floppybox {home} \w+")
        session = context.new_cdp_session(tab.page)
        assert session.send("Page.getAppManifest")["errors"] == []
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

        neighbour = f"floppybox {home}two/ 1"
        tab.page.evaluate("name => caches.open(name)", neighbour)
        tab.follow("chase?seed=1").keys("5")
        server.set_site({f"box/{name}": data for name, data in rebuilt(site).items()})
        assert tab.reload().page.locator("#later").count() == 1
        wait_for_caches(tab, f"floppybox {home} later {neighbour}")

    session.send("Network.clearBrowserCache")
    context.set_offline(True)
    assert tab.reload().page.locator("#later").count() == 1
    assert tab.keys("5").history == ["5", "5"]
    assert tab.follow("peanut").page.title().startswith("Who Stole")
