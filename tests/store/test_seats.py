from floppybox import games
from floppybox.store.seats import HeldSeat
from floppybox.store.storage import MemoryStorage
from floppybox.store.store import Store
from tests.support import GOLDEN, mutations

SEAT = HeldSeat(
    "seats/sorry.1.json", "https://example.org/", "BK7M2XQD", "0" * 32, "Zoë", "Bob", 12
)


def holding(data):
    storage = MemoryStorage()
    storage.write(SEAT.path, data)
    return Store(storage, games.from_record)


def test_a_released_seat_still_opens():
    store = holding((GOLDEN / "sorry.seat").read_bytes())
    assert (store.seats.of("sorry"), store.seats.of("chase")) == ([SEAT], [])


def test_a_damaged_seat_is_told_of_and_kept():
    for data in mutations((GOLDEN / "sorry.seat").read_bytes(), 200):
        store = holding(data)
        assert bool(store.seats.of()) != bool(store.trouble.take())
        assert data in store.storage.files.values()


def test_a_seat_from_a_newer_release_is_left_where_it_is():
    store = holding(b'{"format": 2}')
    assert (store.seats.of(), list(store.storage.files)) == ([], [SEAT.path])
