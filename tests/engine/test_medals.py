import pytest

from floppybox.engine.medals import Medal, best_medal, medal_for, medal_named


@pytest.mark.parametrize(
    ("score", "medal"), [(3, None), (4, Medal.BRONZE), (9, Medal.SILVER), (11, Medal.GOLD)]
)
def test_a_score_earns_the_best_medal_that_it_reaches(score, medal):
    assert medal_for({Medal.BRONZE: 4, Medal.SILVER: 7, Medal.GOLD: 10}, score) is medal


@pytest.mark.parametrize(
    ("score", "medal"), [(15, None), (14, Medal.BRONZE), (12, Medal.SILVER), (9, Medal.GOLD)]
)
def test_where_low_wins_a_medal_needs_its_score_or_less(score, medal):
    needed = {Medal.BRONZE: 14, Medal.SILVER: 12, Medal.GOLD: 11}
    assert medal_for(needed, score, low_wins=True) is medal


def test_a_medal_is_read_back_from_its_word_and_from_nothing_else():
    assert [medal_named(medal.word) for medal in Medal] == list(Medal)
    assert [medal_named(word) for word in ("", "round 3", None, 3)] == [None] * 4


def test_gold_beats_silver_and_any_medal_beats_none():
    assert best_medal([Medal.SILVER, None, Medal.GOLD, Medal.BRONZE]) is Medal.GOLD
    assert best_medal([None]) is None
