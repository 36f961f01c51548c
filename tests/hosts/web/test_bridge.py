import json

from floppybox.hosts.web.keys import Stroke
from tests.driver import PHONE
from tests.hosts.web.fakes import FakePage, Locker


def test_a_screen_at_rest_sends_nothing_and_asks_for_nothing():
    page = FakePage("chase?seed=1")
    page.wait(3)
    assert page.frame() == {"errands": [], "tunes": [], "news": [], "wake": None, "busy": False}


def test_hovering_paints_anew_but_says_nothing():
    page = FakePage()
    _, x, y, *_ = page.told["buttons"]["list"][0]
    assert page.bridge.move(x + 5, y + 5, False)
    reply = page.frame()
    assert "frame" in reply
    assert reply["news"] == []


def test_a_key_is_released_whatever_it_is_called_by_then():
    page = FakePage()
    page.bridge.key(json.dumps(Stroke("6", "Digit6", shift=True)), False)
    assert page.app.shell.held == {"6"}
    page.bridge.release("Digit6")
    assert not page.app.shell.held


def test_time_out_of_sight_does_not_count():
    page = FakePage(still=False)
    page.bridge.hidden()
    page.now += 3600
    page.bridge.shown()
    page.frame()
    assert len(page.app.shell.stack) == 1  # an idle hour would have started the demo


def test_a_link_leaves_the_address_when_its_game_is_left():
    page = FakePage("chase?seed=1")
    assert page.told["place"]["linked"]
    assert page.told["place"]["game"].startswith("autosave/chase.")
    assert page.keys("Escape", "q")["place"] == {"game": "", "linked": False, "onShelf": True}


def test_a_link_leaves_the_address_when_a_new_game_is_dealt():
    assert not FakePage("chase?seed=1").keys("Escape", "n")["place"]["linked"]


def test_an_autosave_that_another_tab_plays_is_not_resumed():
    locker = Locker()
    first = FakePage("chase?seed=1", locker)
    autosave = first.told["place"]["game"]
    first.keys("5")
    copy = FakePage(locker=Locker(locker.entries, "two"))
    copy.follow("chase?seed=1", autosave)
    assert copy.app.top.game.history == []


def test_turns_are_spoken_without_repeating_what_has_not_changed():
    page = FakePage("chase?seed=1")
    assert "Round 1: 5 robots" in page.news[-1]
    page.news.clear()
    page.keys("6")
    page.wait(2)
    assert "You are at column" in " ".join(page.news)
    assert "Round 1: 5 robots" not in " ".join(page.news)
    assert not any("Type" in line for line in page.told["words"])


def test_typing_is_not_spoken_back():
    page = FakePage("chase?seed=1")
    page.keys("Escape", "s")
    page.bridge.typed("Mine")
    reply = page.frame()
    assert (reply["field"]["text"], reply["news"]) == ("Mine", [])


def test_real_time_play_is_spoken_seldom_and_in_full_when_paused():
    page = FakePage("cmaze?maze=jackpot&seed=1")
    page.news.clear()
    page.keys("9")
    page.wait(10)
    assert page.app.top.game.result()["score"] > 0
    assert 1 <= len(page.news) <= 6
    assert not any("The ball is at" in news for news in page.news)
    page.keys(" ")
    page.wait(3)
    assert "The ball is at" in page.news[-1]


def test_a_screen_reader_is_offered_each_button_once():
    page = FakePage("sorry?seed=4&variant=teams")
    page.keys("Enter", " ")
    while "Board: Pawn 1" not in (labels := [label for label, *_ in page.told["buttons"]["list"]]):
        assert page.now < 60
        page.wait(1)
    assert len(labels) == len(set(labels))


def test_a_notice_does_not_follow_a_link_into_another_game():
    page = FakePage("chase?seed=1")
    page.app.shell.notify("A hint.")
    page.follow("peanut")
    assert not page.app.shell.notices.texts


def test_the_time_that_a_game_takes_to_open_does_not_end_a_double_tap():
    page = FakePage(size=PHONE)
    page.keys("1")
    new_game = page.app.top.view.focus.label
    _, x, y, width, height = next(b for b in page.told["buttons"]["list"] if b[0] == new_game)
    page.app.input.guard.tick(2)

    def tap_and_wait(seconds):
        page.bridge.press(x + width / 2, y + height / 2, False)
        page.app.input.lift()
        page.now += seconds
        page.frame()
        return len(page.app.shell.stack), len(page.app.shell.stack[1].game.history)

    assert tap_and_wait(1) == (2, 0)  # a second passes before the first frame
    assert tap_and_wait(1) == (2, 0)
    assert tap_and_wait(1) != (2, 0)  # by now the field beneath is meant


def test_the_warning_about_storage_waits_for_the_shelf_and_hides_no_score():
    page, errands = FakePage("cmaze?maze=jackpot&seed=1"), []
    page.keys("9")
    page.wait(10)
    errands += page.keys("x")["errands"]
    for _ in range(50):
        page.now += 0.1
        errands += page.frame()["errands"]
    assert page.app.editing
    assert errands == [{"keep": ""}]
    page.app.shell.go_home()
    (errand,) = page.frame()["errands"]
    assert "may clear your scores" in errand["keep"]
