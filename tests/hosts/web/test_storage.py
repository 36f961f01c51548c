from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from floppybox import BadFile
from floppybox.hosts.web.storage import BrowserStorage
from floppybox.store.storage import MemoryStorage
from tests.hosts.web.fakes import Locker, Reloaded

LIMIT = 10**7
PATHS = ["top", "a/one", "a/two", "a/é:1", "ab/one"]
LONG = bytes(range(256)) * 20
CHANGES = st.tuples(
    st.sampled_from(["write", "append", "append", "delete"]),
    st.sampled_from(PATHS),
    st.binary(max_size=8) | st.just(LONG),
)


def change(storage, how, path, data):
    getattr(storage, how)(path, *[data] * (how != "delete"))


@given(st.lists(CHANGES, max_size=25))
def test_it_keeps_what_plain_storage_keeps_and_leaves_nothing_behind(changes):
    locker, plain = Locker(), MemoryStorage()
    storage = BrowserStorage(locker)
    for each in changes:
        change(storage, *each)
        change(plain, *each)
    storage = BrowserStorage(locker)
    assert [storage.read(path, LIMIT) for path in PATHS] == [plain.read(p, LIMIT) for p in PATHS]
    assert [storage.names(f) for f in ("", "a", "b")] == [plain.names(f) for f in ("", "a", "b")]
    for path in PATHS:
        storage.delete(path)
    assert locker.entries == {}


@pytest.mark.parametrize(
    ("how", "after"), [("write", b"new"), ("append", LONG * 3 + b"new"), ("delete", None)]
)
def test_a_reload_at_any_instant_finds_the_old_file_or_the_new(how, after):
    for changes in count():
        locker = Locker()
        for _ in range(3):
            BrowserStorage(locker).append("f", LONG)
        locker.changes_left = changes
        try:
            change(BrowserStorage(locker), how, "f", b"new")
            break
        except Reloaded:
            storage = BrowserStorage(Locker(locker.entries))
        assert (found := storage.read("f", LIMIT)) in (LONG * 3, after)
        storage.append("f", LONG)
        storage.append("f", b"!")
        assert storage.read("f", LIMIT) == (found or b"") + LONG + b"!"
    assert changes >= 2
    assert BrowserStorage(locker).read("f", LIMIT) == after


def test_the_released_layout_can_be_read():
    entries = {"file:a/b": "17 2\n\xff end", "part:0:a/b": "one ", "part:1:a/b": "two\n"}
    assert BrowserStorage(Locker(entries)).read("a/b", LIMIT) == b"one two\n\xff end"


def test_an_append_costs_the_same_however_long_the_file_is():
    locker = Locker()
    storage = BrowserStorage(locker)
    storage.write("f", LONG * 200)
    storage.append("f", b"a move\n")
    locker.written = 0
    for _ in range(2000):
        storage.append("f", b"a move\n")
    assert locker.written / 2000 < 4096


def test_a_full_store_refuses_and_keeps_the_old_file():
    locker = Locker()
    storage = BrowserStorage(locker)
    storage.write("f", LONG)
    locker.refusal = "It is full."
    for write in storage.write, storage.append:
        with pytest.raises(BadFile, match="It is full"):
            write("f", b"more")
    assert storage.claim("f")
    assert storage.read("f", LIMIT) == LONG


def test_a_file_over_its_limit_is_refused():
    storage = BrowserStorage(Locker())
    storage.write("f", LONG)
    with pytest.raises(BadFile, match="too large"):
        storage.read("f", 100)


def test_a_mangled_entry_is_handed_on_to_be_judged():
    assert BrowserStorage(Locker({"file:f": "junk ☃"})).read("f", LIMIT) == b"junk ?"


@pytest.fixture
def tabs():
    entries = {}
    return entries, BrowserStorage(Locker(entries, "one")), BrowserStorage(Locker(entries, "two"))


def test_only_one_tab_can_claim_a_file(tabs):
    _, one, two = tabs
    assert [one.claim("f"), one.claim("f"), two.claim("f")] == [True, False, False]
    two.release("f")
    assert not two.claim("f")
    one.close()
    assert two.claim("f")


def test_a_tab_taken_for_dead_goes_on_if_no_other_has_played(tabs):
    entries, one, two = tabs
    one.claim("f")
    one.append("f", b"1")
    del entries["claim:f"]
    assert two.claim("f")
    two.release("f")
    one.append("f", b"2")
    assert not two.claim("f")
    assert two.read("f", LIMIT) == b"12"


def test_a_tab_taken_for_dead_never_spoils_what_another_has_played(tabs):
    entries, one, two = tabs
    one.claim("f")
    one.append("f", b"1")
    del entries["claim:f"]
    two.claim("f")
    two.append("f", b"2")
    two.release("f")
    for how in "append", "write", "delete":
        with pytest.raises(BadFile, match="another tab"):
            change(one, how, "f", b"3")
    assert two.read("f", LIMIT) == b"12"
