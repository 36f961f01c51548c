"""Gathers everything that is kept for the player, over one storage."""

from floppybox.store.history import History
from floppybox.store.saves import Rebuild, Saves
from floppybox.store.scores import Scores
from floppybox.store.seats import Seats
from floppybox.store.settings import Settings
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble


class Store:
    """The player's settings, saves, scores, seats and history.

    The store knows no game, so it is given `rebuild`, which makes a game from a record.
    """

    def __init__(self, storage: Storage, rebuild: Rebuild) -> None:
        self.storage = storage
        self.trouble = Trouble(storage)
        self.settings = Settings(storage, self.trouble)
        self.saves = Saves(storage, self.trouble, rebuild)
        self.scores = Scores(storage, self.trouble)
        self.seats = Seats(storage, self.trouble)
        self.history = History(storage, self.trouble)
