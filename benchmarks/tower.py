"""Times the Tower's dealing, its hints, and the loading of a whole run, in processor time."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import floppybox
from benchmarks.chase import percentile_99, seconds
from benchmarks.measure import Row
from floppybox.engine.thought import drain
from floppybox.games.chase.tower.bots.way_out import way_out
from floppybox.games.chase.tower.rules import floors
from floppybox.games.chase.tower.rules.plans import TOP_FLOOR


def play_out(level: str, seed: int) -> floppybox.Game:
    game = floppybox.new("tower", seed=seed)
    bot = floppybox.bot("tower", level, seed=seed)
    while not game.over:
        game.play(bot.choose(game))
    return game


def hint(game: floppybox.Game) -> None:
    """Work out the slowest kind of hint, from a player that has no plan yet."""
    bot = floppybox.bot("tower", seed=0)
    bot.explain(game, bot.choose(game))


def rows() -> Iterator[Row]:
    deals = [seconds(drain, floors.deal(TOP_FLOOR, seed)) for seed in range(100)]
    yield Row("dealing the top floor, median of 100", 1000 * statistics.median(deals), "ms")
    yield Row("dealing the top floor, slowest of 100", 1000 * max(deals), "ms")

    # The normal player gets into the same fixes as a person.
    games = [play_out("normal", seed) for seed in range(12)]
    states = [step.before for game in games for step in game.steps()][::5]
    rules = games[0].rules
    hints = [seconds(hint, floppybox.new("tower", position=rules.position(s))) for s in states]
    slow = percentile_99(hints)
    yield Row(f"hint, 99th percentile of {len(hints)}", slow, "s", "≤ 1", slow <= 1)
    lost = [game for game in games if game.state.dead]
    slowest = max(seconds(drain, way_out(game)) for game in lost)
    yield Row(f"the way out, slowest of {len(lost)} deaths", slowest, "s")

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tower.floppy")
        play_out("expert", 0).save(path)
        floors._dealt.clear()
        yield Row("loading a whole run", seconds(floppybox.load, path), "s")
