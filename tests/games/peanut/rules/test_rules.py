import pytest

import floppybox
from floppybox import IllegalMove
from floppybox.games.peanut.rules import answers
from floppybox.games.peanut.rules.suspects import BY_NAME, NAMES
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS

QUIET = 1  # a seed with no raid after the first guess


def case(seed=QUIET, easy=False, **position):
    """A case against Clio, who has round blue eyes."""
    position = {"thief": "Clio", "prompt": "eyes", **position}
    return floppybox.new("peanut", seed=seed, position=position, easy=easy)


def seen(game, *keys):
    return tuple(game.position()[key] for key in keys)


def test_a_game_opens_in_round_1_with_100_time_points():
    game = floppybox.new("peanut", seed=3)
    assert seen(game, "round", "time", "offset", "money", "facts") == (1, 100, 10, 0, {})
    assert not game.assisted


@pytest.mark.slow
@pytest.mark.parametrize(
    ("round_", "offset", "top", "chances"),
    [
        (1, 10, 20000, 10),
        (2, 15, 25000, 7),
        (3, 20, 30000, 5),
        (4, 25, 35000, 4),
        (5, 50, 60000, 2),
    ],
)
def test_the_manuals_chart(round_, offset, top, chances):
    rewards, wrong_guesses = [], []
    for seed in range(120):
        game = case(seed, round=round_)
        rewards.append(game.position()["reward"])
        while game.position()["prompt"]:
            game.play("xyzzy")
        wrong_guesses.append(len(game.history))
    assert game.position()["offset"] == offset
    assert max(wrong_guesses) == chances
    assert 10 <= min(rewards) < top * 0.1
    assert top * 0.9 < max(rewards) <= top


def test_a_match_is_free_and_goes_on_file():
    game = case()
    game.play("Blue eyes!")
    assert seen(game, "time", "facts", "misses") == (100, {"eyes": "blue"}, {})
    assert game.history == ["blue"]


@pytest.mark.parametrize(
    ("typed", "noted"),
    [("brown", "brown"), ("blue and narrow", "narrow, blue"), ("not blue", "not blue")],
)
def test_a_miss_is_charged_and_filed(typed, noted):
    game = case(round=2)
    game.play(typed)
    assert seen(game, "time", "facts", "misses") == (85, {}, {"eyes": [noted]})


@pytest.mark.parametrize("typed", ["", "  ", "?!", "Help!", "bank"])
def test_an_empty_line_and_the_bank_book_change_nothing(typed):
    game, twin = case(), case()
    game.play(typed)
    assert game.position() == twin.position()
    game.play("brown")
    twin.play("brown")
    assert game.position() == twin.position()


def test_the_mug_file_opens_once_a_case():
    game = case()
    before = game.position()
    game.play("MUG")
    assert game.position() == {**before, "mug_used": True}
    assert "mug" not in game.moves()
    game.play("mug")
    game.play("accuse Tex")
    assert seen(game, "mug_used") == (False,)


def test_a_prompt_is_any_unmatched_category_and_may_come_twice_running():
    prompts = set()
    for seed in range(120):
        game = case(seed, facts={"hair": "blond"})
        game.play("brown")
        prompts.add(game.position()["prompt"])
    assert prompts == set(CATEGORIES) - {"hair"}


def test_the_hint_lists_some_answers_never_all_whoever_the_thief_is():
    for seed in range(30):
        games = [floppybox.new("peanut", seed=seed, position={"thief": name}) for name in NAMES]
        prompt, hint = seen(games[0], "prompt", "hint")
        assert set() < set(hint) < set(TRAITS[prompt])
        assert all(game.position() == games[0].position() for game in games)


def test_the_thief_raids_after_one_guess_in_twelve_for_5_to_20_points():
    stolen = []
    for seed in range(2400):
        game = case(seed)
        game.play("blue")
        stolen.append(100 - game.state.time)
    assert set(stolen) == {0, *range(5, 21)}
    assert 160 < sum(map(bool, stolen)) < 240


def test_at_time_0_a_name_is_due_and_all_but_restart_still_work():
    game = case(round=5, time=30)
    game.play("brown")
    assert seen(game, "time", "prompt", "hint") == (0, None, [])
    assert game.moves() == [*(f"accuse {name}" for name in NAMES), "mug", "bank"]
    for refused in ("blue", "restart", "accuse Nobody", "accuse"):
        with pytest.raises(IllegalMove):
            game.play(refused)
    for line in ("mug", "bank", "", "clio"):
        game.play(line)
    assert game.history[-1] == "accuse Clio"


def test_with_all_eleven_matched_a_name_is_due():
    game = case()
    while prompt := game.position()["prompt"]:
        game.play(BY_NAME["Clio"].looks[prompt][0])
    assert len(game.history) == 11
    assert game.position()["time"] > 0


@pytest.mark.parametrize(
    ("name", "money", "bank"),
    [("Clio", 700, {"Clio": {"captures": 1, "paid": 700}}), ("Tex", 0, {})],
)
def test_only_a_capture_is_paid_and_either_way_the_next_case_is_a_round_on(name, money, bank):
    game = case(reward=700, time=40, facts={"hair": "blond"})
    game.play(f"accuse {name}")
    assert seen(game, "round", "time", "facts", "money", "bank") == (2, 100, {}, money, bank)


def test_round_5_repeats():
    game = case(round=5)
    game.play("accuse Tex")
    assert seen(game, "round", "offset") == (5, 50)


def test_restart_goes_on_with_the_same_case_as_round_1():
    game = case(round=5, time=50, reward=59000, facts={"hair": "blond"}, mug_used=True)
    before = game.position()
    game.play("restart")
    reward = game.position()["reward"]
    assert reward <= 20000
    assert game.position() == {**before, "round": 1, "offset": 10, "reward": reward}
    game.play("accuse Clio")
    assert seen(game, "round", "money") == (2, reward)


@pytest.mark.parametrize(("typed", "why"), [("restart", "only in round 5"), ("exit", "screen")])
def test_what_is_no_move_says_why(typed, why):
    game = case(round=4)
    with pytest.raises(IllegalMove, match=why):
        game.play(typed)
    assert game.history == []


@pytest.mark.parametrize(("reward", "over"), [(999, False), (1000, True)])
def test_the_game_ends_at_200000(reward, over):
    game = case(money=199_000, reward=reward)
    game.play("accuse Clio")
    assert (game.over, not game.moves(), game.result()["cases"]) == (over, over, 1)


def test_nothing_is_legal_after_the_fortune():
    with pytest.raises(IllegalMove, match="over"):
        case(money=200_000).play("")


def test_in_easy_mode_an_unknown_word_costs_nothing_but_a_wrong_one_does():
    game = case(easy=True)
    before = game.position()
    game.play("xyzzy")
    assert game.position() == before
    game.play("brown")
    assert seen(game, "time") == (90,)


def test_a_record_replays_the_same_when_the_vocabulary_grows(tmp_path, monkeypatch):
    game = case()
    for line in ("cerulean", "", "dark"):
        game.play(line)
    game.save(tmp_path / "old.floppy")
    monkeypatch.setattr(answers, "understand", lambda category, text: TRAITS[category][:1])
    assert floppybox.load(tmp_path / "old.floppy").state == game.state


def test_measures_count_catches_by_round():
    game = case(round=4)
    game.play("accuse Clio")
    game.play(f"accuse {next(name for name in NAMES if name != game.state.thief)}")
    assert game.rules.measures(game.state) == {
        "cases": 2,
        "caught in rounds 1 to 4": (1, 1),
        "caught in round 5": (0, 1),
    }
