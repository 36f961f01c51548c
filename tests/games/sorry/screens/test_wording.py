"""The screens speak as players do, and the computers are characters."""

import re

import pytest

from floppybox.engine.phrases import listed
from floppybox.engine.record import Player
from floppybox.engine.thought import drain
from floppybox.games.sorry.art import characters
from floppybox.games.sorry.art.paints import paints_for
from floppybox.games.sorry.bots import coach
from floppybox.games.sorry.rules.names import BY_COLOUR, Names
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.choosing import Choosing
from floppybox.games.sorry.screens.remarks import Remarks
from floppybox.games.sorry.screens.review import summary
from floppybox.ui.theme import THEMES, theme_for
from tests.driver import LANDSCAPE, SMALL_PHONE, Driver
from tests.games.sorry.screens.seats import NAMES, busy, over, sit, view
from tests.games.sorry.tables import SETUPS, finished, label, playing, table

TO_RED = BY_COLOUR.to(0)


def flat(driver):
    return " ".join(driver.text().replace("│", " ").split())


@pytest.mark.parametrize("options", SETUPS, ids=label)
def test_no_question_answer_or_log_line_uses_the_notation(options):
    said = []
    for game, _ in zip(playing(2, "easy", **options), range(90), strict=False):
        if not game.over and not (choosing := Choosing(game.rules, game.state)).move:
            said += [choosing.question, *(f"{a.name} {a.said} {a.gist}" for a in choosing.answers)]
        if game.last:
            said += [entry.text for entry in sentences.entries(game.rules, game.last, TO_RED)]
            said.append(sentences.recap(game.rules, [game.last], TO_RED))
    assert len(said) > 150
    assert not re.findall(r"\b[rbyg][1-4]\b", " ".join(said))


def test_another_players_pawn_goes_by_their_name():
    driver = busy("sorry", host="lines")
    assert view(driver).answers[1].detail == "Bump Ben's 3 back to Start"
    hint = driver.say("hint").splitlines()[0]
    assert re.search("(Ben|Cal|Dee)'s", hint) and not re.search("Blue|Yellow|Green", hint)
    assert "bumped Ben's 3" in driver.say("blue's 3")


@pytest.mark.parametrize("name", ["", "You", "Ann"], ids=["no name", "as once stored", "named"])
def test_a_lone_person_is_spoken_to_as_you_whatever_their_name(name):
    game = table(1, red=["home", "home", "home", "safe5"])
    game.players = [Player(name), *[Player("", "easy")] * 3]
    driver = Driver(host="terminal").start(game)
    assert (
        "You's" not in driver.text()
        and f"(you) {'R:Ann' if name == 'Ann' else 'Red'}" in driver.text()
    )
    assert driver.until(lambda: over(driver)).title == "You won!"


def test_ones_own_last_turn_cannot_be_taken_for_the_card_that_is_up():
    driver = sit(table(3, red=[20]))
    driver.until(lambda: view(driver).colour == 1 and view(driver).card)
    assert view(driver).headline.startswith("Ben drew")
    assert view(driver).prompt == "Your last turn: pawn 1 went 3."


def test_a_character_makes_all_its_remarks_before_it_repeats_one():
    game = table("sorry", turn="blue", yellow=[30])
    game.play(game.moves()[0])
    remarks = Remarks(game.rules)
    lines = characters.CHARACTERS[1].glad
    assert [remarks.on(game.last, [1])[0].text for _ in lines] == list(lines)


@pytest.mark.parametrize("typed", ["2", "r2", "Pawn 2"])
def test_a_pawn_can_be_typed_by_key_notation_or_name(typed):
    driver = busy(5, host="lines")
    driver.say(typed)
    assert driver.game.history[0] == "r2+5"


@pytest.mark.parametrize("size", [(390, 720), SMALL_PHONE, LANDSCAPE], ids=str)
def test_a_small_button_tells_of_the_second_pawn_that_it_would_move(size):
    driver = busy(7, size=size).keys("1")
    assert re.search(r"pawn 2 (goes|forward) 5", flat(driver))
    assert driver.click("2").game.history == ["r1+2 r2+5"]


@pytest.mark.parametrize("host", ["window", "terminal"])
def test_the_computers_react_to_a_bump_for_a_while_and_hold_nothing_up(host):
    game = table("sorry", turn="blue", yellow=[30])
    game.players = [Player("Ann"), Player("", "easy"), Player("Yellow", "easy"), Player("", "easy")]
    driver = Driver(host=host).start(game)
    driver.until(lambda: view(driver).animation.reactions)
    assert [view(driver).mood(colour) for colour in (1, 2, 3)] == ["glad", "sad", "calm"]
    owl, bear = characters.CHARACTERS[1:3]
    assert all(text in driver.text() for text in ("Indigo", owl.glad[0], "Honey", bear.sad[0]))
    driver.until(lambda: len(game.history) > 1)
    assert view(driver).animation.reactions
    driver.until(lambda: not view(driver).animation.reactions, seconds=5)


def test_nobody_gloats_over_their_own_pawn_and_people_speak_for_themselves():
    game = table(3, red=[21, 26])
    game.play("r1+3")
    assert [r.mood for r in Remarks(game.rules).on(game.last, [0])] == ["sad"]
    assert Remarks(game.rules).on(game.last, [1, 2, 3]) == []


@pytest.mark.parametrize("name", THEMES)
def test_every_face_and_mood_looks_different(name):
    from floppybox.hosts.window.bitmaps import rasterise

    theme = theme_for(name, "ega")
    faces = [(colour, mood) for colour in range(4) for mood in ("calm", "glad", "sad")]
    drawings = (theme.recolour(characters.face(paints_for(theme), *face)) for face in faces)
    assert len({rasterise(art, 40, 40).get_buffer().raw for art in drawings}) == len(faces)
    assert len({characters.in_text(*face) for face in faces}) == len(faces)


def test_the_reviews_first_sentence_blames_the_choices_of_one_who_played_badly():
    review = drain(coach.review(finished(3, players=2, variant="points")))
    names, winner = Names({0: NAMES[0], 2: NAMES[2]}), review.turns[-1].before.turn
    won, kind, turn = review.cause(review.rules.colours.index(2 - winner))
    assert (won, kind, turn.before.turn) == (False, "own", 2 - winner)
    assert turn == review.costliest([turn.seat])[0].turn
    assert summary.opening(review, names.to(2 - winner)).startswith(
        f"You lost mainly because of your own choices; the turning point was card {turn.number + 1}"
    )
    assert summary.opening(review, names).startswith(f"{NAMES[winner]} won mainly because")


def test_the_review_of_a_points_game_shows_the_hand():
    game = finished(3, players=2, variant="points")
    hand = sorted(drain(coach.review(game)).costliest([0])[0].turn.before.hand)
    driver = sit(game, host="lines")
    driver.until(lambda: over(driver)).say("v")
    assert f"The hand was {listed([sentences.FACES[c] for c in hand])}" in driver.say("m")


def test_the_instructions_give_the_points_games_bonuses_and_discards():
    told = busy(5, host="lines").say("help")
    assert all(words in told for words in ("discard one", "25", "50", "100"))
