"""Lists the games and the disks that hold them, and makes or loads a game by its name.

A game is a package with `rules.rules.RULES` (its `Rules` class), `rules.scoring.SCORING`,
`bots.levels.BOTS` (a `Bot` class for each level), `label.LABEL` (what the shelf shows) and
`disk.DISK` (its screens). Each is imported only when it is needed. If an option names a file, the
package's own `prepare(options, position)` reads it and returns the options that the rules get.

Each package directly under this one is a disk, and its own game is the one in the manual. A package
inside a disk's, such as `chase.tower`, is a further game on that disk.
"""

import json
from importlib import import_module
from typing import Any

from floppybox.engine import checks, record
from floppybox.engine.bots import LEVELS, Bot
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, NewerFile, about
from floppybox.engine.files import PathLike, read_bytes
from floppybox.engine.game import Game
from floppybox.engine.record import Record
from floppybox.engine.rules import Rules
from floppybox.engine.scores import Scoring

PACKAGES = {
    "chase": "floppybox.games.chase",
    "tower": "floppybox.games.chase.tower",
    "cmaze": "floppybox.games.cmaze",
    "sorry": "floppybox.games.sorry",
    "peanut": "floppybox.games.peanut",
    "detective": "floppybox.games.peanut.detective",
    "alibi": "floppybox.games.peanut.alibi",
}
NAMES = PACKAGES.keys()


def part(name: str, module: str) -> Any:
    """Import one module of a game, such as `.label`."""
    return import_module(PACKAGES[checks.one_of(name, "the game", NAMES)] + module)


def disk_of(name: str) -> str:
    """Return the name of the disk that holds a game. A disk is named after its manual's game."""
    outer_package = PACKAGES[name].rpartition(".")[0]
    for disk, package in PACKAGES.items():
        if package == outer_package:
            return disk
    return name


def disks() -> list[str]:
    """Return the names of the disks, in the shelf's order."""
    return [name for name in NAMES if disk_of(name) == name]


def added_to(disk: str) -> list[str]:
    """Return the names of the games that a disk holds besides its manual's."""
    return [name for name in NAMES if name != disk and disk_of(name) == disk]


def rules_of(name: str) -> type[Rules[Any]]:
    """Return the class of a game's rules."""
    rules: type[Rules[Any]] = part(name, ".rules.rules").RULES
    return rules


def has_tables(name: str) -> bool:
    """Return whether a game has several seats, and so can be played at an online table."""
    return rules_of(name).for_several


def scoring_of(name: str) -> Scoring:
    """Return how a game is scored."""
    scoring: Scoring = part(name, ".rules.scoring").SCORING
    return scoring


def new(
    name: str, *, seed: int | None = None, position: Json | None = None, **options: Any
) -> Game[Any]:
    """Deal a new game. Give `seed` to fix its luck, and `position` to begin in mid-game.

    Any other argument is one of the game's options. A bad name, option or position raises
    `FloppyboxError`.

    >>> import floppybox
    >>> game = floppybox.new("chase", seed=1, bombs=3)
    >>> game.options["bombs"], game.over
    (3, False)
    >>> game.position() == floppybox.new("chase", seed=1, bombs=3).position()
    True
    """
    if position is not None:
        position = _own_copy(position)
    prepare = getattr(part(name, ""), "prepare", None)
    if prepare:
        options = prepare(options, position)
    return Game(rules_of(name)(options, position), settle_seed(seed), position)


def _own_copy(position: object) -> Json:
    """Copy a position, so that the caller's later changes to it cannot reach the game."""
    try:
        position = json.loads(json.dumps(position))
    except (TypeError, ValueError, RecursionError) as error:
        raise FloppyboxError(f"the position must be plain JSON data: {error}") from None
    return checks.mapping(position, "the position")


def bot(name: str, level: str = "expert", *, seed: int | None = None) -> Bot[Any]:
    """Make a computer player for a game, at the level `random`, `easy`, `normal` or `expert`.

    Give `seed` to make its choices repeat.

    >>> import floppybox
    >>> game = floppybox.new("sorry", seed=1)
    >>> player = floppybox.bot("sorry", "easy", seed=1)
    >>> player.choose(game) in game.moves()
    True
    """
    bot_classes = part(name, ".bots.levels").BOTS
    bot_class = bot_classes[checks.one_of(level, "the level", LEVELS)]
    player: Bot[Any] = bot_class(seed)
    player.plays = name
    return player


def load(path: PathLike) -> Game[Any]:
    """Read a saved game from a file, and return it as it stood after its last move.

    >>> import floppybox, pathlib, tempfile
    >>> game = floppybox.new("chase", seed=1)
    >>> _ = game.play("5")
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "mine.floppy")
    ...     game.save(path)
    ...     floppybox.load(path).history
    ['5']
    """
    text = record.text_of(read_bytes(path, record.SIZE_LIMIT))
    return from_record(record.read(text, path), path)


def from_record(saved: Record, source: object) -> Game[Any]:
    """Rebuild a game by playing a record's moves. `source` names the record in any error."""
    number = 0
    try:
        rules = rules_of(saved.game)
        if saved.rules > rules.version:
            raise NewerFile(
                f"{saved.game} rules version {saved.rules} is from a newer Floppybox; "
                f"this one plays up to {rules.version}"
            )
        game = Game(rules(saved.options, saved.start), saved.seed, saved.start, saved.secret_luck)
        game.players = _seated(saved, game.rules.seats)
        for move in saved.moves:
            number += 1
            game.play(move)
    except FloppyboxError as error:
        where = f"{source}: move {number}" if number else source
        raise about(where, error) from None
    game.assisted = saved.assisted
    game.tags = dict(saved.tags)
    return game


def _seated(saved: Record, seats: int) -> list[record.Player]:
    """Return a record's players, after checking that they fit the game's seats."""
    if len(saved.players) != seats:
        raise FloppyboxError(f"the game has {seats} seats, but {len(saved.players)} players")
    for player in saved.players:
        if player.level is not None:
            checks.one_of(player.level, "a computer's level", LEVELS)
    return saved.players[:]
