"""A reload comes back to the same screen, in this release and from the first."""

import json

import pytest

from tests.hosts.web.browser import Tab
from tests.support import GOLDEN

pytestmark = pytest.mark.xdist_group("web")

BLANK = '<link rel="icon" href="data:,">'  # with no icon, the browser would ask for one
SEED = "app.top.match.whole.seed"


def test_before_the_first_move_and_after_a_new_game_that_follows_a_link(shelf):
    assert shelf.follow("chase?seed=7&bombs=3").python(SEED) == 7
    seed, words = shelf.keys("Escape", "n").python(SEED), shelf.until("app.wake() != 0").words()
    assert seed != 7
    assert "#" not in shelf.page.url
    assert (shelf.reload().python(SEED), shelf.history) == (seed, [])
    assert shelf.until("app.wake() != 0").words() == words


def test_on_the_result_of_a_finished_game(shelf):
    shelf.follow("cmaze?maze=jackpot&seed=1").keys("9").until(
        "app.top.match.whole.result()['score']"
    )
    words = shelf.keys("x").until("app.editing").keys(*"Ada", "Enter").words()
    assert shelf.posted() == ["Ada"]
    assert shelf.reload().until("not hasattr(app.top, 'game')").words() == words


def test_what_the_first_release_stored_goes_on(visitor, address):
    stored = json.loads((GOLDEN / "browser" / "first-release.json").read_text())
    tab = Tab(visitor(guides=True, reduced_motion="reduce"))
    tab.page.route(
        address, lambda route: route.fulfill(content_type="text/html", body=BLANK), times=1
    )
    tab.page.goto(address)
    tab.page.evaluate(
        """stored => {
          Object.assign(localStorage, stored.localStorage);
          history.replaceState(stored.state, "", stored.hash);
        }""",
        stored,
    )
    assert tab.reload().python(f"{SEED}, app.shell.theme.name") == [7, "original"]
    assert tab.keys("5").history == ["5", "T", "5"]
    assert not tab.python("app.top.match.whole.assisted")
    assert "a/b" in tab.keys("Escape", "q", "1").click("Saved games").words()
    assert "Zoë" in tab.keys("Escape", "Escape", "2").click("Scores").words()
    assert tab.follow("peanut").click("Continue the game under way").history == ["round, yellow"]
    assert tab.errors == tab.python("app.shell.notices.texts") == []


def test_the_browsers_back_closes_a_menu_then_leaves_the_game_and_keeps_it(shelf):
    shelf.follow("chase?seed=1").keys("5", "Escape")
    assert shelf.title == "Paused"
    shelf.page.evaluate("history.back()")
    assert shelf.until("app.top.title == 'Chase'").history == ["5"]
    shelf.page.evaluate("history.back()")
    assert shelf.until("app.on_shelf").python(
        "len(app.shell.library('chase').autosaves.unfinished())"
    )
