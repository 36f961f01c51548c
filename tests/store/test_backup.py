"""A bad backup is refused by its cause, before anything is unpacked from it."""

import io
import random
import struct
import tracemalloc
import zipfile
from contextlib import suppress

import pytest

from floppybox.engine.errors import BadFile, NewerFile
from floppybox.engine.files import MEGABYTE
from floppybox.store import backup
from tests.support import GOLDEN, mutations


def archive(files, title=b"floppybox backup 1\n", method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as packed:
        for path, data in ({"floppybox-backup": title} | files).items():
            entry = zipfile.ZipInfo()
            entry.filename = path  # as it stands, even with a backslash on Windows
            packed.writestr(entry, data, method)
    return stream.getvalue()


def claiming(size, data):
    """With another size in the directory's last entry."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


@pytest.mark.parametrize(
    "path",
    [
        *("../up.txt", "/etc/up.txt", "saves/../../up", "saves/..", "a/b/c", "saves/", "run.sh"),
        *("C:/a.txt", "saves/..\\up", "saves/a:stream", "mazes/nul.DTA", "mazes/a.", "saves/a\0b"),
        *(".floppybox.lock", "autosave/.a.lock", ".ssh/key", "saves/" + "a" * 300),
    ],
)
def test_an_odd_path_is_refused(path):
    with pytest.raises(BadFile, match="not a file that a backup can hold"):
        backup.unpack(archive({path: b"x"}), "b")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a Floppybox backup"),
        (lambda: archive({}, b"holiday"), "not a Floppybox backup"),
        (lambda: archive({"saves/a": b"x"})[:-30], "damaged or cut short"),
        (lambda: b"PK\x03\x04" + bytes(backup.SIZE_LIMIT), "too large"),
        (lambda: b"PK\x03\x04" + b"PK\x01\x02" * 20_001, "too many files"),
        (lambda: claiming(200 * MEGABYTE, archive({"saves/a": b"x"})), "unpacked: too large"),
        (lambda: claiming(9, archive({"saves/a": bytes(20 * MEGABYTE)})), "damaged"),
        (lambda: archive({}, method=zipfile.ZIP_BZIP2), "packed in a way"),
    ],
)
def test_a_bad_backup_is_refused_in_little_memory(make, cause):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(BadFile, match=f"^b: .*{cause}"):
            backup.unpack(data, "b")
        assert tracemalloc.get_traced_memory()[1] < MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_later_release_is_named():
    with pytest.raises(NewerFile, match="format 2"):
        backup.unpack(archive({}, b"floppybox backup 2\n"), "b")


def test_damage_never_loses_or_changes_a_file_unnoticed():
    data, chance = (GOLDEN / "first.backup").read_bytes(), random.Random(1)
    sound = backup.unpack(data, "b")
    flips = (data[:at] + chance.randbytes(1) + data[at + 1 :] for at in range(len(data)))
    for damaged in (*mutations(data, 200), *flips):
        with suppress(BadFile):
            assert backup.unpack(damaged, "b") == sound
