"""The Tower's turn, gadgets, floors and positions."""

import json
import zlib
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import floppybox
from floppybox import FloppyboxError, IllegalMove
from floppybox.engine.thought import drain
from floppybox.games.chase.tower.bots.encoding import TowerEncoding
from floppybox.games.chase.tower.rules import floors, grid
from floppybox.games.chase.tower.rules.events import happened
from floppybox.games.chase.tower.rules.gadgets import GADGETS
from floppybox.games.chase.tower.rules.plans import PLANS
from floppybox.games.chase.tower.rules.robots import KINDS, LETTERS, outlasts
from tests.games.chase.boards import played
from tests.games.chase.tower.floors import drawn, floor, run
from tests.support import GOLDEN

ONE_OF_EACH = dict.fromkeys(GADGETS, 1)
RELEASED = (GOLDEN / "tower.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("before", "move", "after", "points"),
    [
        ("&....W...", "5", "&...W....", 0),
        ("&....R...", "5", "&..R.....", 0),
        ("&....T...", "5", "&...T....", 0),
        ("&....W2...", "5", "&....W1...", 0),
        ("&....R1...", "5", "&....R...", 0),
        ("&.#.....C", "5", "&.#......", 1),
        ("&...#R...", "5", "&...#....", 1),
        ("&..W3.R...", "5", "&..#.....", 2),
        ("&...WR...", "5", "&..#.....", 2),
        ("&...W...C", "5", "&..#.....", 2),
        ("&..#T....", "5", "&..W.....", 0),
        ("&..T3W....", "5", "&..W2.....", 1),
        ("&..W3T....", "5", "&..W.....", 1),
        ("&..T3T....", "5", "&..#.....", 2),
        ("&#.....W.", "leap 6", ".#&...W..", 0),
        ("&W.......", "tunnel 4", "..W.....&", 0),
        ("&.W......", "dig 6", "&#.......", 1),
        ("&WR.W....", "lull", "&W1R1W.....", 0),
        ("&.#..W...", "swap 6", ".W#..&...", 0),
    ],
)
def test_one_turn_along_a_row(before, move, after, points):
    game = played(floor(before, watchman=True, gadgets=ONE_OF_EACH), [move])
    assert (drawn(game), game.result()["score"], game.over) == (after, points, False)


@pytest.mark.parametrize("picture", ["&W", "&.R", "&.......C", "&#T.... .W"])
def test_a_fatal_turn_is_legal_and_scores_nothing(picture):
    game = played(floor(picture, score=7), "5")
    assert game.over
    assert game.result() == {"score": 7, "floor": 1, "won": False}


def test_a_charger_out_of_line_takes_one_step_even_into_line():
    assert drawn(played(floor("&........ ......C.."), "5")) == "&....C..."


def test_a_teleport_goes_furthest_from_the_robots_among_the_cells_that_are_safe():
    game = floor("&.......C", at=(0, 0), gadgets={"teleport": 2})
    game.play("teleport")
    assert (game.position()["man"], game.position()["gadgets"]) == ([0, 10], {"teleport": 1})


@pytest.mark.parametrize(
    ("picture", "move", "why"),
    [
        ("&#..W", "6", "hole is in the way"),
        ("&W1", "6", "robot is in the way"),
        ("&...W", "4", "leave the floor"),
        ("&.#.W", "leap 6", "free cell"),
        ("&...W", "tunnel 6", "off the edge"),
        ("&#..W", "dig 6", "free cell"),
        ("&.W2.W", "lull", "any longer"),
        ("&...W", "swap 2", "no robot in line"),
        ("&...W", "take leap", "between two floors"),
        ("&...W", "leap 5", "not a move"),
    ],
)
def test_an_illegal_move_says_why(picture, move, why):
    game = floor(picture, gadgets=ONE_OF_EACH)
    with pytest.raises(IllegalMove, match=why):
        game.play(move)
    assert move not in game.moves()


def test_a_cleared_floor_offers_three_gadgets_and_a_choice_leads_upstairs():
    game = played(floor("&.#.W", gadgets={"dig": 1}), "L")
    offer = game.position()["offer"]
    assert len(set(offer)) == 3
    assert game.moves() == [f"take {gadget}" for gadget in offer]
    position = game.position() | {"offer": ["teleport", "dig", "lull"]}
    game = played(floppybox.new("tower", seed=1, position=position), [" Take  TELEPORT"])
    after = game.position()
    assert (after["floor"], after["man"], after["offer"], after["score"]) == (2, [4, 5], [], 1)
    assert after["gadgets"] == {"teleport": 2, "dig": 1}


def test_winning_adds_fifty_and_ten_for_each_unspent_use():
    game = played(floor("&.#.W", floor=9, gadgets={"teleport": 2, "swap": 1}, score=100), "L")
    assert game.result() == {"score": 181, "floor": 9, "won": True}


def by_the_book(man, robots, holes):
    """The robots' turn, written from the rules with no thought for speed. None means caught."""
    steps = {"walker": 1, "tank": 1, "runner": 2, "charger": 1}
    moving = []
    for (x, y), kind, sleep in robots:
        in_line = kind == "charger" and (x == man[0] or y == man[1])
        allotted = 99 if in_line else steps[kind]
        moving.append([(x, y), kind, max(sleep - 1, 0), 0 if sleep else allotted])
    holes = set(holes)
    while any(robot[3] for robot in moving):
        piles = defaultdict(list)
        for robot in moving:
            if robot[3]:
                robot[0] = tuple(a + (b > a) - (b < a) for a, b in zip(robot[0], man, strict=True))
                robot[3] -= 1
            piles[robot[0]].append(robot)
        if man in piles:
            return None
        moving = []
        for spot, pile in piles.items():
            tanks = [robot for robot in pile if robot[1] == "tank"]
            if len(pile) == 1 and spot not in holes:
                moving += pile
            elif len(tanks) == 1:
                moving.append([spot, "walker", tanks[0][2], 0])
                holes.discard(spot)
            else:
                holes.add(spot)
    return sorted(tuple(robot[:3]) for robot in moving), holes


def layout_of(position):
    robots = [(tuple(each["at"]), each["kind"], each["sleep"]) for each in position["robots"]]
    return sorted(robots), set(map(tuple, position["holes"]))


@st.composite
def positions(draw):
    man, *spots = draw(st.lists(st.sampled_from(grid.SPOTS), min_size=3, max_size=24, unique=True))
    holes = draw(st.integers(0, len(spots) - 1))
    robots = [
        {
            "at": at,
            "kind": draw(st.sampled_from(KINDS)),
            "sleep": draw(st.sampled_from([0, 0, 1, 3])),
        }
        for at in spots[holes:]
    ]
    rest = {"floor": 1, "gadgets": ONE_OF_EACH, "offer": [], "score": 0}
    return {"man": man, "holes": spots[:holes], "robots": robots, **rest}


@pytest.mark.slow
@settings(max_examples=100, deadline=None)
@given(positions())
def test_every_step_and_teleport_follows_the_written_rules(position):
    game = floppybox.new("tower", seed=1, position=position)
    robots, holes = layout_of(game.position())
    for move in game.moves():
        after = played(game.copy(), [move])
        assert floppybox.new("tower", position=after.position()).state == after.state
        assert bool(happened(after.last)[-1].killers) == after.state.dead
        if move.isdigit():
            expected = by_the_book(tuple(after.position()["man"]), robots, holes)
            assert expected == (None if after.state.dead else layout_of(after.position()))
    taken = {position["man"], *holes, *(at for at, _, _ in robots)}
    safe = [at for at in grid.SPOTS if at not in taken and by_the_book(at, robots, holes)]
    assert bool(safe) == ("teleport" in game.moves())
    if safe:

        def clearance(spot):
            return min(max(abs(spot[0] - x), abs(spot[1] - y)) for (x, y), _, _ in robots)

        assert tuple(played(game, ["teleport"]).position()["man"]) == max(safe, key=clearance)


@pytest.mark.parametrize("number", PLANS)
def test_a_floor_holds_what_its_plan_says_and_can_be_cleared_but_not_by_standing(number):
    waves = PLANS[number].contents.split("/")
    planned = Counter((mark, 4 * n) for n, wave in enumerate(waves) for mark in wave)
    for seed in range(3):
        man, robots, holes = layout = drain(floors.deal(number, seed))
        dealt = Counter((LETTERS[kind], sleep) for _, kind, sleep in robots)
        assert dealt + Counter({("#", 0): len(holes)}) == planned
        for cell, _, sleep in robots:
            assert grid.on_border(cell) if sleep else grid.distance(cell, man) >= 3
        assert not outlasts(layout)
        assert any(drain(floors.Search().clear(layout, width)) for width in (1, 24))


def test_a_seed_deals_the_same_floors_however_they_are_played():
    one = run("expert", 4, until=lambda game: game.state.floor == 3)
    other = run("normal", 4, until=lambda game: game.state.floor == 3)
    assert one.history != other.history
    assert one.state.layout == other.state.layout


def test_working_ahead_deals_the_next_floor_and_changes_nothing(monkeypatch):
    game = run("expert", 11, until=lambda game: game.state.offer)
    expected = played(game.copy(), game.moves()[:1]).position()
    floors._dealt.clear()
    drain(game.work_ahead())
    monkeypatch.setattr(floors, "_deal_anew", None)
    assert played(game, game.moves()[:1]).position() == expected


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"floor": 10}, "floor must be"),
        ({"man": [9, 0]}, "x of the man"),
        ({"holes": [[0, 3]]}, r"share the cell \[0, 3\]"),
        ({"robots": [{"at": [1, 1], "kind": "dalek"}]}, "kind must be one of"),
        ({"robots": [{"at": [1, 1], "kind": "tank", "sleep": -1}]}, "sleep must be"),
        ({"gadgets": {"bomb": 1}}, "gadget must be one of"),
        ({"gadgets": {"leap": True}}, "uses of leap"),
        ({"offer": ["leap", "dig", "lull"]}, "only between two floors"),
        ({"robots": [], "offer": ["leap", "leap", "dig"]}, "3 different gadgets"),
        ({"robots": [], "floor": 9, "dead": True}, "no robot"),
    ],
)
def test_a_bad_position_is_refused_by_name(change, why):
    with pytest.raises(FloppyboxError, match=why):
        floor("&...W", **change)


def test_the_observation_is_planes_of_the_floor():
    game = floor("&#.R.T3", at=(0, 0), floor=5, gadgets={"teleport": 2})
    encoding = TowerEncoding(game.rules)
    seen = encoding.observe(game.state, 0)
    planes = [seen[start : start + 99] for start in range(0, len(seen), 99)]
    assert encoding.shape == (len(planes), 11, 9)
    marked = [{cell: value for cell, value in enumerate(plane) if value} for plane in planes[:9]]
    assert marked == [{0: 1}, {1: 1}, {}, {3: 1}, {}, {5: 1}, {3: 1}, {5: 3}, {90: 1}]
    assert [set(plane) for plane in planes[9:]] == [{2}, *[{0}] * 11, {5}]


@pytest.mark.parametrize("number", range(len(RELEASED)))
def test_a_seed_keeps_its_meaning(number):
    """Each line of `tests/golden/tower.txt` has a digest of every position of a released run."""
    golden = json.loads(RELEASED[number])
    game = floppybox.new("tower", seed=golden["seed"])
    digest = zlib.crc32(json.dumps(game.position()).encode())
    for move in golden["moves"].split(","):
        game.play(move)
        digest = zlib.crc32(json.dumps(game.position()).encode(), digest)
    assert golden == golden | game.result() | {"digest": digest}
