"""One disk's games in the store: starting, continuing and giving up, and which of them count.

A game counts only if it is played in one unbroken line from its deal. So a save counts only at
the very point where its game was given up, and only once.
"""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from floppybox import games
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.view import GameView
from floppybox.match.keeper import Keeper
from floppybox.match.local import LocalMatch
from floppybox.match.standing import (
    DAILY,
    HELPED,
    OWN_TAGS,
    SEAT,
    TRIED,
    UNDER_WAY,
    daily_seed,
    point,
    slot_of,
    was_helped,
)
from floppybox.store.history import Finish
from floppybox.store.journal import Journal
from floppybox.store.saves import finished_path, identity
from floppybox.store.store import Store


class Waiting(NamedTuple):
    """An autosave."""

    path: str
    slot: str
    day: str  # whose daily game it is
    identity: str
    point: str
    view: GameView[Any]
    restarted: bool = False  # it is given up unasked, so it must replace no other kind of save

    @classmethod
    def of(cls, path: str, game: Game[Any]) -> "Waiting":
        day = game.tags.get(DAILY, "")
        return cls(path, slot_of(game), day, identity(game), point(game), GameView(game, None))

    @property
    def kind(self) -> str:
        return f"daily game of {self.day}" if self.day else self.slot or "game"

    @property
    def given_up_as(self) -> str:
        """Its name among the saved games."""
        how = "restarted" if self.restarted else "given up"
        return self.kind.capitalize() if self.day else f"Last {self.kind} {how}"


class Library:
    def __init__(self, store: Store, name: str, title: str, today: Callable[[], date]) -> None:
        self._store, self._name, self._title, self._today = store, name, title, today
        self._known: dict[str, tuple[int, Waiting]] = {}  # by path, with the file's fingerprint

    # What there is

    def _autosaves(self) -> list[Waiting]:
        """Each is loaded only if it has changed. One that has ended is entered on the way."""
        saves, known, found = self._store.saves, self._known, []
        for path in reversed(saves.unfinished(self._name)):
            if known.get(path, (None,))[0] != saves.fingerprint(path):
                if not (opened := saves.resume(path)):
                    continue
                game, journal = opened
                (self._keeper(game, journal) if game.over else journal).close()
                known[path] = saves.fingerprint(path), Waiting.of(path, game)
            found.append(known[path][1])
        return found[::-1]

    def unfinished(self) -> list[Waiting]:
        """The games that can be continued, the latest first."""
        return [waiting for waiting in self._autosaves() if not waiting.view.over]

    def seems_unfinished(self) -> bool:
        """As `unfinished`, but without loading any game."""
        ended = {path for path, (_, waiting) in self._known.items() if waiting.view.over}
        return bool(set(self._store.saves.unfinished(self._name)) - ended)

    def in_the_way(self, slot: str) -> Waiting | None:
        """The game that a new one in this slot would replace."""
        return next((w for w in self.unfinished() if w.slot == slot and w.view.history), None)

    @property
    def last_finished(self) -> str | None:
        """Its place, for `open`."""
        return path if self._store.saves.has(path := finished_path(self._name)) else None

    def daily_finish(self) -> Finish | None:
        """How today's game ended, if it has."""
        today = self._today().isoformat()
        return next((f for f in self._store.history.read(self._name) if f.daily == today), None)

    # Ways into a game

    def _keeper(self, game: Game[Any], journal: Journal | None) -> Keeper:
        return Keeper(self._store, self._today, self._title, game, journal)

    def open(self, place: str) -> LocalMatch[Any]:
        """An autosave, or the last finished game."""
        saves = self._store.saves
        if place == finished_path(self._name):
            game = saves.load(place, self._name)
            return LocalMatch(game, self._keeper(game, None))
        if not (opened := saves.resume(place)):
            raise FloppyboxError("that game cannot be continued; it may be open somewhere else")
        game, journal = opened
        game.assisted |= not game.over and was_helped(game, self._marks())
        return LocalMatch(game, self._keeper(game, journal))

    def daily(self) -> LocalMatch[Any]:
        """Today's game, continued or begun. Its date's digits are its seed, for everyone."""
        today = self._today()
        dailies = [waiting for waiting in self.unfinished() if waiting.day]
        if begun := next((w for w in dailies if w.day == today.isoformat()), None):
            return self.open(begun.path)
        options_for = games.scoring_of(self._name).daily
        options = options_for(today.toordinal()) if options_for else {}
        game = games.new(self._name, seed=daily_seed(today), **options)
        game.tags[DAILY] = today.isoformat()
        return self.begin(game, *dailies)

    def adopt(self, record: Game[Any], own: bool) -> Game[Any]:
        """A copy to `begin` from. Another's game is assisted, and is nobody's daily game here."""
        game = record.copy()
        game.tags.pop("signed", None)
        known = {*self._marks(), *(waiting.identity for waiting in self._autosaves())}
        if not ((own and "id" in game.tags) or identity(game) in known):
            game.tags = {name: tag for name, tag in game.tags.items() if name not in OWN_TAGS}
            game.assisted = True
        return game

    def same_as(self, game: Game[Any]) -> Waiting | None:
        """The autosave that holds this very game, at this very point."""
        wanted = identity(game), point(game)
        return next((w for w in self.unfinished() if (w.identity, w.point) == wanted), None)

    def begin(self, game: Game[Any], *replacing: Waiting) -> LocalMatch[Any]:
        """Play a new game or an adopted one. Those that it replaces go to the saved games."""
        if "id" in game.tags:
            if same := self.same_as(game):
                return self.open(same.path)
            self._judge_save(game)
        elif not game.history:
            self._judge_deal(game)
        if slot := slot_of(game):
            game.tags["slot"] = slot
        untouched = [w for w in self.unfinished() if w.slot == slot and not w.view.history]
        for old in {waiting.path: waiting for waiting in (*replacing, *untouched)}.values():
            self._give_up(old)
        return LocalMatch(game, self._keeper(game, self._store.saves.begin(game)))

    def enter(self, game: Game[Any], name: str, seat: int | None) -> Keeper:
        """A game that has ended at a table. Under the same `name` it counts only once."""
        game.tags |= {"id": name, SEAT: "" if seat is None else str(seat)}
        return self._keeper(game, None if self._has_ended(game) else self._store.saves.begin(game))

    def save(self, game: Game[Any], title: str) -> None:
        self.note_copy(game)
        self._store.saves.save(game, title)

    def note_copy(self, game: Game[Any]) -> None:
        """A record of a game that is being played here is about to be made."""
        if identity(game) not in self._marks():
            self._store.ledger.note(self._name, {identity(game): UNDER_WAY})

    # Whether a game counts

    def _marks(self) -> dict[str, str]:
        return self._store.ledger.read(self._name)

    def _has_ended(self, game: Game[Any]) -> bool:
        known = identity(game)
        return any(finish.id == known for finish in self._store.history.read(self._name))

    def _judge_deal(self, game: Game[Any]) -> None:
        """A day's deal counts once, by whichever way it is reached."""
        if game.seed != daily_seed(self._today()):
            return
        store, day = self._store, self._today().isoformat()
        tried = {finish.daily for finish in store.history.read(self._name)} | {*self._marks()}
        tried |= {waiting.day for waiting in self._autosaves()}
        again = day in tried or day == store.settings.get(f"{self._name}.daily tried")
        game.assisted |= again
        store.ledger.note(self._name, {day: HELPED if again else TRIED})

    def _judge_save(self, game: Game[Any]) -> None:
        """A save from before there was a ledger has no mark, and is taken at its word."""
        ledger, known, marks = self._store.ledger, identity(game), self._marks()
        mark = marks.get(known)
        copies = [waiting.view for waiting in self._autosaves() if waiting.identity == known]
        ended = self._has_ended(game)
        game.assisted |= bool(copies) or ended or mark not in (None, point(game))
        game.assisted |= was_helped(game, marks)
        if not game.assisted:
            ledger.note(self._name, {known: UNDER_WAY})
        elif ended or (mark in (None, UNDER_WAY, HELPED) and all(c.assisted for c in copies)):
            ledger.note(self._name, {known: HELPED})
        else:  # a copy that still counts lies in the store, so this must not be forgotten
            try:
                ledger.write(self._name, {known: HELPED})
            except BadFile as error:
                raise BadFile(f"Going back in this game has to be noted first. {error}") from None

    def _give_up(self, old: Waiting) -> None:
        """If any of this cannot be written, the game stays where it is."""
        store = self._store
        if not (opened := store.saves.resume(old.path)):
            return
        game, journal = opened
        noted = self._marks()
        helped = game.assisted or was_helped(game, noted)
        marks = {old.day: noted.get(old.day, TRIED)} if old.day else {}
        with store.trouble.writing():
            if game.history or marks or old.identity in noted:
                store.ledger.write(
                    self._name, marks | {old.identity: HELPED if helped else point(game)}
                )
            if game.history:
                store.saves.save(game, old.given_up_as)
            journal.discard()
        journal.close()
