"""Everything in the public API has an example in its docstring, and the examples run."""

import doctest
from operator import attrgetter

import pytest

import floppybox
import floppybox.envs

GAME_MEMBERS = ["name", "options", "history", "over", "seats", "seat"]
GAME_METHODS = ["moves", "position", "result", "play", "undo", "copy", "save"]
PUBLIC = [
    *floppybox.__all__,
    *[f"Game.{name}" for name in GAME_MEMBERS + GAME_METHODS],
    "engine.bots.Bot.choose",
    *[f"envs.{name}" for name in floppybox.envs.__all__],
]


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_has_an_example_that_runs(name):
    docstring = attrgetter(name)(floppybox).__doc__
    example = doctest.DocTestParser().get_doctest(docstring, {"floppybox": floppybox}, name, "", 0)
    outcome = doctest.DocTestRunner().run(example)
    assert outcome.attempted > 0
    assert outcome.failed == 0
