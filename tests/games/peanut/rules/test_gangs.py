"""What holds of every new gang, and what can never change."""

import hashlib
import json
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import floppybox
from floppybox.games.peanut.art.head import Face
from floppybox.games.peanut.art.portrait import figure
from floppybox.games.peanut.rules import answers, gang_lore, moves
from floppybox.games.peanut.rules.gangs import NUMBERS, gang
from floppybox.games.peanut.rules.suspects import NAMES
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS
from tests.support import GOLDEN

any_gang = given(st.integers(NUMBERS[0], NUMBERS[-1]))
some = settings(max_examples=25, deadline=None)


def digest(number):
    title, suspects = gang(number)
    whole = [title, *([s.name, s.aliases, s.age, s.pounds, s.story, s.looks] for s in suspects)]
    mark = hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:16]
    return f"{number} {mark} {' '.join(suspect.name for suspect in suspects)}"


def test_a_number_means_the_gang_that_it_always_has():
    golden = (GOLDEN / "peanut-gangs.txt").read_text("utf-8").splitlines()
    assert [digest(int(line.split()[0])) for line in golden] == golden
    assert len({line.split()[1] for line in golden}) == len(golden) > 30


@some
@any_gang
@example(0)
def test_a_gang_is_eleven_strangers_who_differ_in_five_categories(number):
    suspects = floppybox.new("peanut", gang=number).position()["suspects"]
    assert len({name[0] for name in suspects}) == 11
    assert not set(suspects) & set(NAMES)
    for looks in suspects.values():
        assert all(set() < set(looks[c]) <= set(TRAITS[c]) for c in CATEGORIES)
    for one, other in combinations(suspects.values(), 2):
        assert sum(one[c] != other[c] for c in CATEGORIES) >= 5
    cast = gang(number).suspects
    assert len({text for s in cast for text in (*s.aliases, s.story)}) == 33


@some
@any_gang
def test_every_face_can_be_drawn_and_agrees_with_itself(number):
    assert len({figure(Face(suspect.looks)) for suspect in gang(number).suspects}) == 11
    for suspect in gang(number).suspects:
        has = {(category, t) for category, traits in suspect.answers.items() for t in traits}
        for one, other in (
            (("ears", "pierced"), ("adornments", "earrings")),
            (("eyes", "glasses"), ("adornments", "glasses")),
            (("mouth", "frown"), ("expression", "angry")),
            (("eyes", "glaring"), ("expression", "angry")),
            (("mouth", "smile"), ("expression", "smiling")),
        ):
            assert (one in has) == (other in has)


@pytest.mark.parametrize("options", [{}, {"gang": 5}])
def test_an_answer_matches_just_when_the_position_lists_it(options):
    name, looks = [*floppybox.new("peanut", **options).position()["suspects"].items()][3]
    for category, traits in TRAITS.items():
        for trait in traits:
            game = floppybox.new("peanut", position={"thief": name, "prompt": category}, **options)
            game.play(trait)
            assert (category in game.position()["facts"]) == (trait in looks[category])


def test_no_name_is_a_command_or_reads_as_another():
    names = (*gang_lore.WOMEN, *gang_lore.MEN)
    for name in names:
        assert answers.suspect_named(name.lower(), names) == name
        assert moves.command(name) is None


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_computers_make_a_fortune_from_a_gang_and_the_record_replays(level, tmp_path):
    game, bot = floppybox.new("peanut", seed=1, gang=9), floppybox.bot("peanut", level, seed=1)
    while not game.over:
        game.play(bot.choose(game.copy(seed=len(game.history))))
    result = game.result()
    assert result["captures"] > result["cases"] * (0.15 if level == "easy" else 0.6)
    game.save(tmp_path / "gang.floppy")
    assert floppybox.load(tmp_path / "gang.floppy").position() == game.position()


def test_only_the_gangs_own_members_can_be_accused():
    with pytest.raises(floppybox.IllegalMove, match=gang(3).names[0]):
        floppybox.new("peanut", gang=3).play("accuse Tex")


def test_another_gangs_position_is_refused():
    position = floppybox.new("peanut", gang=3).position()
    assert floppybox.new("peanut", gang=3, position=position).position() == position
    for options in ({}, {"gang": 4}):
        with pytest.raises(floppybox.FloppyboxError, match="option gang"):
            floppybox.new("peanut", position=position, **options)


@pytest.mark.parametrize("number", [-1, True, 1.5, "7", NUMBERS.stop])
def test_a_gang_is_a_whole_number(number):
    with pytest.raises(floppybox.FloppyboxError, match="gang must be a whole number"):
        floppybox.new("peanut", gang=number)


def test_an_ordinary_record_says_nothing_of_gangs():
    assert floppybox.new("peanut").record().options == {"easy": False}
