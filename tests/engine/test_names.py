"""A person's name has one form, and cannot look blank."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from floppybox.engine.names import tidy_name


@pytest.mark.parametrize(
    "blank", ["", " \t", "\u3164", "\u2800", "\uffa0 \u115f", "\u200b", "\u200d", "\ufe0f", "\xa0"]
)
def test_a_name_that_looks_blank_is_empty(blank):
    assert tidy_name(blank) == ""


@pytest.mark.parametrize("typed", ["Zoe\u0308", " Zoë\u3164", "Zo\u200bë", "\u202eZoë", "Zoë\n"])
def test_names_that_look_alike_are_one_name(typed):
    assert tidy_name(typed) == "Zoë"


@pytest.mark.parametrize(
    "name", ["李 雷", "👩\u200d🚀", "❤\ufe0f", "می\u200cنا", "दीपा", "O'Neil 2"]
)
def test_a_visible_name_is_left_as_it_is(name):
    assert tidy_name(name) == name


@given(st.text())
def test_tidying_twice_changes_nothing(text):
    assert tidy_name(tidy_name(text)) == tidy_name(text)
