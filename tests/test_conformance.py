"""What holds for every game in the list, and for the example."""

import json
import subprocess
import sys
import zlib
from collections import defaultdict
from itertools import combinations, islice

import pytest

import floppybox
from floppybox import games
from floppybox.engine.bots import LEVELS
from floppybox.engine.thought import drain
from floppybox.engine.view import GameView, state_from
from floppybox.match.referee import Referee
from tests import sealed_bids
from tests.support import EVERY_GAME, GOLDEN, mutations, played

pytestmark = pytest.mark.usefixtures("example")
each_game = pytest.mark.parametrize("name", EVERY_GAME)


def variants():
    """Each game as it comes, and with each other value of an option that is a flag or a choice."""
    for name in EVERY_GAME:
        yield pytest.param(name, {}, id=name)
        for option in games.rules_of(name).declared if name in games.NAMES else ():
            values = {bool: (True, False), str: option.choices}.get(option.kind, ())
            for value in (value for value in values if value != option.default):
                yield pytest.param(name, {option.name: value}, id=f"{name}-{option.name}-{value}")


each_variant = pytest.mark.parametrize(("name", "options"), list(variants()))


def walk(name, seed, limit=120, **options):
    game, bot = floppybox.new(name, seed=seed, **options), floppybox.bot(name, "easy", seed=seed)
    while not game.over and len(game.history) < limit:
        yield game
        game.play(bot.choose(game))
    yield game


@each_game
def test_a_game_has_moves_until_it_is_over_and_each_can_be_played(name):
    for game in walk(name, 2, 40):
        assert bool(game.moves()) != game.over
        for move in game.moves():
            twin = game.copy()
            twin.play(move)
            assert len(twin.history) == len(game.history) + 1


@each_game
def test_a_position_is_json_and_starts_a_game_that_looks_the_same(name):
    for game in walk(name, 3):
        position = json.loads(json.dumps(game.position()))
        twin = floppybox.new(name, position=position, **game.options)
        assert (twin.position(), twin.moves()) == (game.position(), game.moves())
        assert json.loads(json.dumps(game.result())) == game.result()


@each_game
def test_undo_then_the_same_move_gives_the_same_luck(name):
    for game in walk(name, 4):
        if game.history:
            position, move = game.position(), game.history[-1]
            game.undo()
            game.play(move)
            assert game.position() == position
    assert game.assisted


@each_game
@pytest.mark.parametrize("move", [None, 5, "accuse nobody at all"])
def test_a_refused_move_changes_nothing(name, move):
    game = played(name, 3)
    before = game.record(), game.position()
    with pytest.raises(floppybox.IllegalMove):
        game.play(move)
    assert (game.record(), game.position()) == before


@each_game
def test_a_saved_game_goes_on_with_the_same_luck(name):
    game = played(name, 3 if name == "tricks" else 10, level="easy")
    game.save("kept.floppy")
    loaded, bot = floppybox.load("kept.floppy"), floppybox.bot(name, "easy", seed=1)
    while not game.over and len(game.history) < 80:
        move = bot.choose(game)
        game.play(move)
        loaded.play(move)
    assert loaded.record() == game.record()
    assert loaded.position() == game.position()


@each_variant
def test_the_turn_goes_to_every_seat_and_the_position_is_the_movers(name, options):
    movers = set()
    for game in walk(name, 1, 30, **options):
        movers.add(game.seat)
        assert game.position(seat=game.seat) == game.position()
    assert movers == set(range(game.seats))


@each_game
def test_a_seat_that_is_not_there_is_refused(name):
    game = floppybox.new(name, seed=1)
    for seat in (-1, game.seats, True, "0", 0.0):
        with pytest.raises(floppybox.FloppyboxError, match="seat"):
            game.position(seat=seat)


def in_sight_in_sorry(game, seat):
    state, colour = game.state, None if seat is None else game.rules.colours[seat]
    if game.options["variant"] != "points" or colour == state.turn:
        cards = state.hand
    else:
        cards = colour is not None and state.hands[colour]
    return state.board, state.turn, state.discards, cards


def in_sight_in_peanut(game, seat):
    accused = game.history and game.history[-1].startswith("accuse")
    return game.state._replace(thief=None), accused and game.last.before.thief


def in_sight_in_alibi(game, seat):
    state = game.state
    case_ended = game.last and game.last.before.case != state.case
    own = seat is not None and state.friends[seat]
    return state._replace(friends=own), case_ended and game.last.before.friends


# What a seat may see, told apart from `Rules.mask`. Other games hide only the luck to come.
IN_SIGHT = {
    "sorry": in_sight_in_sorry,
    "peanut": in_sight_in_peanut,
    "alibi": in_sight_in_alibi,
    "tricks": lambda game, seat: (game.state.table, seat is not None and game.state.hands[seat]),
}


def given_to(game, seat):
    view = GameView(game, seat)
    position = view.position() if seat is None else game.position(seat=seat)
    seed = None if game.over or game.rules.open_seed else view.seed
    moves = view.history, view.last, list(view.steps())
    return view.state, moves, view.position(), view.result(), position, seed


def leaks_a_move(game):
    """Whether a seat or a watcher can tell two moves apart that the rules mean to hide from it.

    They mean to hide a move if they say that moves are sealed, or if it changes the state in a way
    that the mask hides.
    """
    twins = [game.copy() for _ in game.moves()[:4]]
    for twin, move in zip(twins, game.moves(), strict=False):
        twin.play(move)
    for one, other in combinations([twin for twin in twins if not twin.over], 2):
        for seat in {None, *range(game.seats)} - {game.seat}:
            masked_alike = GameView(one, seat).state == GameView(other, seat).state
            hidden = game.rules.sealed_moves or (masked_alike and one.state != other.state)
            if hidden and given_to(one, seat) != given_to(other, seat):
                return True
    return False


@each_variant
def test_a_move_that_is_hidden_in_the_state_is_hidden_everywhere(name, options):
    if games.has_tables(name):
        assert not any(leaks_a_move(game) for game in walk(name, 7, 40, **options))
    else:
        assert not games.rules_of(name).sealed_moves


def test_a_game_of_sealed_bids_leaks_none():
    game = floppybox.Game(sealed_bids.SealedBids({}), seed=1)
    while not game.over:
        assert not leaks_a_move(game)
        game.play("2")
    assert GameView(game, None).history == ["2"] * 3


@pytest.mark.parametrize("leaky", ["LeaksTheMove", "LeaksInTheState", "LeaksWhatIsShown"])
def test_a_game_that_leaks_a_sealed_bid_is_found_out(leaky):
    assert leaks_a_move(floppybox.Game(getattr(sealed_bids, leaky)({}), seed=1))


@pytest.mark.slow
@each_variant
def test_games_that_differ_only_in_secrets_look_the_same_to_a_seat_or_a_watcher(name, options):
    in_sight = IN_SIGHT.get(name, lambda game, seat: game.state)
    tried = set()  # a viewer, and whether it was to move, for whom hidden state really differed
    for game in islice(walk(name, 5, **options), 8):
        twins = [game.copy(seed=seed) for seed in range(16)]
        viewers = {game.seat, None}  # the others' own hands have been dealt anew
        for move in (None, *game.moves()[:1]):
            for twin in twins if move else ():
                twin.play(move)
            for seat in viewers:
                alike = defaultdict(list)
                for twin in twins:
                    alike[repr(in_sight(twin, seat)) if move else ""].append(twin)
                for first, *others in alike.values():
                    for other in others:
                        assert given_to(other, seat) == given_to(first, seat)
                        if other.state != first.state or name not in IN_SIGHT:
                            tried.add((seat, seat == first.seat))
    assert {seat for seat, _ in tried} == {None, *range(game.seats)}
    assert game.seats == 1 or {(0, True), (0, False)} <= tried


@each_variant
def test_a_seats_position_rebuilds_all_that_it_may_see_at_a_table(name, options):
    for game in walk(name, 6, 150, **options):
        for seat in (None, *range(game.seats)) if game.seats > 1 and not game.over else ():
            view, rules = GameView(game, seat), game.rules
            sent = json.loads(json.dumps(view.position()))
            assert state_from(rules, sent, seat, len(game.history)) == view.state
            if step := view.last:
                assert rules.could_lead(*step[:3], json.loads(json.dumps(step.shown)))


class Cheat:
    """Plays ahead with the game's own secrets, and lets what it finds there settle its move."""

    def choose(self, game):
        return max(game.moves(), key=lambda move: zlib.crc32(self.future(game, move).encode()))

    def future(self, game, move):
        trial = game.copy()
        trial.play(move)
        while not trial.over and len(trial.history) < len(game.history) + 20:
            trial.play(self.towards_luck(trial))
        return f"{move} {trial.position()}"

    def towards_luck(self, game):
        """Chase draws luck for a teleport, and the Tower only when a floor is cleared."""
        if game.name == "tower":
            return floppybox.bot("tower", "easy", seed=1).choose(game)
        return "T" if "T" in game.moves() else game.moves()[0]

    def think(self, game):
        yield
        return self.choose(game)


def peeks(name, choose):
    """Whether the secrets sway a choice, in the first few positions that offer one."""
    for game in islice((game for game in walk(name, 4) if len(game.moves()) > 1), 3):
        before = game.record(), game.position()
        moves = {choose(twin) for twin in (game, game.copy(seed=1), game.copy(seed=2))}
        assert (game.record(), game.position()) == before
        if len(moves) > 1:
            return True
    return False


@each_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_sees_only_the_position_and_changes_nothing(name, level):
    assert not peeks(name, lambda game: floppybox.bot(name, level, seed=9).choose(game))


@each_game
def test_a_bot_that_cheats_is_found_out(name):
    assert peeks(name, Cheat().choose)


@pytest.mark.slow
@each_game
def test_a_referee_gives_a_cheat_nothing_to_find(name, monkeypatch):
    def refereed(game):
        referee = Referee(game.copy())
        referee.whole.history.clear()  # its length seeds the bot's copy, and a twin has none
        drain(referee.think())
        return referee.prepared

    monkeypatch.setattr(games, "bot", lambda name, level, seed: Cheat())
    assert not peeks(name, refereed)


@each_game
@pytest.mark.filterwarnings("ignore:.*skipped the cell")
def test_any_position_is_taken_or_refused_by_name(name):
    refused = 0
    for data in mutations(json.dumps(played(name, 5).position()).encode(), 400):
        try:
            position = json.loads(data)
        except (ValueError, RecursionError):
            continue
        try:
            game = floppybox.new(name, seed=1, position=position)
        except floppybox.FloppyboxError:
            refused += 1
        else:
            assert bool(game.moves()) != game.over
    assert refused > 20


@pytest.mark.parametrize(
    "arguments",
    [
        {"name": "pong"},
        {"name": "chase", "bombs": 6},
        {"name": "chase", "bombs": True},
        {"name": "sorry", "colour": "red"},
        {"name": "peanut", "seed": "7"},
        {"name": "cmaze", "position": [1]},
    ],
)
def test_a_bad_name_option_or_position_is_refused(arguments):
    with pytest.raises(floppybox.FloppyboxError):
        floppybox.new(**arguments)


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*.floppy")), ids=lambda path: path.stem)
def test_a_golden_record_ends_where_it_always_has(path):
    """These files were released. They must never be changed to make this pass."""
    expected = json.loads(path.with_suffix(".json").read_text("utf-8"))
    position = floppybox.load(path).position()
    assert {key: position[key] for key in expected} == expected


@pytest.mark.parametrize("name", games.NAMES)
def test_each_game_has_a_golden_record(name):
    assert floppybox.load(GOLDEN / f"{name}.floppy").name == name


def test_importing_loads_no_toolkit_and_prints_nothing():
    code = "import floppybox, sys; floppybox.new('sorry'); print(*sys.modules, end='', sep=',')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not done.stderr
    assert "\n" not in done.stdout
    assert not {"pygame", "textual", "typer", "rich", "filelock"} & set(done.stdout.split(","))


@each_game
def test_a_position_may_have_keys_from_a_later_release(name):
    position = played(name, 1).position()
    assert floppybox.new(name, position=position | {"later": 1}).position() == position
