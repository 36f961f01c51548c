"""Chase: the search, a whole game, hints, puzzles and loading. Times are processor time."""

import itertools
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import floppybox
from benchmarks.measure import Row
from floppybox.engine.thought import drain
from floppybox.games.chase.bots import costs
from floppybox.games.chase.bots.levels import Expert
from floppybox.games.chase.bots.search import priced_search
from floppybox.games.chase.bots.way_out import way_out
from floppybox.games.chase.rules import field, puzzles

ROUND_OF_50_ROBOTS = 10


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def percentile_99(values: list[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]


def play_out(game: floppybox.Game, level: str) -> floppybox.Game:
    """As `simulate` plays: the bot gets a re-seeded copy at each move."""
    bot = floppybox.bot("chase", level, seed=0)
    while not game.over:
        game.play(bot.choose(game.copy(seed=0)))
    return game


def advance_lists(man: field.Spot, robots: list[field.Spot]) -> list[field.Spot]:
    """The baseline: the robots' step, one robot at a time."""
    x, y = man
    arrivals = Counter((a + (x > a) - (x < a), b + (y > b) - (y < b)) for a, b in robots)
    return [spot for spot, count in arrivals.items() if count == 1]


def search_rows() -> Iterator[Row]:
    games = (floppybox.new("chase", seed=n, start_round=ROUND_OF_50_ROBOTS) for n in range(100))
    states = [game.state._replace(bombs=3) for game in games]
    searches = [priced_search(state, 1, costs.learned()) for state in states]
    spent = seconds(lambda: [drain(search.run(Expert.widths)) for search in searches])
    rate = sum(search.positions for search in searches) / spent
    yield Row("search from 50 robots, ranking included", rate, "steps/s", "≥ 150,000", rate >= 15e4)
    bits = [(state.man, state.robots, state.holes) for state in states] * 300
    lists = [(state.man_spot, state.robot_spots) for state in states] * 300
    for what, step, cases in (("bitboards", field.advance, bits), ("lists", advance_lists, lists)):
        spent = seconds(list, itertools.starmap(step, cases))
        yield Row(f"bare step of 50 robots, on {what}", len(cases) / spent, "steps/s")


def whole_game_rows() -> Iterator[Row]:
    game = floppybox.new("chase", seed=1, bombs=5)
    spent = seconds(play_out, game, "expert")
    won = game.result()["won"]
    yield Row("the expert plays all 200 rounds", spent, "s", "≤ 30", won and spent <= 30)
    with tempfile.TemporaryDirectory() as folder:
        game.save(path := Path(folder, "chase.floppy"))
        spent = seconds(floppybox.load, path)
    yield Row("loading that game", spent, "s", "≤ 1", won and spent <= 1)


def hint(game: floppybox.Game, pauses: list[float]) -> None:
    """The slowest kind: from a bot that has no plan yet."""
    bot, seen = floppybox.bot("chase", seed=0), game.copy(seed=0)
    last = time.process_time()
    for _ in bot.think(seen):
        pauses.append((now := time.process_time()) - last)
        last = now
    bot.explain(seen, bot.choose(seen))


def coach_rows() -> Iterator[Row]:
    """On the games of the easy player, who gets into the same fixes as a beginner."""
    games = [play_out(floppybox.new("chase", seed=n, bombs=1 + n % 5), "easy") for n in range(20)]
    hints, pauses = [], []
    for game in games:
        for count in range(0, len(game.history), 45):
            (earlier := game.copy()).rewind(count)
            hints.append(seconds(hint, earlier, pauses))
    slow = percentile_99(hints)
    yield Row(f"hint, 99th percentile of {len(hints)}", slow, "s", "≤ 1", slow <= 1)
    yield Row("thinking between pauses, 99th percentile", 1000 * percentile_99(pauses), "ms")
    slowest = max(seconds(drain, way_out(game)) for game in games[:10])
    yield Row("the last way out, slowest of 10 deaths", slowest, "s")


def rows() -> Iterator[Row]:
    yield from search_rows()
    yield from whole_game_rows()
    yield from coach_rows()
    slow = percentile_99([seconds(puzzles.puzzle, "fiendish", seed) for seed in range(100)])
    yield Row("composing a fiendish puzzle, 99th percentile", 1000 * slow, "ms")
