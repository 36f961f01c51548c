"""Lists one game's autosaves."""

from collections.abc import Callable
from typing import Any

from floppybox.engine.game import Game
from floppybox.match.unfinished import Unfinished
from floppybox.store.journal import Journal
from floppybox.store.saves import Saves


class Autosaves:
    """The unfinished games of one name. A file is played through again only when it has changed.

    An autosave may hold a game that ended just before a crash. That is handed to `enter`.
    """

    def __init__(
        self, saves: Saves, name: str, enter: Callable[[Game[Any], Journal], object]
    ) -> None:
        self._saves = saves
        self._name = name
        self._enter = enter
        self._known: dict[str, tuple[int, Unfinished]] = {}  # by path, with the file's fingerprint

    def unfinished(self) -> list[Unfinished]:
        """List the games that can be continued: the latest played first, untouched deals last."""
        oldest_first = reversed(self._saves.unfinished(self._name))  # results are entered in order
        found = [self._read(path) for path in oldest_first]
        going = [each for each in reversed(found) if each and not each.view.over]
        return sorted(going, key=lambda game: game.recency, reverse=True)

    def seems_unfinished(self) -> bool:
        """Return whether there is a game to continue, without playing any through."""
        ended = {path for path, (_, each) in self._known.items() if each.view.over}
        return any(path not in ended for path in self._saves.unfinished(self._name))

    def in_slot(self, slot: str) -> Unfinished | None:
        """Return the game under way that a new one in this slot would replace."""
        return next((each for each in self.unfinished() if each.slot == slot and each.moves), None)

    def holding(self, game: Game[Any]) -> Unfinished | None:
        """Return the autosave of this very game, if it stands at the same move."""
        return next((each for each in self.unfinished() if each.holds(game)), None)

    def _read(self, path: str) -> Unfinished | None:
        if path in self._known and self._known[path][0] == self._saves.fingerprint(path):
            return self._known[path][1]
        opened = self._saves.resume(path)
        if opened is None:
            return None
        game, journal = opened
        if game.over:
            self._enter(game, journal)
        else:
            journal.close()
        self._known[path] = self._saves.fingerprint(path), Unfinished.of(path, game)
        return self._known[path][1]
