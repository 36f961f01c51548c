"""Describes an autosaved game that can be continued."""

from datetime import datetime
from typing import Any, NamedTuple

from floppybox.engine.game import Game
from floppybox.engine.view import GameView
from floppybox.match.tags import DAILY, ID, PLAYED, slot_of
from floppybox.store.saves import identity


class Unfinished(NamedTuple):
    """An autosave, with as much of its game as a watcher may see."""

    path: str
    slot: str
    identity: str
    moves: tuple[str, ...]
    view: GameView[Any]
    restarted: bool = False  # it is given up unasked, so it must replace no other kind of save

    @classmethod
    def of(cls, path: str, game: Game[Any]) -> "Unfinished":
        return cls(path, slot_of(game), identity(game), tuple(game.history), GameView(game, None))

    @property
    def day(self) -> str:
        """The day whose daily game it is, or an empty string."""
        return self.view.tags.get(DAILY, "")

    @property
    def kind(self) -> str:
        """What to call it in a sentence, such as "game" or "puzzle"."""
        if self.day:
            return f"daily game of {self.day}"
        return self.slot or "game"

    @property
    def played_at(self) -> datetime | None:
        """When its last move was made. An earlier release noted only when a game began."""
        stamp = self.view.tags.get(PLAYED) or self.view.tags.get(ID, "")
        digits = stamp.replace("-", "T")[: len("YYYYMMDDTHHMM")]
        try:
            return datetime.fromisoformat(digits).replace(tzinfo=None)
        except ValueError:
            return None

    @property
    def recency(self) -> tuple[bool, datetime]:
        """A key that sorts the latest played last, and untouched deals first."""
        return bool(self.moves), self.played_at or datetime.min

    @property
    def given_up_as(self) -> str:
        """Its title among the saved games, if another game takes its place."""
        if self.day:
            return self.kind.capitalize()
        how = "restarted" if self.restarted else "given up"
        return f"Last {self.kind} {how}"

    def holds(self, game: Game[Any]) -> bool:
        """Return whether this is the same game, at the same move."""
        return self.identity == identity(game) and self.moves == tuple(game.history)
