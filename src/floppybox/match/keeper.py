"""Saves one game while it lasts, and enters its result in the tables and the history.

One rule says what is ranked. A game counts the first time that it ends, unless help was taken in
it, or it came from someone else's file or from a replay. A day's result is the first one finished.
"""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple

from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.goals import Goals
from floppybox.engine.names import NAME_LIMIT, tidy_name
from floppybox.engine.record import Player
from floppybox.engine.scores import ScoreTable, Standing, Verdict
from floppybox.engine.solved import Solved, solved_in, with_best
from floppybox.match import daily
from floppybox.match.progress import progress
from floppybox.match.tags import DAILY, PLAYED, PRACTICE, SEAT, SIGNED, TAKEN_OVER, THREE
from floppybox.store.history import Finish
from floppybox.store.journal import Journal
from floppybox.store.saves import finished_path, identity, replay_path, timestamp
from floppybox.store.scores import Score, qualifies
from floppybox.store.store import Store

_NO_NAME = "Anonymous"


class Result(NamedTuple):
    """All that a result page shows of a finished game."""

    standing: Standing
    scores: Sequence[Score] = ()
    kept: bool = True  # false while it could not be written
    wants_name: bool = False
    new_goals: Sequence[str] = ()  # those that this game reached for the first time


def has_result(store: Store, game: Game[Any]) -> bool:
    """Return whether this game has ended before, or is a daily game whose day has a result."""
    known = identity(game)
    day = game.tags.get(DAILY)
    for end in store.history.read(game.name):
        same_kind = (end.medal is not None) == (THREE in game.tags)
        if end.id == known or (end.daily == day and same_kind):
            return True
    return False


class Keeper:
    """Looks after one game's files. `place` is the file from which it can be opened again.

    A finished game keeps its journal until its result is entered. Tables and the history know a
    game by its identity, so entering it again after a crash or a failed write does no harm.
    """

    def __init__(
        self,
        store: Store,
        today: Callable[[], date],
        goals: Goals,
        game: Game[Any],
        file: Journal | str,
    ) -> None:
        """Keep a game by its journal, or by its path if it has been entered already."""
        self._store = store
        self._today = today
        self._goals = goals
        self._new_goals: list[str] = []
        self._game = game
        self._journal = file if isinstance(file, Journal) else None
        self.place = file.path if isinstance(file, Journal) else file
        self._kept = True  # whether the last try to enter the result worked
        self._was_over = game.over
        if self._journal and game.over:
            self._enter(self._journal)

    def keep(self) -> None:
        """Write down a change to the game, and enter its result if it has ended."""
        game = self._game
        if not game.over:
            self._keep_unfinished()
        elif self._journal:
            if not self._was_over and has_result(self._store, game):
                game.tags[PRACTICE] = "yes"
            self._journal.catch_up()
            self._enter(self._journal)
        else:
            with self._store.trouble.writing():
                self._store.saves.keep_finished(self.place, game)
        self._was_over = game.over

    def _keep_unfinished(self) -> None:
        if self._game.history:
            self._game.tags[PLAYED] = timestamp()[: len("YYYYMMDD-HHMM")]
        if self._journal is None:  # the game's end has been taken back
            self._new_goals = []
            if has_result(self._store, self._game):
                self._game.tags[PRACTICE] = "yes"  # as it would be marked after a reload
            self._journal = self._store.saves.begin(self._game)
            self.place = self._journal.path
        self._journal.keep()

    def is_saved(self) -> bool:
        """Return whether the store holds the game as it stands, after one more try to write it."""
        return self._journal is None or self._journal.catch_up()

    def mark_assisted(self) -> None:
        """Note that help is taken. If the saved game cannot be made to say so, refuse the help."""
        game = self._game
        if game.over and self._journal:
            self._enter(self._journal)
        if game.assisted:
            return
        game.assisted = True
        if not self.is_saved() and self._store.saves.has(self.place):
            game.assisted = False
            raise FloppyboxError("help has to be noted in the saved game, which cannot be written")

    def close(self) -> None:
        """Put the game away. One in which nothing has happened is not kept, unless it is daily."""
        game = self._game
        if self._journal and game.over:
            self._enter(self._journal)
        elif self._journal and not game.history and DAILY not in game.tags:
            self._journal.discard()
        if self._journal:
            self._journal.close()

    # The end

    @property
    def _verdict(self) -> Verdict:
        return games.scoring_of(self._game.name).verdict(self._game)

    @property
    def ranked(self) -> bool:
        """Whether the game may enter the tables."""
        return not self._game.assisted and PRACTICE not in self._game.tags

    @property
    def name(self) -> str:
        """The name that a score goes under, until the player gives another."""
        name = self._game.players[0].name or self._store.settings.get("name")
        if not isinstance(name, str):
            return ""
        return tidy_name(name)[:NAME_LIMIT]

    def _enter(self, journal: Journal) -> None:
        """Enter the result. The journal is deleted only once all of that is written."""
        game = self._game
        store = self._store
        verdict = self._verdict
        failures = store.trouble.failures
        reached_before = self._reached_goals()
        if verdict.table and self.ranked:
            self._post(verdict, verdict.table)
        if verdict.solved and TAKEN_OVER not in game.tags:
            self._note_solved(verdict.solved)
        if PRACTICE not in game.tags:
            store.history.add(game.name, self._finish(verdict))
        self._kept = store.trouble.failures == failures
        self._new_goals += [goal for goal in self._reached_goals() if goal not in reached_before]
        finished = finished_path(journal.path)
        with store.trouble.writing():
            store.saves.keep_finished(finished, game)
        if self._kept and journal.discard():
            journal.close()
            self._journal = None
            self.place = finished

    def _reached_goals(self) -> list[str]:
        goals = progress(self._store, self._game.name, self._goals).goals
        return [goal for goal, reached in goals.items() if reached]

    def _finish(self, verdict: Verdict) -> Finish:
        """Describe the game as a line of the history."""
        game = self._game
        players = game.players if game.seats > 1 else []
        names = [_called(player) for player in players]
        own_seat = game.tags.get(SEAT)
        return Finish(
            date=self._today().isoformat(),
            assisted=game.assisted,
            daily=game.tags.get(DAILY, ""),
            share=verdict.share if DAILY in game.tags else "",
            players=names,
            winners=[names[seat] for seat in verdict.winners],
            id=identity(game),
            won_elsewhere=own_seat is not None and own_seat not in map(str, verdict.winners),
            levels=[player.level for player in players],
            winning_seats=verdict.winners,
            puzzle=verdict.puzzle,
            medal=self._daily_medal(verdict),
            late=daily.is_late(game.tags, self._today()),
        )

    def _daily_medal(self, verdict: Verdict) -> str | None:
        if THREE not in self._game.tags:
            return None
        if verdict.medal is None or self._game.assisted:
            return ""
        return verdict.medal.word

    def _note_solved(self, solved: Solved) -> None:
        settings = self._store.settings
        settings.reread(f"{self._game.name}.")  # another running copy may have added to them
        numbers = f"{self._game.name}.solved.{solved.kind}"
        settings.set(numbers, sorted(solved_in(settings.get(numbers)) | {solved.number}))
        if solved.best:
            bests = f"{self._game.name}.best.{solved.kind}"
            settings.set(bests, with_best(settings.get(bests), solved.number, solved.best))

    def _post(self, verdict: Verdict, table: ScoreTable) -> None:
        """Put the score in its table, with its replay, if it wins a place."""
        game = self._game
        store = self._store
        replay = replay_path(game)
        others = [old for old in store.scores.read(game.name, table) if old.replay != replay]
        if not qualifies(table, others, verdict.score):
            return
        if SIGNED not in game.tags:
            game.players[0] = Player(self.name)
        with store.trouble.writing():
            store.saves.write(replay, game)
        name = game.players[0].name or _NO_NAME
        entry = Score(verdict.score, name, self._today().isoformat(), verdict.note, replay)
        store.scores.post(game.name, table, entry)

    def sign(self, name: str) -> None:
        """Put a name to the game's score."""
        verdict = self._verdict
        if verdict.table and self.result().wants_name:
            name = tidy_name(name)
            self._game.players[0] = Player(name)
            self._game.tags[SIGNED] = "yes"
            self._store.settings.set("name", name)
            self._post(verdict, verdict.table)
            self.keep()

    def result(self) -> Result:
        """Return what the finished game came to, as the store now has it."""
        game = self._game
        verdict = self._verdict
        scores = self._store.scores.read(game.name, verdict.table) if verdict.table else []
        own = replay_path(game) if self.ranked else None
        place = next((n for n, entry in enumerate(scores) if entry.replay == own), None)
        best = next((entry.score for entry in scores if entry.replay != own), None)
        wants_name = place is not None and SIGNED not in game.tags
        standing = Standing(verdict, place, best)
        return Result(standing, scores, self._kept, wants_name, self._new_goals)


def _called(player: Player) -> str:
    """Return the name under which a player's wins are counted."""
    if player.level:
        return f"{player.name or 'Computer'} ({player.level})"
    return player.name or _NO_NAME
