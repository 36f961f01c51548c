"""A player at one data folder, with no screen."""

from datetime import date

import floppybox
from floppybox import games
from floppybox.engine.errors import BadFile
from floppybox.engine.goals import Goals
from floppybox.match.library import Library
from floppybox.match.tags import slot_of
from floppybox.store.saves import replay_path
from floppybox.store.storage import MemoryStorage
from floppybox.store.store import Store


class Failing(MemoryStorage):
    """Writing and deleting fail for paths that begin with `failing`."""

    failing = ()

    def delete(self, path):
        if path.startswith(self.failing):
            raise BadFile(f"{path}: cannot be written: no space left on device")
        super().delete(path)


class Evening:
    def __init__(self, name="chase"):
        self.name, self.storage, self.today = name, Failing(), date(2026, 3, 14)
        self.seeds_by_replay = {}
        self.restart()

    def restart(self):
        """As after a kill: nothing is closed."""
        self.storage.claims.clear()
        self.store = Store(self.storage, games.from_record)
        self.library = Library(self.store, self.name, lambda: self.today, Goals())
        self.match = None

    def leave(self):
        if self.match:
            self.match.close()
        self.match = None

    def _begin(self, game):
        self.leave()
        old = self.library.autosaves.in_slot(slot_of(game))
        self.match = self.library.begin(game, *filter(None, [old]))
        return self.match

    def new(self, seed, **options):
        return self._begin(floppybox.new(self.name, seed=seed, **options))

    def daily(self):
        self.leave()
        self.match = self.library.daily()
        return self.match

    def open(self, place):
        self.leave()
        self.match = self.library.open(place)
        return self.match

    def play_on(self, record):
        self.leave()
        return self._begin(self.library.adopt(record))

    def save(self, title):
        self.store.saves.save(self.match.whole, title)

    def load(self, title):
        return self.store.saves.load(self.store.saves.named(self.name)[title], self.name)

    def move(self):
        """Chase: play well until there is a score, and then die."""
        game = self.match.whole
        self.seeds_by_replay[replay_path(game)] = game.seed
        easy = floppybox.bot("chase", "easy", seed=1)
        scored = game.result()["score"] and len(game.history) > 3
        self.match.play("L" if scored else easy.choose(game))

    def finish(self):
        while not self.match.whole.over:
            self.move()
        return self.match.keeper.result()

    def ranked(self):
        """The seed of each score."""
        tables = self.store.scores.tables(
            self.name, games.part(self.name, ".label").LABEL.goals.tables
        )
        entries = [entry for _, scores in tables for entry in scores]
        return sorted(self.seeds_by_replay[entry.replay] for entry in entries)
