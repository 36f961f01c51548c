"""Detective's rules, one by one."""

from datetime import date, timedelta
from itertools import product

import pytest

import floppybox
from floppybox import FloppyboxError, IllegalMove
from floppybox.engine.medals import Medal
from floppybox.games.peanut.detective.rules import par, reading
from floppybox.games.peanut.detective.rules.questions import BY_MOVE, PLAIN
from floppybox.games.peanut.detective.rules.review import first_slip
from floppybox.games.peanut.detective.rules.scoring import SCORING, verdict

ELEVEN = floppybox.new("peanut").position()["suspects"]


def among(*names, **more):
    """Begin a game with the manual's eleven, of whom these are standing."""
    position = {"suspects": ELEVEN, "standing": list(names or ELEVEN), **more}
    return floppybox.new("detective", seed=1, position=position)


def played(level, seed):
    game, bot = floppybox.new("detective", seed=seed), floppybox.bot("detective", level, seed=1)
    while not game.over:
        game.play(bot.choose(game))
    return game


def casts(game):
    return list(dict.fromkeys(step.before.line_up.cast for step in game.steps()))


def test_a_seed_deals_the_same_three_cases_whatever_is_asked():
    careful, hasty = casts(played("expert", 5)), casts(played("normal", 5))
    assert careful == hasty
    assert [len({face.name[0] for face in cast.suspects}) for cast in careful] == [8, 12, 16]
    assert not {s.name for s in careful[1].suspects} & {s.name for s in careful[2].suspects}


@pytest.mark.parametrize(
    ("standing", "left"),
    [
        (["Roller", "Tex", "Viper"], ["Roller", "Tex"]),
        (["Roller", "Zipper", "Viper"], ["Zipper", "Viper"]),
        (["Roller", "Zipper", "Viper", "Tex"], ["Roller", "Tex"]),
    ],
)
def test_the_larger_group_stays_standing_and_a_tie_is_yes(standing, left):
    game = among(*standing)
    game.play("adornments: hat")
    assert game.position()["standing"] == left


def test_the_moves_are_the_traits_that_split_those_standing():
    names = ["Roller", "Tex", "Clio"]
    looks = [{f"{c}: {t}" for c, traits in ELEVEN[n].items() for t in traits} for n in names]
    assert set(among(*names).moves()) == set.union(*looks) - set.intersection(*looks)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("big nose", "nose: big"),
        ("Does he have a beard?", "face features: beard"),
        ("specs", "adornments: glasses"),
        ("red hair", "hair: red"),
        ("green face", "face color: green"),
        ("frowning", "mouth: frown"),
        ("Nose: huge", "nose: big"),
        ("no hair", "hair: bald"),
    ],
)
def test_a_named_category_comes_first_and_then_a_trait_named_outright(typed, move):
    game = among()
    game.play(typed)
    assert game.history == [move]


def test_other_readings_are_offered():
    understood = reading.understand(among().state.line_up, "big nose")
    assert [question.move for question in understood.questions] == ["nose: big", "eyebrows: bushy"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("curlpaper", "no trait"),
        ("is it a woman?", "man from a woman"),
        ("big red nose", "several traits"),
        ("beard and glasses", "several traits"),
        ("hat", "everyone"),
        ("pipe", "nobody"),
        ("striped shirt", "all wear"),
        ("red", "several meanings"),
        ("no hat", "something that is there"),
        ("", "one trait"),
        ("hat " * 60, "too long"),
    ],
)
def test_what_is_no_question_is_refused_and_costs_nothing(typed, why):
    game = among("Roller", "Tex", "Coco")
    with pytest.raises(IllegalMove, match=why):
        game.play(typed)
    assert game.result()["questions"] == 0


def test_another_reading_never_stands_in_for_the_one_that_was_named():
    game = among("Roller", "Clio", "Zipper")
    game.play("nose: small")  # it leaves Roller and Clio
    with pytest.raises(IllegalMove, match="nobody"):
        game.play("red nose")  # which can also read as Roller's red eyebrows


@pytest.mark.parametrize(
    ("asked", "medal"),
    [(10, Medal.GOLD), (11, Medal.SILVER), (12, Medal.BRONZE), (13, Medal.BRONZE)],
)
def test_the_last_thief_brings_a_medal(asked, medal):
    game = among("Tex", "Clio", case=3, questions=asked)
    game.play("hat")
    assert game.result() == {"won": True, "questions": asked + 1, "par": 11}
    assert (verdict(game).medal, verdict(game).score) == (medal, asked + 1)


@pytest.mark.parametrize(
    ("case", "standing"), [(3, ["Tex", "Roller", "Clio"]), (2, ["Tex", "Clio"])]
)
def test_the_game_is_lost_when_the_fourteenth_question_leaves_a_thief_free(case, standing):
    game = among(*standing, case=case, questions=13)
    game.play("hat")
    assert (game.over, game.result()["won"]) == (True, False)
    assert (verdict(game).table, verdict(game).medal) == (None, None)
    assert verdict(game).share == "2 of 3 caught"


def test_a_sample_of_days_can_make_par_with_plain_traits():
    for days in range(8):
        options, seed = SCORING.daily(date(2027, 1, 1) + timedelta(days))
        game = floppybox.new("detective", seed=seed, **options)
        for most in (3, 4, 4):
            for question in par.way_within(game.state.line_up, most, PLAIN):
                game.play(question.move)
        assert game.result() == {"won": True, "questions": 11, "par": 11}


def test_the_search_agrees_with_trying_every_pair_of_questions():
    answers = set()
    for first in range(8):
        line_up = among(*list(ELEVEN)[first : first + 4]).state.line_up
        pairs = product(PLAIN[:5], repeat=2)
        possible = any(line_up.after(one).after(other).solved for one, other in pairs)
        assert (par.way_within(line_up, 2, PLAIN[:5]) is not None) == possible
        answers.add(possible)
    assert answers == {True, False}


def test_the_review_names_the_first_question_that_lost_par_and_one_that_kept_it():
    line_up = among().state.line_up  # eleven, so par is 4
    asked = [BY_MOVE[move] for move in ("adornments: hat", "adornments: pipe", "hair: red")]
    slip = first_slip(line_up, asked)
    assert (slip.number, slip.asked) == (2, asked[1])
    assert par.way_within(slip.line_up.after(slip.better), 2) is not None
    assert first_slip(line_up, par.best_way(line_up)) is None


def test_a_position_gives_back_the_very_faces_that_were_dealt():
    for seed in range(10):
        game = floppybox.new("detective", seed=seed, position={"case": 3})
        assert floppybox.new("detective", position=game.position()).state == game.state
    assert among().state.line_up.cast.suspects[0].looks["mouth"][-1] == "buck teeth"


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ({"suspects": {"Ann": ELEVEN["Tex"], "Bo": ELEVEN["Tex"]}}, "alike"),
        ({"suspects": {"Ann": ELEVEN["Tex"], "Bo": ELEVEN["Clio"] | {"nose": []}}}, "Bo's nose"),
        ({"suspects": ELEVEN, "standing": []}, "at least one"),
        ({"suspects": ELEVEN, "standing": ["Nobody"]}, "standing"),
        ({"case": 4}, "case"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, why):
    with pytest.raises(FloppyboxError, match=why):
        floppybox.new("detective", position=position)


def test_each_level_needs_fewer_questions_than_the_one_below():
    levels = ("random", "easy", "normal", "expert")
    totals = [sum(played(level, seed).state.questions for seed in range(8)) for level in levels]
    assert totals[0] > totals[1] > totals[2] > totals[3] == 8 * 11
