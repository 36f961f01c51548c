"""Plays one game between bots. It depends on its seed alone, and not on which process plays it."""

import random
import re
import sys
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from floppybox import games
from floppybox.cli import own_bots
from floppybox.engine.bots import LEVELS
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.record import MOVE_LIMIT, Player
from floppybox.engine.rules import Measure

_SEAT_STRIDE = 1 << 40  # keeps the seeds of one game's seats apart
_MOST_IDLE = 1000  # moves running that change nothing

# It is told of the game as a bot is given the turn, and None once that bot has answered.
Watcher = Callable[[Game[Any] | None], object]


class Played(NamedTuple):
    """A game that reached its end."""

    seed: int
    bots: Sequence[str]  # by seat
    moves: int
    result: Json
    measures: Mapping[str, Measure]


class Failure(NamedTuple):
    """A game that an error cut short."""

    seed: int
    moves: Sequence[str]
    cause: str
    traceback: str = ""
    lost: bool = False  # the moves went down with the process
    bots_fault: bool = True


class Trial(NamedTuple):
    """All that a run of games has in common."""

    game: str
    options: Json
    bots: Sequence[str]  # one for each seat
    first_seed: int
    rotate: bool = False
    move_time: float | None = None
    save_in: Path | None = None

    def _turned(self, seed: int) -> int:
        """Return by how many seats each bot has moved on."""
        return seed - self.first_seed if self.rotate else 0

    def seated(self, seed: int) -> list[str]:
        seats = len(self.bots)
        return [self.bots[(seat - self._turned(seed)) % seats] for seat in range(seats)]

    def deal(self, seed: int) -> Game[Any]:
        game = games.new(self.game, seed=seed, **self.options)
        game.players = [
            Player(name, name if name in LEVELS else None) for name in self.seated(seed)
        ]
        return game

    @property
    def too_slow(self) -> str:
        return f"it took longer than {self.move_time:g} s"

    def play(self, seed: int, watcher: Watcher | None = None) -> Played | Failure:
        game = self.deal(seed)
        try:
            with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the JSON
                cause = self._play_out(game, watcher)
        except (Exception, SystemExit) as error:
            return Failure(seed, game.history, own_bots.fault(error), traceback.format_exc())
        if cause:
            return Failure(seed, game.history, cause)
        if self.save_in:
            try:
                game.save(self.save_in / f"{seed}.floppy")
            except BadFile as error:
                return Failure(seed, game.history, str(error), bots_fault=False)
        measures = dict(game.rules.measures(game.state))
        if self.rotate:
            measures |= self._by_bot(measures, seed)
        return Played(seed, self.seated(seed), len(game.history), game.result(), measures)

    def _by_bot(self, measures: Mapping[str, Measure], seed: int) -> dict[str, Measure]:
        """Return each seat's measures, such as `wins_seat_2`, under the bot that sat there."""
        by_bot = {}
        for name, value in measures.items():
            found = re.fullmatch(r"(.*)_seat_([0-9]+)", name)
            if found:
                bot = (int(found[2]) - 1 - self._turned(seed)) % len(self.bots) + 1
                by_bot[f"{found[1]}_bot_{bot}"] = value
        return by_bot

    def _play_out(self, game: Game[Any], watcher: Watcher | None) -> str:
        """Play a game to its end, or return why it had to be stopped."""
        masks = Chance(f"masks {game.seed}")  # seeds for the copies that the bots are handed
        names = self.seated(game.seed)
        idle = 0
        random.seed(masks.below(1 << 62))  # for a programmer's bot that uses `random`
        players = [self._bot(name, game.seed + n * _SEAT_STRIDE) for n, name in enumerate(names)]
        while not game.over:
            before, seat, mask = game.state, game.seat, masks.below(1 << 62)
            moves = game.moves()
            if names[seat] in LEVELS and len(moves) == 1:
                game.play(moves[0])  # a copy would cost ten times the move
            else:
                seen = game.copy(seed=mask)
                if watcher:
                    watcher(game)
                began = time.perf_counter()
                move = players[seat].choose(seen)
                if self.move_time and time.perf_counter() - began > self.move_time:
                    return self.too_slow
                if watcher:
                    watcher(None)
                game.play(move)
            idle = idle + 1 if game.state == before else 0
            if idle == _MOST_IDLE or len(game.history) == MOVE_LIMIT:
                return "the game is getting nowhere"
        return ""

    def _bot(self, name: str, seed: int) -> Any:
        if name in LEVELS:
            return games.bot(self.game, name, seed=seed)
        try:
            return own_bots.load(name)()
        except (Exception, SystemExit) as error:
            raise FloppyboxError(f"{name} could not be made: {own_bots.fault(error)}") from error
