import random
from pathlib import Path

import pytest

from floppybox.engine.errors import BadFile
from floppybox.hosts.trm.description import LIMIT, load, parse
from floppybox.hosts.trm.motion import Motion
from tests.hosts.trm.samples import ANSI, trm
from tests.support import ROOT, original

CLEAN = parse(ANSI.encode(), "clean")
LINES = ANSI.splitlines()


def test_the_seven_sequences_come_in_their_order():
    assert (
        *("ANSI", b"\x1b[2J", Motion(b"\x1b[%I%d;%dH"), b"\x1b[K"),
        *(b"\x1b[7m", b"\x1b[0m", b"\x1b[?25l", b"\x1b[?25h"),
    ) == CLEAN


def test_the_authors_file_describes_a_vt52():
    vt52 = load(original("CMAZE.TRM"))
    assert (vt52.name, vt52.clear, vt52.clear_line) == ("VT52", b"\x1bE", b"\x1bK")
    assert vt52.motion.to(2, 40) == b'\x1bY"H'


def test_the_example_in_the_docs_is_the_ansi_file():
    assert ANSI in (ROOT / "docs" / "trm.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("template", "sent"),
    [
        (b"=%+ %+ ", b"=%H"),
        (b"%.%.", b"\x05\x28"),
        (b"%d;%D", b"5;40"),
        (b"%2,%3", b"05,040"),
        (b"%>\x1e\x10%>\x1e\x10", b"\x05\x38"),
        (b"%>\x05\x10%>\x27\x10", b"\x05\x38"),
        (b"%R%d;%d", b"40;5"),
        (b"%r%i%d;%d", b"41;6"),
        (b"%d;%d%I", b"6;41"),
        (b"%+%%+\n%%", b"*2%"),
        (b"%+\xff%+\xff", b"\x04\x27"),
    ],
)
def test_each_code_takes_the_next_coordinate(template, sent):
    assert Motion(template).to(5, 40) == sent


@pytest.mark.parametrize(
    "data",
    [
        ANSI.replace("\n", "\r\n").encode() + b"\x1a" * 90 + b"left over",
        ANSI.replace("\n", "\r").encode(),
        ANSI.rstrip().encode("utf-8-sig"),
        ANSI.encode("utf-16"),
        f"{ANSI}\nNotes, café: 1,26\n".encode("cp1252"),
        f"My terminal\n\n{ANSI}".replace("\n", "\n\n").encode(),
        ANSI.replace(",", " , ").replace('"', "").encode(),
        ANSI.replace(",", ";").replace("\n", ";;\n").encode(),
        ANSI.replace(",", "\t").encode(),
        "\n".join(
            [LINES[0], *('"' + line.replace(",", '","') + '"' for line in LINES[1:])]
        ).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert parse(data, "saved") == CLEAN


def with_line(number, text):
    return "\n".join([*LINES[: number - 1], text, *LINES[number:]])


def with_motion(template):
    return with_line(3, trm("", template).splitlines()[1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("\n".join(LINES[1:]), "line 1: expected a terminal's name"),
        ("\n".join(LINES[:-1]), "ends before the line for cursor on"),
        (with_line(2, "3,27,69"), "line 2, clear screen: the count is 3"),
        (with_line(2, "1,27,69"), "line 2, clear screen: the count is 1"),
        (with_line(2, "x,27"), "line 2, clear screen: .* not 'x'"),
        (with_line(4, "1,256"), "line 4, clear to end of line: .* 0 to 255, not '256'"),
        (with_line(5, "2,,27"), "line 5, highlight on: .* not ''"),
        (with_line(6, "1,\x1b[2J"), r"line 6, highlight off: .*\\x1b"),
        (with_motion(b""), "line 3, cursor motion: expected a code for the row"),
        (with_motion(b"%d%d%d"), "not 3"),
        (with_motion(b"%d%z"), "'%z' is not"),
        (with_motion(b"%d%>a"), "'%>' is not"),
        (with_motion(b"%d%d%"), "'%' is not"),
    ],
)
def test_a_bad_file_is_named_with_the_line_and_the_cause(text, cause):
    with pytest.raises(BadFile, match=f"^MY.TRM: .*{cause}"):
        parse(text.encode(), "MY.TRM")


def test_a_missing_or_huge_file_is_refused():
    with pytest.raises(BadFile, match="cannot be read"):
        load("lost.trm")
    Path("big.trm").write_bytes(ANSI.encode().ljust(LIMIT + 1))
    with pytest.raises(BadFile, match="too large"):
        load("big.trm")


def test_whatever_the_damage_only_bad_file_escapes():
    chance, read = random.Random(3), 0
    scraps = [b"", b",", b"\n", b'"', b"37", b"62", b"43", b"0", b"-1", b"9" * 5000, b"\xff\xfe"]
    for _ in range(4000):
        data = bytearray(ANSI.encode(chance.choice(["utf-8"] * 5 + ["utf-16"])))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.randint(0, 2)] = chance.choice([*scraps, chance.randbytes(1)])
        try:
            terminal = parse(bytes(data), "fuzz")
        except BadFile as error:
            assert str(error).isprintable()
        else:
            read += 1
            assert terminal.motion.to(0, 0) != terminal.motion.to(23, 79)
    assert 100 < read < 3900
