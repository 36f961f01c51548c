from statistics import mean

import pytest

import floppybox
from floppybox.engine.bots import LEVELS
from floppybox.engine.thought import drain
from floppybox.games.chase.bots import costs, reasons
from floppybox.games.chase.bots.search import Search, priced_search
from floppybox.games.chase.rules import field
from tests.games.chase.boards import board, finished


@pytest.mark.slow
def test_normal_outscores_easy_and_easy_outscores_random():
    means = [mean(finished(level, seed).state.score for seed in range(30)) for level in LEVELS[:3]]
    assert means[0] < means[1] < means[2]


def test_the_expert_spends_fewer_bombs_on_a_round_than_normal():
    def bombs_spent(level, seed):
        start = floppybox.new("chase", seed=seed, start_round=12).position() | {"bombs": 99}
        game = floppybox.new("chase", seed=seed, position=start, bombs=5)
        bot = floppybox.bot("chase", level)
        while game.state.round == 12:
            game.play(bot.choose(game))
        return game.history.count("B")

    normal, expert = (sum(bombs_spent(level, seed) for seed in range(8)) for level in LEVELS[2:])
    assert expert < normal


@pytest.mark.slow
def test_the_expert_clears_all_200_rounds_and_the_record_loads(tmp_path):
    game = finished("expert", 1, bombs=5)
    assert game.result() == {"score": 100_500, "round": 200, "won": True}
    game.save(tmp_path / "won.floppy")
    assert floppybox.load(tmp_path / "won.floppy").state == game.state


@pytest.mark.parametrize("level", LEVELS)
def test_games_that_look_alike_but_hide_different_seeds_get_the_same_moves(level):
    game = floppybox.new("chase", seed=4, start_round=5)
    bots = [floppybox.bot("chase", level, seed=1) for _ in range(2)]
    while not game.over and len(game.history) < 60:
        before = game.state
        move = bots[0].choose(game)
        assert game.state == before
        assert bots[1].choose(game.copy(seed=1000 + len(game.history))) == move
        game.play(move)


def test_a_plan_is_kept_while_the_position_is_as_expected_and_dropped_when_it_is_not():
    def pauses():
        return sum(1 for _ in bot.think(game.copy(seed=9)))

    game, bot = floppybox.new("chase", seed=2, start_round=4), floppybox.bot("chase")
    assert pauses() > 0
    planned = bot.choose(game)
    game.play(planned)
    assert pauses() == 0
    game.undo()
    game.play(next(move for move in game.moves() if move != planned))
    assert pauses() > 0


def test_a_thought_dropped_half_way_leaves_no_trace():
    game, bot = floppybox.new("chase", seed=2, start_round=8), floppybox.bot("chase")
    next(bot.think(game))
    assert bot.choose(game) == floppybox.bot("chase").choose(game)


def test_the_search_pauses_every_few_hundred_positions_and_keeps_to_its_budget():
    state = board("&", at=(0, 0), robots=[[58, 21]], bombs=0).state
    search = priced_search(state, 1, costs.learned())
    counts = [search.positions for _ in search.run([1000] * 500)]
    assert max(map(int.__sub__, counts[1:], counts)) <= 400
    assert 60_000 <= search.positions < 70_000


def plan(state, *prices):
    return drain(Search(state, prices, costs.learned().trouble).run([10]))


def test_a_cheap_bomb_is_spent_and_a_dear_one_is_saved():
    state = board("RRR..... R&R....R RRR.....", holes=[[50, 20]], bombs=5).state
    assert plan(state, *[0.001] * 5).moves[0] == "B"
    assert plan(state, *[1] * 5).moves == "T"


def test_the_last_bomb_is_not_spent_to_leave_one_robot_on_a_bare_field():
    state = board("&R.R", at=(0, 0), robots=[[1, 0], [0, 1], [1, 1], [9, 0]]).state
    assert plan(state, 0.001).moves == "T"


def test_each_bomb_of_a_plan_is_paid_for_at_its_own_price():
    state = board("&", at=(0, 0), robots=[[1, 0], [0, 1], [1, 1], [9, 0]], bombs=2).state
    cost, moves = drain(Search(state, [0.25, 0.5], None).run([10]))
    assert (cost, moves.count("B")) == (0.75, 2)


def test_lines_that_differ_only_in_their_holes_are_both_followed():
    state = floppybox.new("chase", seed=142, start_round=6).state
    assert drain(Search(state, [], None).run([1000])).moves


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_still_moves_when_every_landing_is_fatal(level):
    holes = [[x, y] for x, y in field.spots(field.FIELD) if y or x > 1]
    game = board("&R", at=(0, 0), holes=holes, bombs=0)
    assert floppybox.bot("chase", level).choose(game) in {"5", "T", "L"}


@pytest.mark.parametrize(
    ("picture", "bombs", "hint"),
    [
        ("&#..R", 0, "Last stand: every robot is doomed."),
        ("RRR R&R RRR", 0, "Teleport: no step is safe; the risk is 2%."),
        ("RRR R&R RRR", 1, "Bomb: destroys 8 robots."),
        ("R.. .&# ##. ", 0, "Go south-east (3): clears the field in 2 moves."),
    ],
)
def test_a_hint_gives_the_move_and_its_reason(picture, bombs, hint):
    game, bot = board(picture, bombs=bombs, options={"bombs": 5}), floppybox.bot("chase")
    assert bot.explain(game, bot.choose(game)) == hint


@pytest.mark.parametrize("level", LEVELS)
def test_every_move_of_a_game_is_explained_in_one_short_line(level):
    game, bot = floppybox.new("chase", seed=6), floppybox.bot("chase", level, seed=6)
    while not game.over and len(game.history) < 120:
        move = bot.choose(game)
        hint = bot.explain(game, move)
        assert hint.startswith(f"{reasons.name_of(move)}: ")
        assert len(hint) <= 80
        game.play(move)
