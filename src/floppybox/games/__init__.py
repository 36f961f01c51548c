"""The list of games, and the ways to make one.

A game is a package with `rules.rules.RULES` (its `Rules` class), `rules.scoring.SCORING`,
`bots.levels.BOTS` (a `Bot` class for each level), `label.LABEL` (what the shelf shows) and
`disk.DISK` (its screens). Each is imported only when it is needed. If an option names a file, the
package's own `prepare(options, position)` reads it and returns the options that the rules get.
"""

import json
from importlib import import_module
from typing import Any

from floppybox.engine import checks, record
from floppybox.engine.bots import LEVELS, Bot
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, NewerFile, about
from floppybox.engine.files import PathLike, decode, read_bytes
from floppybox.engine.game import Game
from floppybox.engine.record import Record
from floppybox.engine.rules import Rules
from floppybox.engine.scores import Scoring

PACKAGES = {
    "chase": "floppybox.games.chase",
    "cmaze": "floppybox.games.cmaze",
    "sorry": "floppybox.games.sorry",
    "peanut": "floppybox.games.peanut",
}
NAMES = PACKAGES.keys()


def part(name: str, module: str) -> Any:
    """One module of one game."""
    return import_module(PACKAGES[checks.one_of(name, "the game", NAMES)] + module)


def rules_of(name: str) -> type[Rules[Any]]:
    rules: type[Rules[Any]] = part(name, ".rules.rules").RULES
    return rules


def has_tables(name: str) -> bool:
    """Whether it is a game for several, which can be played online."""
    return rules_of(name).seats is not Rules.seats


def scoring_of(name: str) -> Scoring:
    scoring: Scoring = part(name, ".rules.scoring").SCORING
    return scoring


def new(
    name: str, *, seed: int | None = None, position: Json | None = None, **options: Any
) -> Game[Any]:
    """Set up a game. Give `position` to begin in mid-game, and `seed` to fix its luck."""
    if position is not None:
        position = _own_copy(position)
    if prepare := getattr(part(name, ""), "prepare", None):
        options = prepare(options, position)
    return Game(rules_of(name)(options, position), settle_seed(seed), position)


def _own_copy(position: object) -> Json:
    try:
        position = json.loads(json.dumps(position))
    except (TypeError, ValueError, RecursionError) as error:
        raise FloppyboxError(f"the position must be plain JSON data: {error}") from None
    return checks.mapping(position, "the position")


def bot(name: str, level: str = "expert", *, seed: int | None = None) -> Bot[Any]:
    """A computer player for a game: `random`, `easy`, `normal` or `expert`."""
    player: Bot[Any] = part(name, ".bots.levels").BOTS[checks.one_of(level, "the level", LEVELS)](
        seed
    )
    player.plays = name
    return player


def load(path: PathLike) -> Game[Any]:
    """The game that a record holds."""
    return from_record(record.read(decode(read_bytes(path, record.SIZE_LIMIT)), path), path)


def from_record(saved: Record, source: object) -> Game[Any]:
    """Play a record's moves. It reads no file: a record holds all that its game needs."""
    number = 0
    try:
        rules = rules_of(saved.game)
        if saved.rules > rules.version:
            raise NewerFile(
                f"{saved.game} rules version {saved.rules} is from a newer Floppybox; "
                f"this one plays up to {rules.version}"
            )
        game = Game(rules(saved.options, saved.start), saved.seed, saved.start)
        game.players = _seated(saved, game.rules.seats)
        for move in saved.moves:
            number += 1
            game.play(move)
    except FloppyboxError as error:
        where = f"{source}: move {number}" if number else source
        raise about(where, error) from None
    game.assisted, game.tags = saved.assisted, dict(saved.tags)
    return game


def _seated(saved: Record, seats: int) -> list[record.Player]:
    if len(saved.players) != seats:
        raise FloppyboxError(f"the game has {seats} seats, but {len(saved.players)} players")
    for player in saved.players:
        if player.level is not None:
            checks.one_of(player.level, "a computer's level", LEVELS)
    return saved.players[:]
