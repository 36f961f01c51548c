import pytest

import floppybox
from floppybox.games.cmaze.rules import bundled, dta
from floppybox.shell import links
from tests.hosts.web.fakes import FakePage


@pytest.mark.parametrize(
    ("fragment", "link"),
    [
        ("chase", ("chase", {}, None)),
        ("/Chase/", ("chase", {}, None)),
        ("chase?seed=-7&bombs=3", ("chase", {"bombs": 3}, -7)),
        ("chase&start-round=9&", ("chase", {"start_round": 9}, None)),
        ("peanut?easy=yes&seed=1&seed=1", ("peanut", {"easy": True}, 1)),
        ("sorry?colours=red%2Cgreen", ("sorry", {"colours": ["red", "green"]}, None)),
    ],
)
def test_a_link_names_a_game_a_seed_and_options(fragment, link):
    assert links.read(fragment) == link


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("pong", "'pong'"),
        ("?seed=1", "the game"),
        ("chase?seed=soon", "the seed must be a whole number"),
        ("chase?seed=" + "9" * 101, "100 digits"),
        ("chase?seed=1&seed=2", "given twice"),
        ("chase?bombs=6", "bombs"),
        ("chase?bombs", "bombs"),
        ("chase?position=1", "no option 'position'"),
        ("chase?" + "x" * 2000, "longer than 1,000"),
        ("cmaze?maze=nowhere", "bundled maze"),
        ("cmaze?maze=../CMAZE.DTA", "plain name"),
        ("cmaze?maze_text=0,0,0", "no option 'maze_text'"),
        ("sorry?players=2&colours=red,blue,green", "colours"),
        ("%ff%00", "the game"),
    ],
)
def test_a_bad_link_gets_a_message_and_opens_nothing(fragment, cause):
    page = FakePage(fragment)
    (message,) = page.app.shell.notices.texts
    assert message.startswith("This link cannot be opened: ")
    assert cause in message
    assert len(page.app.shell.stack) == 1
    assert not page.told["place"]["linked"]


@pytest.mark.parametrize(
    ("name", "options", "fragment"),
    [
        ("chase", {}, "chase?seed=5"),
        ("chase", {"bombs": 4}, "chase?seed=5&bombs=4"),
        ("chase", {"puzzle": "easy"}, "chase?seed=5&puzzle=easy"),
        ("cmaze", {"maze": "year", "mode": "sweep"}, "cmaze?seed=5&maze=year&mode=sweep"),
        ("peanut", {"easy": True}, "peanut?seed=5&easy=true"),
        ("sorry", {"colours": ["blue", "green"], "variant": "points"}, None),
        ("sorry", {"players": 3, "slide_after_swap": False}, None),
    ],
)
def test_a_copied_link_deals_the_same_game(name, options, fragment):
    game = floppybox.new(name, seed=5, **options)
    copied = links.write(name, 5, game.options)
    assert copied == (fragment or copied)
    friend = FakePage(copied)
    if name == "sorry":
        friend.keys("Enter")
    dealt = friend.app.top.match.whole
    assert (dealt.seed, dealt.position()) == (5, game.position())


@pytest.mark.parametrize("label", ["custom", "Mine.DTA", "orchard"])
def test_a_maze_of_ones_own_gets_no_link(label):
    game = floppybox.new("cmaze", maze=label, maze_text=dta.write(bundled.first().maze))
    with pytest.raises(floppybox.FloppyboxError, match="a link cannot carry"):
        links.write("cmaze", 5, game.options)


def test_a_link_asks_before_it_replaces_an_unfinished_game():
    page = FakePage("chase?seed=1")
    page.keys("5")
    page.follow("chase?seed=2")
    assert page.app.top.title == "Continue your game?"
    page.keys("Enter")
    assert (page.app.top.match.whole.seed, page.app.top.game.history) == (1, ["5"])
