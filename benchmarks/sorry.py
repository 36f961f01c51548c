"""SORRY!: random play beside its peers, and the time that thought takes."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import floppybox
from benchmarks.measure import Row
from floppybox.engine.thought import drain
from floppybox.games.sorry.bots.coach import review
from floppybox.games.sorry.rules.rules import VARIANTS
from scripts.scratch_install import ROOT, install

TIMES_APOLOGIES = 20
TIMES_COMPILED = 45
HINT_MS = 100
LAPS = 30
LAP_SECONDS = 0.1
SEEDS_A_LAP = 10_000
HINTED_GAMES = 5


def our_game(seed):
    """Like the two below, this plays one random four-player game and counts its draws."""
    game, bot = floppybox.new("sorry", seed=seed), floppybox.bot("sorry", "random", seed=seed)
    while not game.over:
        game.play(bot.choose(game))
    return len(game.history)


def apologies_game(seed):
    """Its rules alone: its `Engine` and `create_player_view` both copy the players at each card."""
    from apologies.game import Game, GameMode, PlayerView
    from apologies.rules import Rules

    choose = random.Random(seed).choice
    game, rules = Game(4), Rules(GameMode.STANDARD)
    rules.start_game(game)
    players, turn, cards = list(game.players.values()), 0, 0
    views = [PlayerView(p, {q.color: q for q in players if q is not p}) for p in players]
    while not game.completed:
        view, card = views[turn % len(views)], game.deck.draw()
        player, move = view.player, choose(rules.construct_legal_moves(view, card))
        if move.actions:
            rules.execute_move(game, player, move)
        game.deck.discard(card)
        turn += not rules.draw_again(card)
        cards += 1
    return cards


def maedn_game(seed):
    """A throw of the die and the move that follows it count as one card."""
    import pyspiel

    choose = random.Random(seed).choice
    state, throws = pyspiel.load_game("maedn", {"players": 4}).new_initial_state(), 0
    while not state.is_terminal():
        throws += state.is_chance_node()
        state.apply_action(choose(state.legal_actions()))
    return throws


def lap(play, seed):
    """Whole games from this seed onwards: how much was played, and in how many seconds."""
    count, began = 0, time.process_time()
    while (seconds := time.process_time() - began) < LAP_SECONDS:
        count += play(seed)
        seed += 1
    return count, seconds


def serve_laps():
    for line in sys.stdin:
        print(*lap(our_game, int(line)), flush=True)


@contextmanager
def compiled_laps():
    """One process cannot load both builds, so another runs the compiled one's laps."""

    def ask(seed):
        print(seed, file=worker.stdin, flush=True)
        return map(float, worker.stdout.readline().split())

    with tempfile.TemporaryDirectory() as folder:
        site = install(Path(folder), HATCH_BUILD_HOOKS_ENABLE="1")
        command = [sys.executable, "-c", "from benchmarks import sorry; sorry.serve_laps()"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        env = os.environ | {"PYTHONPATH": str(site)}
        with subprocess.Popen(command, cwd=ROOT, env=env, **pipes) as worker:
            yield ask


def rates(runners):
    """A second's worth for each. They take turns, so that a busy spell slows them all alike."""
    counts, seconds = Counter(), Counter()
    for number in range(LAPS + 1):
        for name, runner in runners.items():
            count, took = runner(number * SEEDS_A_LAP)
            if number:  # the first lap does the imports
                counts[name] += count
                seconds[name] += took
    return {name: counts[name] / seconds[name] for name in runners}


def against(what, ours, theirs, target):
    return Row(what, ours / theirs, "times", f"at least {target}", ours / theirs >= target)


def missing(what, cure):
    return Row(f"{what} is missing: install {cure}", float("nan"), "")


def speed_rows():
    games = {"floppybox": our_game, "apologies": apologies_game, "pyspiel": maedn_game}
    runners = {module: partial(lap, play) for module, play in games.items() if find_spec(module)}
    with ExitStack() as stack:
        if shutil.which("cc") and find_spec("mypyc"):
            runners["compiled"] = stack.enter_context(compiled_laps())
        speed = rates(runners)
    ours, compiled, baseline = speed["floppybox"], speed.get("compiled"), speed.get("apologies")
    yield Row("Random play, public API", ours, "cards/s")
    if compiled:
        yield Row("Random play, public API, compiled", compiled, "cards/s")
    else:
        yield missing("The compiled build", "a C compiler and the dev extra")
    if baseline:
        yield Row("apologies, bare rules loop", baseline, "cards/s")
        yield against("Floppybox against apologies", ours, baseline, TIMES_APOLOGIES)
        if compiled:
            yield against("Compiled against apologies", compiled, baseline, TIMES_COMPILED)
    else:
        yield missing("apologies", "the bench extra")
    if "pyspiel" in speed:
        yield Row("OpenSpiel maedn (C++), from Python", speed["pyspiel"], "throws/s")
    else:
        yield missing("open_spiel", "the bench extra")


def milliseconds(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - began) * 1000, result


def hint(bot, game):
    move = bot.choose(game)
    bot.explain(game, move)
    return move


def thinking_rows(variant):
    """Only real choices are timed, since a forced move takes no thought."""
    bot, hints, reviews = floppybox.bot("sorry"), [], []
    for seed in range(HINTED_GAMES):
        game = floppybox.new("sorry", seed=seed, variant=variant)
        while not game.over:
            took, move = milliseconds(hint, bot, game)
            if len(game.moves()) > 1:
                hints.append(took)
            game.play(move)
        reviews.append(milliseconds(drain, review(game))[0])
    slow = sorted(hints)[len(hints) * 99 // 100]
    yield Row(f"Hint, {variant}, 99th percentile", slow, "ms", f"under {HINT_MS}", slow < HINT_MS)
    yield Row(f"Coach, a whole {variant} game, slowest", max(reviews), "ms")


def rows() -> Iterator[Row]:
    yield from speed_rows()
    for variant in VARIANTS:
        yield from thinking_rows(variant)
