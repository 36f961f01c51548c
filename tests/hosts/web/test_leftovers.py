"""What was meant for one screen, or shown on it, does not reach the next."""

import pytest

from tests.hosts.terminal.endings import SHORT_MAZE

pytestmark = pytest.mark.xdist_group("web")


def hold(tab, key):
    tab.look()
    for _ in range(15):  # all but the first are repeats
        tab.page.keyboard.down(key)
        tab.look()
    tab.page.keyboard.up(key)
    return tab


def test_a_held_return_does_not_make_the_accusation_that_it_brought_up(shelf):
    shelf.follow("peanut?seed=7").click("Begin").keys(*"Clio")
    assert hold(shelf, "Enter").history == []
    assert shelf.keys("Enter").history == ["accuse Clio"]


def test_a_run_of_taps_types_no_name_and_a_held_return_starts_no_game(shelf):
    tab = shelf
    tab.drop("SHORT.DTA", SHORT_MAZE.encode()).until("hasattr(app.top, 'game')")
    tab.python("now = bridge._ticked; bridge._clock = lambda: now")  # a busy machine keeps the beat

    def tap():
        tab.python("now += 0.2")
        tab.page.keyboard.press("6")

    tab.until("app.editing", tap)
    for _ in range(10):
        tap()
    assert tab.page.input_value("#field") == tab.python("app.editing.text") == ""
    assert "Play again" in hold(tab.keys(*"Lee"), "Enter").words()
    assert tab.posted() == ["Lee"]


def test_a_hand_leaves_the_screen_readers_log_when_the_screen_is_passed_on(shelf):
    shelf.follow("sorry?seed=21&colours=red,yellow&variant=points")
    shelf.python(
        "from floppybox import new\n"
        "from floppybox.engine.record import Player\n"
        "from floppybox.shell.pages.starting import start\n"
        "from floppybox.shell.context import Context\n"
        "game = new('sorry', seed=21, colours=['red', 'yellow'], variant='points')\n"
        "game.players = [Player('Ann'), Player('Bob')]\n"
        "start(Context(app.shell, 'sorry'), game)"
    )
    shelf.keys("Enter").until("app.wake() != 0 and not app.top.match.veiled")
    hand = shelf.python("next(line for line in app.words() if 'hand' in line)")
    assert hand in " ".join(shelf.painted().news())
    shelf.until("app.top.match.veiled", lambda: shelf.keys("Enter")).until("app.wake() != 0")
    assert hand not in shelf.painted().page.text_content("body")
    assert shelf.news()


def test_a_warning_about_a_bad_link_goes_with_the_next_link(shelf):
    assert shelf.follow("chase?bombs=many").python("app.shell.notices.texts")
    assert not shelf.follow("chase?seed=1").python("app.shell.notices.texts")


def test_a_warning_about_a_bad_link_does_not_follow_the_player_into_a_game(shelf):
    assert shelf.follow("pong").python("app.shell.notices.texts")
    assert not shelf.keys("1").python("app.shell.notices.texts")


@pytest.mark.parametrize("link", ["chase", "cmaze?maze=jackpot", "sorry", "peanut"])
def test_no_text_offers_f5_which_reloads_the_page(shelf, link):
    drawn = (
        "from floppybox.ui.picture import Text\n"
        "def texts(item):\n"
        "    return [item.text] if isinstance(item, Text) else "
        "[text for part in getattr(item, 'items', ()) for text in texts(part)]\n"
        "' '.join(texts(app.picture(bridge._viewport)))"
    )
    shelf.follow(link).until("hasattr(app.top, 'game')", lambda: shelf.keys("Enter"))
    shown = f"{shelf.python(drawn)} {shelf.keys('F1').words()}"
    assert "F1" in shown
    assert "F5" not in shown
