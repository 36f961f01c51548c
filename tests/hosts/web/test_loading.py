"""What a first visit gets before Python has started, and what is fetched after."""

import io
import json

import pygame
import pytest

from floppybox.hosts.web.site.shelf import drawn_shelf
from tests.hosts.web.browser import DESKTOP, LANDSCAPE, PHONE, Tab
from tests.hosts.web.fakes import FakePage
from tests.hosts.web.test_page import share_alike
from tests.hosts.web.test_site import packed

pytestmark = pytest.mark.xdist_group("web")


def screenshot(tab):
    """All but the bottom edge, where the progress shows."""
    shot = pygame.image.load(io.BytesIO(tab.painted().page.screenshot()))
    return shot.subsurface(0, 0, shot.width, shot.height - 32)


def packs_asked_for(tab):
    return [url.rpartition("/")[2] for url in tab.requests if url.endswith(".pack")]


def test_every_button_of_the_drawn_shelf_does_something_in_every_layout():
    drawn = json.loads(drawn_shelf())
    labels = {label for layout in drawn["layouts"] for label, *_ in layout["buttons"]}
    assert set(drawn["keys"].values()) <= labels
    assert drawn["keys"]["enter"] == drawn["keys"]["1"] == "Play Chase"
    for label in labels:
        for size in (1280, 720), (390, 760), (760, 350):
            page = FakePage(size=size)
            page.bridge.choose(label)
            assert page.app.shell.stack[1:] or page.app.shell.notices.texts, label


def test_a_first_visit_sees_the_shelf_and_its_last_choice_is_kept(visitor, address):
    tab, held = Tab(visitor(guides=True, reduced_motion="reduce")), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(address)
    play = tab.page.get_by_role("button", name="Play SORRY!", exact=True)
    play.wait_for()
    early = screenshot(tab)
    for device in PHONE, LANDSCAPE, DESKTOP:
        assert min(tab.resize(device).page.locator("#shelf").bounding_box().values()) >= 0
        assert play.bounding_box()["height"] >= 44
    tab.page.keyboard.press("1")
    assert tab.page.locator(".chosen").text_content() == "Play Chase"
    play.click()
    held[0].continue_()
    assert tab.loaded().python("app.game_name") == "sorry"
    assert packs_asked_for(tab)[0] == "start.pack"
    assert "library.pack" not in packs_asked_for(tab)

    assert tab.tidy() == []
    tab.until("app.wake() != 0")
    assert any(share_alike(screenshot(tab), early) > 0.99 for _ in range(5))


def test_a_pack_that_is_cut_gets_a_plain_message_and_costs_no_save(visitor, address, site):
    tab = Tab(visitor(reduced_motion="reduce"))
    whole = next(data for name, data in site.items() if name.endswith("/chase.pack"))
    tab.page.route("**/peanut.pack", lambda route: route.abort(), times=1)
    assert tab.open(f"{address}#peanut").python("app.game_name") == "peanut"  # asked for again
    tab.follow("chase?seed=1").keys("5")

    tab.page.route("**/chase.pack", lambda route: route.fulfill(body=whole[:999]))
    with pytest.raises(AssertionError) as failure:
        tab.reload()
    assert "A part of Floppybox did not arrive" in str(failure.value)
    assert "(" not in tab.page.inner_text("#status")
    tab.page.unroute("**/chase.pack")
    assert tab.reload().history == ["5"]


def test_every_module_that_is_shipped_imports_in_the_browser(shelf, site):
    files = [name for pack in packed(site).values() for name in pack]
    own = [name for name in files if name.startswith("floppybox/") and name.endswith(".py")]
    modules = [name[:-3].removesuffix("/__init__").replace("/", ".") for name in own]
    assert "floppybox.games.peanut.disk" in modules
    code = f"import importlib; [importlib.import_module(name).__name__ for name in {modules}]"
    assert shelf.python(code) == modules
