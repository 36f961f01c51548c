from itertools import combinations

import pytest

from floppybox.games.peanut.rules.suspects import BY_NAME, NAMES, SUSPECTS
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, with_broad


def owners(category, trait):
    return {suspect.name for suspect in SUSPECTS if suspect.has(category, [trait])}


def test_the_manuals_eleven_suspects_and_eleven_categories():
    assert " ".join(NAMES) == "Roller Zipper Clio Viper Wave Coco Tex Lime FeeFee Uncle Professor"
    assert ", ".join(CATEGORIES) == (
        "head shape, eyes, mouth, nose, ears, adornments, eyebrows, expression, face features, "
        "face color, hair"
    )


@pytest.mark.parametrize(
    ("name", "category", "trait"),
    [
        ("Clio", "hair", "blond"),
        ("Viper", "eyes", "bloodshot"),
        ("Wave", "adornments", "headphones"),
        ("Lime", "face color", "green"),
        ("Tex", "adornments", "cowboy hat"),
        ("Zipper", "expression", "crazy"),
        ("Uncle", "face features", "wrinkles"),
    ],
)
def test_each_is_true_to_the_manuals_sketch(name, category, trait):
    assert BY_NAME[name].has(category, [trait])


def test_somebody_has_the_manuals_wiry_hair_brown_eyes_and_wide_mouth():
    assert owners("hair", "wiry") & owners("eyes", "brown") & owners("mouth", "wide")


def test_everyone_has_known_traits_in_every_category():
    for suspect in SUSPECTS:
        for category in CATEGORIES:
            assert set() < set(suspect.looks[category]) <= set(TRAITS[category])


def test_every_trait_is_somebodys_and_most_are_shared():
    counts = [len(owners(c, trait)) for c in CATEGORIES for trait in TRAITS[c]]
    assert min(counts) == 1
    assert sum(count > 1 for count in counts) > 2 * len(counts) / 3


def test_five_categories_or_more_tell_each_pair_apart():
    for one, other in combinations(SUSPECTS, 2):
        differ = [with_broad(c, one.looks[c]) != with_broad(c, other.looks[c]) for c in CATEGORIES]
        assert sum(differ) >= 5


def test_a_thing_that_shows_under_two_categories_is_true_under_both():
    assert owners("ears", "pierced") == owners("adornments", "earrings")
    assert owners("eyes", "glasses") == owners("adornments", "glasses")
    assert owners("mouth", "frown") == owners("expression", "angry")
    assert owners("eyes", "glaring") == owners("expression", "angry")
    assert owners("mouth", "smile") == owners("expression", "smiling")
