import json

import pytest

from floppybox.games.chase.bots import costs
from floppybox.games.chase.rules import safety
from scripts import train_chase as script
from tests.games.chase.boards import board

CROWD = [[x, y] for x in range(30, 50, 3) for y in range(2, 20, 4)]


def prices(income=1, **fields):
    return costs.learned().bomb_prices(board("&", robots=CROWD, **fields).state, income)


def trouble(price, **fields):
    _, robots, holes, *_ = board("&", **fields).state
    return costs.learned().trouble(robots, holes, safety.teleport_risk(robots, holes), price)


@pytest.mark.parametrize("income", range(1, 6))
def test_each_bomb_is_dearer_than_the_one_before(income):
    listed = prices(income, round=15, bombs=10)
    assert listed == sorted(set(listed))
    assert len(listed) == 10


def test_the_last_bomb_is_dearer_in_a_crowded_round():
    assert prices(round=2) < prices(round=10) < prices(round=20)


@pytest.mark.parametrize("income", [1, 5])
def test_a_huge_stock_in_the_last_round_has_no_more_prices_than_robots(income):
    assert len(prices(income, round=200, bombs=1_000_000)) == len(CROWD)


def test_holes_and_cheap_bombs_ease_the_trouble_after_a_teleport():
    holes = [[x, y] for x in range(5, 58, 9) for y in (5, 11, 17)]
    bare = trouble(0.2, robots=CROWD)
    assert trouble(0.2, robots=CROWD, holes=holes) < bare / 2
    assert trouble(0.02, robots=CROWD) < trouble(0.08, robots=CROWD) < bare


def test_a_lone_robot_on_a_bare_field_costs_a_bomb():
    assert trouble(0.123, robots=CROWD[:1]) == 0.123


def test_the_units_that_the_script_fits_foretell_the_costs_that_it_was_shown(monkeypatch):
    monkeypatch.setattr(script, "STEPS", 500)
    fields = [
        (board("&", robots=CROWD[:count], holes=[[0, y] for y in range(count % 7)]).state, count)
        for count in range(2, len(CROWD))
    ]
    cases = [((s.robots, s.holes, n / 150, 0.1 + n % 3 / 10), n / 100) for s, n in fields]
    fitted = costs.Costs([], script.fit([(costs.inputs(*case), cost) for case, cost in cases]))
    for case, cost in cases:
        assert fitted.trouble(*case) == pytest.approx(cost, abs=0.02)


def test_a_short_run_writes_costs_of_the_committed_shape(monkeypatch, tmp_path):
    short = {"PASSES": [(2, 1)], "WIDTHS": (4,), "STEPS": 20, "HORIZON": 5, "KEPT_ROUNDS": 3}
    for name, value in short.items():
        monkeypatch.setattr(script, name, value)
    script.main(["--out", str(file := tmp_path / "costs.json")])
    made, kept = costs.Costs(**json.loads(file.read_text())), costs.learned()
    assert [*map(len, made.units)] == [*map(len, kept.units)]
    assert [*map(len, made.prices)] == [*map(len, kept.prices[:3])]
    assert min(map(min, made.prices)) > 0
