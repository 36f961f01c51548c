import pytest

from floppybox.hosts.lines.host import news
from floppybox.shell.narrator import Narrator
from tests.driver import Driver


@pytest.fixture
def app():
    return Driver("cmaze", host="lines", seed=1, maze="billiard").app


@pytest.fixture
def say(app):
    narrator = Narrator(app)
    news(app, narrator)

    def say(line):
        app.command(line)
        if line == "look":
            narrator.forget()
        return news(app, narrator)

    return say


def test_after_a_move_the_whole_position_is_told_but_not_how_to_type(app, say):
    told = say("6")
    assert told == app.words()
    assert say("look") == [*app.words(), *filter(None, [app.prompt()])]


def test_a_refusal_is_told_alone(say):
    (refusal,) = say("fly")
    assert "'fly'" in refusal


def test_of_a_form_only_the_altered_line_is_told(say):
    say("menu")
    number = next(line for line in say("settings") if "Speed" in line).split(".")[0]
    (altered,) = say(number)
    assert altered.startswith(f"{number}. Speed")


def test_coming_back_to_a_scene_tells_it_again(say):
    before = say("look")
    say("menu")
    assert say("back") == before
