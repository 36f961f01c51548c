"""SORRY!: random play beside two other engines, and how long a hint and the coach take."""

import random
import time
from collections.abc import Iterator
from importlib.util import find_spec

import floppybox
from benchmarks.measure import Row
from floppybox.engine.thought import drain
from floppybox.games.sorry.bots.coach import review
from floppybox.games.sorry.rules.rules import VARIANTS

TIMES_APOLOGIES = 20
TIMES_COMPILED = 45
TIMES_CONNECT_FOUR = 2
HINT_MS = 100
LAPS = 6
LAP_SECONDS = 0.5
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


def rates(engines):
    """Cards a second. The engines take turns, so that a busy spell slows them all alike."""
    cards, seconds, seed = dict.fromkeys(engines, 0), dict.fromkeys(engines, 0.0), 0
    for play in engines:
        play(seed)  # imports are not timed
    for _ in range(LAPS):
        for play in engines:
            began = time.process_time()
            while time.process_time() - began < LAP_SECONDS:
                seed += 1
                cards[play] += play(seed)
            seconds[play] += time.process_time() - began
    return {play: cards[play] / seconds[play] for play in engines}


def speed_rows():
    peers = {"apologies": apologies_game, "pyspiel": maedn_game}
    speed = rates([our_game, *(play for module, play in peers.items() if find_spec(module))])
    yield Row("Random play, public API", speed[our_game], "cards/s")
    if apologies_game in speed:
        times = speed[our_game] / speed[apologies_game]
        yield Row("apologies, bare rules loop", speed[apologies_game], "cards/s")
        target = f"at least {TIMES_APOLOGIES}"
        yield Row("Floppybox against apologies", times, "times", target, times >= TIMES_APOLOGIES)
    else:
        yield Row("apologies is missing: install the bench extra", float("nan"), "cards/s")
    if maedn_game in speed:
        yield Row("OpenSpiel maedn (C++), from Python", speed[maedn_game], "throws/s")
    else:
        yield Row("open_spiel is missing: install the bench extra", float("nan"), "throws/s")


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
