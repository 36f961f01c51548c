"""Everything that is kept for the player, over one storage."""

from floppybox.store.history import History
from floppybox.store.ledger import Ledger
from floppybox.store.saves import Rebuild, Saves
from floppybox.store.scores import Scores
from floppybox.store.seats import Seats
from floppybox.store.settings import Settings
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble


class Store:
    def __init__(self, storage: Storage, rebuild: Rebuild) -> None:
        """`rebuild` makes a game from a record; the store itself knows no game."""
        self.storage = storage
        self.trouble = trouble = Trouble(storage)
        self.settings = Settings(storage, trouble)
        self.saves = Saves(storage, trouble, rebuild)
        self.scores = Scores(storage, trouble)
        self.seats = Seats(storage, trouble)
        self.ledger = Ledger(storage, trouble)
        self.history = History(storage, trouble)
