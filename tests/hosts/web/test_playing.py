"""Each game to its end: with keys and mouse on a desktop, and with a finger on a small phone."""

import json

import pytest

import floppybox
from floppybox.engine import record
from floppybox.games.chase.rules.safety import safe_moves
from tests.hosts.web.browser import DESKTOP, LANDSCAPE, SMALL_PHONE, Tab, profile
from tests.support import ROOT

pytestmark = pytest.mark.xdist_group("web")

GOLDEN = ROOT / "tests" / "golden"
PAGE = "not hasattr(app.top, 'game')"
AT_REST = "app.wake() != 0"
FINGER = 44  # CSS pixels
BOARD = ("Board: ", "Landing ")  # places on the SORRY! board; each has a button too


@pytest.fixture(scope="module", params=[DESKTOP, SMALL_PHONE], ids=["desktop", "phone"])
def device(request, browser, address, standing_tab):
    if request.param is DESKTOP:
        yield standing_tab
        return
    context = profile(browser, request.param, reduced_motion="reduce")
    yield Tab(context, address)
    context.close()


@pytest.fixture
def player(device, address):
    """One page serves all the tests, unless one breaks it."""
    yield device
    assert device.tidy() == []
    assert [url for url in device.requests if not url.startswith((address, "data:", "blob:"))] == []


def use(tab, key, label):
    return tab.click(label) if tab.touch else tab.keys(key)


def answer(tab, text):
    if tab.touch:
        tab.page.tap("#field")
    tab.look().page.keyboard.insert_text(text)
    tab.keys("Enter")


def fits_a_finger(tab):
    """Upright and on its side. A page's last button may be cut off where it scrolls."""
    for device in (LANDSCAPE, SMALL_PHONE) if tab.touch else ():
        buttons = [each for each in tab.resize(device).buttons() if not each[0].startswith(BOARD)]
        sides = ("width",) if tab.python(PAGE) else ("width", "height")
        assert buttons
        assert [name for name, box in buttons if min(box[side] for side in sides) < FINGER] == []


def sign_the_table(tab):
    tab.until(PAGE)
    fits_a_finger(tab)
    answer(tab, "Zoë 李")
    assert tab.python("app.shell.store.settings.get('name')") == "Zoë 李"
    assert "NOT be kept" not in tab.words()
    assert "Play again" in tab.words()


def take_up(tab, game, moves_left):
    game.rewind(len(game.history) - moves_left)
    tab.drop("late.floppy", record.write(game.record()).encode())
    tab.until("app.top.title == 'late.floppy'").click("Play on")
    use(tab, "n", "Play the one you chose")


def test_chase(player):
    player.follow("chase?seed=1&bombs=5")
    fits_a_finger(player)
    use(player, "Numpad9", "north-east")
    player.click("west")
    twin = floppybox.new("chase", seed=1, bombs=5)
    for move in "9", "4":
        twin.play(move)
    assert player.python("app.top.game.history") == twin.history
    assert f"column {twin.position()['man'][0] + 1}" in player.until(AT_REST).words()
    while not twin.result()["score"]:
        twin.play("B" if "B" in twin.moves() and "5" not in safe_moves(twin.state) else "5")
        use(player, *(("b", "Bomb") if twin.history[-1] == "B" else ("5", "stand")))

    def make_a_last_stand():
        use(player.until("app.top.controls.ready"), "l", "Last stand")
        if player.python(PAGE):
            player.keys("y")

    player.until("app.shell.stack[1].match.whole.over", make_a_last_stand)
    sign_the_table(player)


def test_cmaze(player):
    player.follow("cmaze?maze=jackpot&seed=1")
    fits_a_finger(player)
    use(player, "Numpad9", "north-east")
    player.until("app.top.match.whole.result()['score'] > 0")
    assert player.history[0] == "9"
    use(player, "x", "End")
    sign_the_table(player)


def test_a_refused_answer_is_replaced_by_the_next(player):
    player.follow("cmaze?mode=classic").keys("k").until("app.editing is not None")
    answer(player, "40,4,$")
    player.until("app.editing.selected").painted()
    player.page.keyboard.insert_text("4,4,$")
    assert player.page.input_value("#field") == "4,4,$"


def test_peanut(player):
    game = floppybox.load(GOLDEN / "peanut.floppy")
    player.follow(f"peanut?seed={game.seed}").click("Begin")
    fits_a_finger(player)
    answer(player, game.history[0])
    assert player.history == game.history[:1]
    assert player.page.input_value("#field") == ""
    last = game.history[-1]
    take_up(player, game, 1)
    answer(player, last)
    assert player.python("app.top.game.over")
    player.until(PAGE, lambda: player.keys("Enter").painted())
    assert "Play again" in player.words()
    assert player.python("app.shell.stack[1].match.whole.assisted")  # it came from a file


def test_detective(player):
    answer(player.follow("detective?seed=9").until("app.editing"), "is he wearing a hat?")
    player.click("Ask it")
    assert player.history == ["adornments: hat"]
    face = player.python("app.top.game.state.line_up.faces[0].name")
    fits_a_finger(player.until("app.top.controls.ready").click(face))
    assert "All faces" in [name for name, _ in player.buttons()]


def play_sorry_until(tab, done):
    def go_on():
        labels = [name for name, _ in tab.buttons()]
        if "Skip ahead" in labels:
            use(tab, " ", "Skip ahead")
        elif tab.python(f"{PAGE} or not app.top.match.persons_turn"):
            tab.painted()
        else:
            use(tab, "Enter", next(label for label in reversed(labels) if label != "Back"))

    tab.until(done, go_on)


def test_sorry(player):
    player.follow("sorry?seed=2&players=2&variant=quick")
    fits_a_finger(player)
    use(player, "Enter", "Start")
    play_sorry_until(player, "len(app.top.game.history) > 4 and 'Skip' not in str(bridge._hots)")
    fits_a_finger(player)
    take_up(player, floppybox.load(GOLDEN / "sorry.floppy"), 3)
    play_sorry_until(player, PAGE)
    assert "Play again" in player.words()


def test_hint_undo_and_redo(player):
    player.follow("chase?seed=3")
    use(player, "5", "stand")
    use(player, "Control+z", "Undo")
    assert player.history == ["5"]
    use(player, "y", "Undo")
    assert player.history == []
    use(player, "Control+r", "Redo")
    assert player.history == ["5"]
    use(player.until("app.top.controls.ready"), "Tab", "Hint")
    hint = player.until("app.shell.notices.texts").python("app.shell.notices.texts[0]")
    player.page.locator("#news", has_text=hint).wait_for(state="attached")


def test_ctrl_z_in_an_empty_field_takes_back_a_guess(player):
    answer(player.follow("peanut?seed=7").click("Begin"), "big yellow")
    played = player.history
    player.page.keyboard.type("x")
    assert player.keys("Control+z").history == played != []
    player.page.fill("#field", "")
    assert player.keys("Control+z", "y").history == []
    assert player.keys("Control+y").history == played


def test_a_replay_plays_and_steps(player):
    player.drop("old.floppy", (GOLDEN / "chase.floppy").read_bytes())
    player.until("app.top.title == 'old.floppy'").click("Watch the replay")
    fits_a_finger(player)
    use(player.until("app.top.game.history"), " ", "Pause")
    seen = len(player.history)
    use(player, "ArrowRight", "Step")
    assert len(player.history) == seen + 1


def test_a_long_page_scrolls(player):
    fits_a_finger(player)
    player.click("How to play Who Stole the Peanut Butter?")
    if player.touch:
        session = player.page.context.new_cdp_session(player.page)
        for kind, ys in ("Start", [400]), ("Move", [350]), ("Move", [250]), ("End", []):
            points = [{"x": 180, "y": y} for y in ys]
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )
    else:
        player.page.mouse.wheel(0, 150)
    player.until("app.top.view.scroll > 100")


def test_a_file_is_opened_with_the_picker(player):
    with player.page.expect_file_chooser() as picker:
        player.click("Open")
    picker.value.set_files(GOLDEN / "cmaze.floppy")
    player.until("app.top.title == 'cmaze.floppy'")


def test_the_golden_records_end_as_they_do_on_the_desktop(player):
    records = sorted(GOLDEN.glob("*.floppy"))
    assert {floppybox.load(path).name for path in records} == set(floppybox.games.NAMES)
    for path in records:
        position = player.python(
            "import floppybox, json, pathlib\n"
            f"pathlib.Path('/tmp/golden').write_bytes({path.read_bytes()!r})\n"
            "json.dumps(floppybox.load('/tmp/golden').position())"
        )
        position, expected = json.loads(position), json.loads(path.with_suffix(".json").read_text())
        assert position == floppybox.load(path).position(), path.name
        assert {key: position[key] for key in expected} == expected, path.name
