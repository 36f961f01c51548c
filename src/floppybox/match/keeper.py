"""Keeping one game: saved while it lasts, and entered in the tables exactly once at its end."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple

from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.engine.scores import ScoreTable, Standing, Verdict, solved_in
from floppybox.match import progress
from floppybox.match.standing import DAILY, SEAT, was_helped
from floppybox.store.history import Finish
from floppybox.store.journal import Journal
from floppybox.store.saves import finished_path, identity, replay_path
from floppybox.store.scores import Score, qualifies
from floppybox.store.store import Store

NAME_LIMIT = 20
_NO_NAME = "Anonymous"


class Result(NamedTuple):
    standing: Standing
    scores: Sequence[Score] = ()
    kept: bool = True  # false while it could not be written
    wants_name: bool = False
    share: str = ""  # with `streak`, after a daily game
    streak: int = 0


class Keeper:
    """A finished game keeps its journal until it has been entered. Tables and the history know a
    game by its identity, so entering it again after a crash or a failed write does no harm."""

    def __init__(
        self,
        store: Store,
        today: Callable[[], date],
        title: str,
        game: Game[Any],
        journal: Journal | None,
    ) -> None:
        self._store, self._today, self._game, self._journal = store, today, game, journal
        self._title, self._kept = title, True
        if journal and game.over:
            self._enter(journal)

    @property
    def place(self) -> str:
        """The file from which this same game can be opened again."""
        return self._journal.path if self._journal else finished_path(self._game.name)

    def keep(self) -> None:
        """Call it after every change to the game."""
        game, store = self._game, self._store
        if not game.over:
            self._journal = self._journal or store.saves.begin(game)
            self._journal.keep()
        elif self._journal:
            if self._kept:  # it has only just ended
                game.assisted |= was_helped(game, store.ledger.read(game.name))
            self._journal.catch_up()
            self._enter(self._journal)
        else:
            with store.trouble.writing():
                store.saves.write(self.place, game)

    def is_saved(self) -> bool:
        return self._journal is None or self._journal.catch_up()

    def mark_assisted(self) -> None:
        """Help is refused if a restart could bring back a copy that knows nothing of it."""
        game, store = self._game, self._store
        if game.over and self._journal:
            self._enter(self._journal)
        if game.assisted:
            return
        game.assisted = True
        if self.is_saved():
            return
        if store.saves.has(self.place) or identity(game) in store.ledger.unwritten(game.name):
            game.assisted = False
            raise FloppyboxError("help has to be noted in the saved game, which cannot be written")

    def close(self) -> None:
        """A game in which nothing has happened is not worth continuing."""
        game, journal = self._game, self._journal
        if journal and game.over:
            self._enter(journal)
        elif journal and not (game.history or DAILY in game.tags or self._has_copies()):
            journal.discard()
        if self._journal:
            self._journal.close()

    def _has_copies(self) -> bool:
        return identity(self._game) in self._store.ledger.read(self._game.name)

    # The end

    @property
    def _verdict(self) -> Verdict:
        return games.scoring_of(self._game.name).verdict(self._game)

    @property
    def name(self) -> str:
        """The name that a score goes under, until the player gives another."""
        name = self._game.players[0].name or self._store.settings.get("name")
        return name[:NAME_LIMIT] if isinstance(name, str) else ""

    def _enter(self, journal: Journal) -> None:
        game, store, verdict = self._game, self._store, self._verdict
        failures = store.trouble.failures
        if verdict.table and not game.assisted:
            self._post(verdict, verdict.table)
        if verdict.solved:
            self._note_solved(*verdict.solved)
        names = [_called(player) for player in game.players] if game.seats > 1 else []
        winners = [names[seat] for seat in verdict.winners]
        day, today = game.tags.get(DAILY, ""), self._today().isoformat()
        finish = Finish(today, game.assisted, day, self._share(), names, winners, identity(game))
        elsewhere = SEAT in game.tags and game.tags[SEAT] not in map(str, verdict.winners)
        store.history.add(game.name, finish._replace(won_elsewhere=elsewhere))
        self._kept = store.trouble.failures == failures
        with store.trouble.writing():
            store.saves.write(finished_path(game.name), game)
        if self._kept and journal.discard():
            journal.close()
            self._journal = None

    def _note_solved(self, kind: str, number: int) -> None:
        settings, name = self._store.settings, f"{self._game.name}.solved.{kind}"
        settings.reread(name)  # another copy may have added to them
        settings.set(name, sorted(solved_in(settings.get(name)) | {number}))

    def _post(self, verdict: Verdict, table: ScoreTable) -> None:
        game, store, replay = self._game, self._store, replay_path(self._game)
        others = [old for old in store.scores.read(game.name, table) if old.replay != replay]
        if qualifies(table, others, verdict.score):
            name = self.name if "signed" not in game.tags else game.players[0].name
            game.players[0] = Player(name)
            with store.trouble.writing():
                store.saves.write(replay, game)
            today = self._today().isoformat()
            entry = Score(verdict.score, name or _NO_NAME, today, verdict.note, replay)
            store.scores.post(game.name, table, entry)

    def sign(self, name: str) -> None:
        """Put this name to the game's score."""
        game, verdict = self._game, self._verdict
        if verdict.table and self.result().wants_name:
            game.players[0], game.tags["signed"] = Player(name), "yes"
            self._store.settings.set("name", name)
            self._post(verdict, verdict.table)
            self.keep()

    def _share(self) -> str:
        game = self._game
        if DAILY not in game.tags:
            return ""
        tail = " (assisted)" if game.assisted else ""
        return f"Floppybox daily {self._title} {game.tags[DAILY]}: {self._verdict.share}{tail}"

    def result(self) -> Result:
        """What the finished game came to, as the store now has it."""
        game, store, verdict = self._game, self._store, self._verdict
        scores = store.scores.read(game.name, verdict.table) if verdict.table else []
        own = None if game.assisted else replay_path(game)
        place = next((n for n, entry in enumerate(scores) if entry.replay == own), None)
        best = next((entry.score for entry in scores if entry.replay != own), None)
        wants_name = place is not None and "signed" not in game.tags
        share = self._share()
        streak = progress.streak(store, self._today()) if share else 0
        return Result(Standing(verdict, place, best), scores, self._kept, wants_name, share, streak)


def _called(player: Player) -> str:
    if player.level:
        return f"{player.name or 'Computer'} ({player.level})"
    return player.name or _NO_NAME
