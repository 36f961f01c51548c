"""The daily three, their card and their calendar; and challenges, from link to answer."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.match import challenge, daily
from floppybox.shell.state import daily_titles
from floppybox.ui.geometry import TAP
from tests import support
from tests.driver import HOSTS, LANDSCAPE, PHONE, SMALL_PHONE, TODAY, Driver

SITE = "https://example.org/box/"


def at_site(**more):
    copied = []
    driver = Driver(
        host=HOSTS["web"]._replace(copy=copied.append, address=SITE), size=PHONE, **more
    )
    driver.app.shell.store.settings.set("name", "Ann")
    driver.copied = copied
    return driver


def finish(driver, level="normal"):
    """Play the game on the screen to its result page."""
    game, bot = driver.game, games.bot(driver.game.name, level, seed=1)
    while not game.over:
        driver.stage.match.play(bot.choose(game))
    driver.until(lambda: driver.stage.ended, step=1)
    return driver.keys("enter") if driver.app.editing else driver


def said(driver):
    return " ".join(driver.app.words())


@pytest.mark.slow
def test_a_whole_day_goes_from_the_shelf_to_one_card():
    driver = at_site().click("The daily three").keys("enter")
    for name in daily_titles():
        assert driver.game.name == name
        assert driver.game.position() == daily.deal(name, TODAY, TODAY).position()
        finish(driver, "expert" if name != "cmaze" else "normal").keys("enter")
    assert driver.title == "The daily three"
    lines = driver.click("Share the card").copied[0].splitlines()
    assert (lines[0], lines[-1]) == ("Floppybox daily three, 2026-03-14", f"{SITE}#daily")
    assert len(lines) == 5
    assert lines[1].startswith("🥇")
    assert "Streak: 1 day" in driver.keys("escape").text()
    friend = at_site()
    friend.app.follow("daily")
    assert friend.title == "The daily three"


@pytest.mark.parametrize("how", ["lost", "helped"])
def test_a_game_with_no_medal_adds_no_day_and_cannot_be_bettered(how):
    driver = at_site().keys("d", "1")
    if how == "helped":
        driver.keys("tab").until(lambda: driver.game.assisted)
    finish(driver, "random" if how == "lost" else "expert").keys("a")
    assert "practice" in driver.text()
    finish(driver, "expert")
    assert daily.streak(driver.app.shell.store, TODAY) == 0


def test_starting_a_daily_game_again_keeps_its_deal_and_any_help():
    driver = at_site().keys("d", "1", "tab")
    before = driver.until(lambda: driver.game.assisted).game
    driver.stage.start_again()
    assert (driver.game.position(), driver.game.assisted) == (before.position(), True)
    assert daily.day_of(driver.game.tags) == TODAY


@pytest.mark.parametrize("host", ["web", "terminal", "lines"])
def test_a_past_day_counts_for_its_medals_but_not_for_the_streak(host):
    driver, yesterday = Driver(host=host), TODAY - timedelta(1)
    if host == "lines":
        for line in ("daily", "calendar", yesterday.isoformat(), ""):
            driver.say(line)
    else:
        driver.keys("d", "c").click("13 March: not played").keys("enter")
    assert daily.day_of(driver.game.tags) == yesterday
    finish(driver, "expert")
    assert daily.streak(driver.app.shell.store, TODAY) == 0
    driver.app.follow("daily")
    assert "13 March: gold, none, none." in said(driver.keys("c"))


def test_the_calendar_stops_at_today():
    driver = Driver().keys("d", "c", "down", "l", "right", "enter")
    assert driver.title == "The daily three"
    assert driver.keys("c", "e").click("Open 1 Feb").title == "1 February 2026"


def test_an_old_daily_game_can_be_finished_and_leaves_the_new_one_open():
    game = games.new("chase", seed=20260314)
    game.tags["daily"] = TODAY.isoformat()
    driver = finish(Driver().start(game), "easy")
    assert daily.streak(driver.app.shell.store, TODAY) == 1
    assert driver.keys("q", "d", "1").stage.match.counts


def test_a_challenge_goes_to_a_friend_and_comes_back():
    ann = finish(at_site(game="chase", seed=5), "easy").click("More").click("Challenge a friend")
    score = ann.game.result()["score"]
    bo = at_site()
    bo.app.shell.store.settings.set("name", "Bo")
    bo.app.follow(ann.copied[0].removeprefix(f"{SITE}#"))
    assert f"To beat: {score}" in said(bo)
    assert bo.keys("enter").game.position() == games.new("chase", seed=5).position()
    bo.stage.match.play("5")
    place = bo.app.place
    bo.app.close()
    bo = at_site(storage=bo.storage)
    bo.app.resume(place)
    assert bo.stage.context.rival().history == ann.game.history
    assert "Ann wins this one." in said(finish(bo, "random"))
    assert bo.click("Watch theirs").keys("end").game.history == ann.game.history
    ann.app.join(bo.keys("escape").click("Answer").copied[0])
    assert "Ann challenges you" in said(ann)  # `at_site` names every player Ann


def test_a_challenge_on_todays_deal_is_the_daily_game():
    sender = finish(at_site().keys("d", "1"), "expert")
    link = challenge.write(sender.game, "Ann")
    for today, day in ((TODAY, TODAY), (date(2026, 3, 15), None)):
        driver = Driver(today=today)
        driver.app.join(link)
        assert daily.day_of(driver.keys("enter").game.tags) == day
        assert "You and Ann are level." in said(finish(driver, "expert"))


def played(name, level="normal", seed=3):
    return support.played(name, moves=10_000, seed=seed, level=level)


@pytest.mark.parametrize(
    "sent",
    [
        "“{link}”",
        "<https://example.org/#{link}>",
        "https://example.org/challenge/#{link}",
        "{start}\r\n{end}",
        "│ {start} │\n│ {end}    │",
        "Try {link} a",
        "Try {link} if",
        "Try {link} now",
        "Try {link} soon",
    ],
)
def test_a_challenge_opens_however_it_was_quoted_or_wrapped(sent):
    link = challenge.write(played("detective", "expert"), "Bo")
    driver = Driver()
    driver.app.join(sent.format(link=link, start=link[:70], end=link[70:]))
    assert "To beat: 11 questions, par 11." in said(driver)


def test_a_site_in_a_folder_called_challenge_still_has_its_tables():
    assert not challenge.is_challenge("https://example.org/challenge/#join/BK7M2XQD")


def test_a_challenge_with_an_unknown_option_is_from_a_later_release(monkeypatch):
    game = played("detective")
    later = replace(game.record(), options={"witness": True})
    monkeypatch.setattr(type(game), "record", lambda _: later)
    with pytest.raises(FloppyboxError, match="from a newer Floppybox"):
        challenge.read(challenge.write(game, "Bo"))


def test_a_cut_challenge_leaves_the_game_on_the_screen():
    driver = Driver("chase")
    with pytest.raises(FloppyboxError, match="cut short"):
        driver.app.follow(challenge.write(played("detective"), "Bo")[:-9])
    assert driver.app.top is driver.stage


def test_of_two_lost_games_of_detective_the_one_with_more_thieves_wins():
    def left_after(move):
        tried = worst.copy()
        tried.play(move)
        return len(tried.position()["standing"])

    worst, lost = games.new("detective", seed=3), played("detective", "random")
    while not worst.over:
        worst.play(max(worst.moves(), key=left_after))
    assert (worst.state.caught, lost.state.caught) == (1, 2)
    assert challenge.rank(worst) < challenge.rank(lost) < challenge.rank(played("detective"))


def test_a_terminal_shows_the_link_since_it_may_not_copy(tmp_path):
    terminal = HOSTS["terminal"]._replace(copy=lambda _: None)
    driver = Driver("chase", host=terminal, size=(80, 24), seed=3)
    driver.app.shell.store.settings.set("name", "Ann")
    finish(driver).keys("f")
    link = challenge.write(driver.game, "Ann")
    assert challenge.read(driver.text().partition("It is on")[0]).history == driver.game.history
    driver.keys("w").app.input.paste(str(tmp_path), replace=True)
    driver.keys("enter")
    assert (tmp_path / "Your challenge.txt").read_text() == f"{link}\n"


def test_the_shelf_behind_a_page_has_the_latest_medals():
    driver = finish(at_site().keys("d", "1"), "expert")
    driver.app.follow("daily")
    assert "No streak yet" not in driver.text()


def test_a_challenges_result_says_first_who_won_and_offers_the_link_once():
    driver = at_site()
    driver.app.join(challenge.write(played("chase"), "Bo"))
    finish(driver.keys("enter"), "random")
    assert driver.app.words()[1] == "Bo wins this one."
    assert "Challenge a friend" not in driver.click("More").text()


def in_full_view(driver):
    """Return the labels of the regions that the page's scrolling does not cut."""
    return {hot.label for hot in driver.draw().hots if hot.box.h >= TAP}


def test_a_phone_on_its_side_shows_all_three_games_and_the_whole_month():
    driver = Driver(size=LANDSCAPE, today=date(2026, 8, 31)).keys("d")
    assert set(daily_titles().values()) <= in_full_view(driver)
    assert driver.keys("c").click("31 August: not played").title == "The daily three"


@pytest.mark.parametrize("size", [LANDSCAPE, SMALL_PHONE])
@pytest.mark.parametrize(
    ("key", "wanted"),
    [
        ("1", {"The Tower", "Puzzles", "More bombs"}),
        ("2", {"Numbered mazes", "Classic mode", "Maze editor"}),
        ("4", {"Detective", "Alibi", "Easy mode"}),
    ],
)
def test_a_disks_menu_shows_all_its_games_at_a_glance(size, key, wanted):
    assert wanted <= in_full_view(Driver(size=size).keys(key))


def test_the_calendars_buttons_stay_under_the_finger_from_month_to_month():
    driver, places = Driver(size=PHONE).keys("d", "c"), set()
    for _ in range(3):  # March has six weeks, and February five
        places |= {hot.box.y for hot in driver.draw().hots if hot.label == "Earlier"}
        driver.click("Earlier")
    assert len(places) == 1


def test_d_leads_to_the_daily_game_of_peanut_butters_disk_too():
    assert Driver().keys("4", "d", "d").game.tags["daily"] == TODAY.isoformat()
