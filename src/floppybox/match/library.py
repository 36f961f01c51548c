"""Opens a match for a game that is new, continued or loaded, and gives up the game in its way."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.goals import Goals
from floppybox.match import daily
from floppybox.match.autosaves import Autosaves
from floppybox.match.keeper import Keeper, has_result
from floppybox.match.local import LocalMatch
from floppybox.match.tags import ID, OWN_TAGS, PRACTICE, SIGNED, slot_of
from floppybox.match.unfinished import Unfinished
from floppybox.store.journal import Journal
from floppybox.store.saves import identity
from floppybox.store.store import Store


class Library:
    """The ways into the stored games of one name."""

    def __init__(self, store: Store, name: str, today: Callable[[], date], goals: Goals) -> None:
        self._store = store
        self._name = name
        self._today = today
        self._goals = goals
        self.autosaves = Autosaves(store.saves, name, self._enter_late)

    def _keeper(self, game: Game[Any], file: Journal | str) -> Keeper:
        return Keeper(self._store, self._today, self._goals, game, file)

    def _enter_late(self, game: Game[Any], journal: Journal) -> None:
        self._keeper(game, journal).close()

    @property
    def last_finished(self) -> str | None:
        """The place of the game that ended last, for `open`."""
        return next(iter(self._store.saves.finished(self._name)), None)

    def open(self, place: str) -> LocalMatch[Any]:
        """Open an autosave, or one of the last finished games."""
        saves = self._store.saves
        if place in saves.finished(self._name):
            game = saves.load(place, self._name)
            return LocalMatch(game, self._keeper(game, place))
        opened = saves.resume(place)
        if opened is None:
            raise FloppyboxError("that game cannot be continued; it may be open somewhere else")
        game, journal = opened
        if not game.over and has_result(self._store, game):
            game.tags[PRACTICE] = "yes"
        return LocalMatch(game, self._keeper(game, journal))

    def daily(self, day: date | None = None) -> LocalMatch[Any]:
        """Continue or begin a day's game, by default today's.

        So that they do not pile up, beginning one moves other past days' to the saved games.
        """
        today = self._today()
        day = day or today
        past = []
        for each in self.autosaves.unfinished():
            its_day = daily.day_of(each.view.tags)
            if its_day == day:
                return self.open(each.path)
            if its_day not in (None, today):
                past.append(each)
        return self.begin(daily.deal(self._name, day, today), *past)

    def adopt(self, record: Game[Any]) -> Game[Any]:
        """Copy a loaded game, for `begin`. Another player's game is copied as new and assisted."""
        game = record.copy()
        game.tags.pop(SIGNED, None)
        if not self._is_own(game):
            game.tags = {name: tag for name, tag in game.tags.items() if name not in OWN_TAGS}
            game.assisted = True
        return game

    def _is_own(self, game: Game[Any]) -> bool:
        """Return whether a game is among the player's autosaves, named saves or results."""
        if ID not in game.tags:
            return False
        known = {each.identity for each in self.autosaves.unfinished()}
        known |= {finish.id for finish in self._store.history.read(self._name)}
        for path in self._store.saves.named(self._name).values():
            with suppress(BadFile):  # the list of saved games says what is wrong with it
                known.add(identity(self._store.saves.read(path)))
        return identity(game) in known

    def begin(self, game: Game[Any], *replacing: Unfinished) -> LocalMatch[Any]:
        """Play a new game or an adopted one. Those that it replaces go to the saved games."""
        same = self.autosaves.holding(game) if ID in game.tags else None
        if same:
            return self.open(same.path)
        unfinished = self.autosaves.unfinished()
        untouched = [each for each in unfinished if each.slot == slot_of(game) and not each.moves]
        for old in {each.path: each for each in (*replacing, *untouched)}.values():
            self._give_up(old)
        if has_result(self._store, game):
            game.tags[PRACTICE] = "yes"
        return LocalMatch(game, self._keeper(game, self._store.saves.begin(game)))

    def enter(self, game: Game[Any]) -> Keeper:
        """Enter the result of a game that has ended at an online table."""
        return self._keeper(game, self._store.saves.begin(game))

    def _give_up(self, old: Unfinished) -> None:
        """Move an autosave to the saved games. If that cannot be written, it stays where it is."""
        opened = self._store.saves.resume(old.path)
        if opened is None:
            return
        game, journal = opened
        with self._store.trouble.writing():
            if game.history:
                self._store.saves.save(game, old.given_up_as)
            journal.discard()
        journal.close()
