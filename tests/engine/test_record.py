from pathlib import Path

import pytest

import floppybox
from floppybox import games
from floppybox.engine import record
from floppybox.engine.record import Player
from tests.support import mutations, played

FILE = Path("game.floppy")
AWKWARD = 'Zoë 李雷 "a, b"\n\x1b[31m[bold]\u2028\ud800'


def text_of(game):
    return record.write(game.record())


def sealed(data):
    """The same bytes with a checksum that fits, so that damage reaches the rules."""
    lines = [line.strip() for line in data.decode("utf-8", "replace").split("\n") if line.strip()]
    body = "\n".join(lines[:-1])
    return f"{body}\nend {record.checksum(body)}\n".encode()


def test_players_and_marks_come_back_whole():
    game = played("sorry", players=2)
    game.players, game.assisted = [Player(AWKWARD), Player("HAL", "expert")], True
    game.save(FILE)
    assert floppybox.load(FILE).record() == game.record()
    assert "Zoë 李雷" in FILE.read_text("utf-8")
    assert "\x1b" not in FILE.read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
def test_a_record_survives_any_editor(encoding, newline):
    game = played("peanut")
    game.players = [Player("Zoë")]
    FILE.write_bytes(text_of(game).replace("\n", newline).rstrip().encode(encoding))
    assert floppybox.load(FILE).record() == game.record()


def test_a_record_cut_anywhere_is_noticed():
    text = text_of(played("sorry", 8)).rstrip()
    for length in range(len(text)):
        with pytest.raises(floppybox.BadFile, match=r"cut short|not a Floppybox record"):
            record.read(text[:length], "cut")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("record 1", "record 3", "format 3 is from a newer Floppybox"),
        ("rules 1", "rules 7", "chase rules version 7 is from a newer Floppybox"),
        ('"chase"', '"pong"', "pong"),
    ],
)
def test_a_record_from_a_newer_release_is_refused_by_name(old, new, message):
    FILE.write_bytes(sealed(text_of(played("chase", 1)).replace(old, new).encode()))
    with pytest.raises(floppybox.BadFile, match=message):
        floppybox.load(FILE)


def test_a_huge_file_is_refused_unread():
    with FILE.open("wb") as file:
        file.truncate(record.SIZE_LIMIT * 100)
    with pytest.raises(floppybox.BadFile, match="the limit is 32 MB"):
        floppybox.load(FILE)


def test_a_failed_save_leaves_the_old_file(monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    played("sorry", 3).save(FILE)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(floppybox.BadFile, match="no space left"):
        played("sorry", 9).save(FILE)
    assert len(floppybox.load(FILE).history) == 3
    assert list(Path().iterdir()) == [FILE]


@pytest.mark.slow
@pytest.mark.parametrize("name", games.NAMES)
def test_only_bad_file_escapes_from_a_damaged_record(name):
    game = played(name, 4).copy(seed=5)
    if not game.over:
        game.play(game.moves()[0])
    refused = 0
    for data in mutations(text_of(game).encode(), 300):
        for variant in (data, sealed(data)):
            FILE.write_bytes(variant)
            try:
                floppybox.load(FILE).position()
            except floppybox.BadFile as error:
                assert str(error).startswith("game.floppy")
                refused += 1
    assert refused > 400
