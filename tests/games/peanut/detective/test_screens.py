"""Detective, played through the whole program."""

import pytest

import floppybox
from floppybox.games.peanut.detective.disk import DISK
from floppybox.games.peanut.detective.screens.board import questions_about
from floppybox.games.peanut.rules.traits import CATEGORIES
from floppybox.ui.theme import THEMES
from tests.driver import LANDSCAPE, PHONE, SMALL_PHONE, Driver
from tests.games.peanut.detective.test_rules import among
from tests.games.peanut.screens.test_tags import restarted

LAYOUTS = {
    "wide": {},
    "upright": {"size": PHONE},
    "small": {"size": SMALL_PHONE},
    "on its side": {"size": LANDSCAPE},
    "terminal": {"host": "terminal"},
}
each_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


def flat(driver):
    return " ".join(driver.text().split())


def labels(driver):
    return [hot.label for hot in driver.draw().hots]


def ask_by_tapping(driver, move):
    """Enlarge a face that has the trait, pick the trait and confirm it."""
    faces = driver.game.state.line_up.faces
    alike = {"eyes: glasses": "adornments: glasses", "ears: pierced": "adornments: earrings"}
    move = alike.get(move, move)
    face, question = next((f, q) for f in faces for q in questions_about(f) if q.move == move)
    driver.click(face.name)
    if question.text not in labels(driver):
        driver.click("More…")
    driver.click(question.text)
    return driver.click("ask it" if driver.host.draws_cells else "Ask it").wait(1, step=1)


@each_layout
def test_a_whole_game_by_tapping_wins_gold(layout):
    driver, bot = Driver("detective", seed=3, **layout), floppybox.bot("detective")
    while not driver.game.over:
        ask_by_tapping(driver, bot.choose(driver.game))
        if "It was" in driver.text():
            driver.keys("enter")
    assert "Gold: 11 questions" in driver.wait(0.1).title


@pytest.mark.parametrize("layout", ["wide", "upright"])
def test_a_roomy_screen_shows_all_of_a_faces_traits_at_once(layout):
    driver = Driver(**LAYOUTS[layout]).start(among())
    for face in driver.game.state.line_up.faces:
        assert "More…" not in labels(driver.click(face.name)), face.name
        driver.click("All faces")


def test_the_smallest_terminal_shows_every_category_uncut():
    for seed in range(5):
        game = floppybox.new("detective", seed=seed, position={"case": 3})
        driver = Driver(host="terminal").start(game)
        pages = "".join(driver.keys("down").text() for _ in CATEGORIES)
        assert "…" not in pages
        assert all(category.capitalize() in pages for category in CATEGORIES)


def test_return_on_an_empty_line_does_nothing():
    driver = Driver("detective", seed=3)
    before = driver.text()
    assert driver.keys("enter").text() == before


def test_a_whole_game_in_plain_lines():
    driver, bot = Driver("detective", seed=3, host="lines"), floppybox.bot("detective")
    assert driver.say("hair").count(": ") > 8
    assert "Nose: " in driver.say(driver.game.state.line_up.faces[0].name)
    while not driver.game.over:
        said = driver.say(bot.choose(driver.game))
    assert "It was" in said
    assert driver.game.result()["questions"] == 11


@each_layout
def test_typed_words_wait_to_be_confirmed_and_another_reading_can_be_taken(layout):
    driver = Driver(**layout).start(among()).type("big nose").keys("enter")
    assert "Nose: big?" in flat(driver)
    assert driver.keys("escape").game.history == []
    driver.keys("enter").click("Eyebrows: bushy?").keys("enter")
    assert driver.game.history == ["eyebrows: bushy"]


def test_in_plain_lines_a_number_takes_another_reading():
    driver = Driver(host="lines").start(among())
    assert "1. Eyebrows: bushy?" in driver.say("big nose")
    driver.say("1")
    assert driver.game.history == ["eyebrows: bushy"]


def test_a_trait_that_all_have_looks_like_any_other_and_is_handed_back_free():
    driver = Driver(size=PHONE).start(among("Roller", "Tex", "Coco"))
    driver.click("Tex").click("Adornments: hat?")
    assert "true of everyone" in flat(driver)
    assert driver.game.history == []


@each_layout
def test_a_case_over_par_shows_the_question_that_lost_it(layout):
    driver = Driver(**layout).start(among("Roller", "Tex", "Clio", "Viper"))
    for move in ("hair: bald", "adornments: bow", "adornments: cap"):
        driver.type(move).keys("enter").wait(1, step=1)
    assert "Question 1 lost" in flat(driver)
    assert driver.stage.controls.board.sheet.rows


def test_a_closed_case_is_shown_again_after_a_reload_until_it_has_been_put_away():
    driver = Driver("detective", seed=3)
    while driver.game.state.case == 1:
        driver.type(driver.game.moves()[0]).keys("enter").wait(1, step=1)
    before = driver.text()
    assert "lost par" in before
    driver = restarted(driver)
    assert driver.text() == before
    assert "12 new suspects" in restarted(driver.keys("enter")).text()


def test_a_lost_game_says_how_far_it_got():
    driver = Driver().start(among(case=2, questions=13))
    driver.type("adornments: pipe").keys("enter").wait(1)
    assert driver.title == "Out of questions: 1 of 3 caught"


def test_a_hint_puts_its_question_up_with_a_reason_and_costs_the_medal():
    driver = Driver("detective", seed=3).keys("tab")
    driver.until(lambda: driver.game.assisted)
    assert "true of 4 of the 8" in flat(driver)
    assert "Gold" not in driver.text()
    assert driver.keys("enter").game.state.line_up.size == 4


def test_a_held_return_asks_one_question_and_does_not_skip_the_confirmation():
    driver = Driver(hasty=True).start(among()).wait(2).type("hat")
    driver.app.input.key("enter")
    for _ in range(30):
        driver.wait(1 / 30).app.input.key("enter", repeat=True)
    assert driver.game.history == []


def test_a_double_tap_on_a_face_picks_no_trait():
    driver = Driver(size=PHONE, hasty=True).start(among()).wait(2)
    box = next(hot.box for hot in driver.draw().hots if hot.label == "Lime")
    driver.tap(box.cx, box.cy).wait(0.12, step=0.04).tap(box.cx, box.cy)
    assert driver.stage.controls.board.enlarged.name == "Lime"


@pytest.mark.parametrize("theme", THEMES)
def test_only_a_theme_of_few_colours_names_them(theme):
    driver = Driver(size=PHONE, theme=theme).start(among())
    assert ("pink / red" in driver.text()) == (theme == "cga")


def test_the_guide_makes_par_in_its_first_case():
    guide = DISK.guide()
    game = floppybox.new("detective", seed=guide.seed)
    for lesson in guide.lessons:
        for move in lesson.moves:
            game.play(move)
    assert (game.state.case, game.state.questions) == (2, 3)
