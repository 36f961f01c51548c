import codecs
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import floppybox
from floppybox import BadFile
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import Maze, cell_at
from tests.support import original

CLEAN = '4,12,$\n5,6,","\n7,8,;\n17,77,é\n0,0,0\n9,39\n-1,1\n1000\n'
PIECES = [(4, 12, "$"), (5, 6, ","), (7, 8, ";"), (17, 77, "é")]
ROWS = [*PIECES, (0, 0, 0), (9, 39, ""), (-1, 1, ""), (1000, "", "")]


def sheet(mark, cell):
    return "".join(mark.join(map(cell, row)) + "\r\n" for row in ROWS).encode()


FORMS = {
    "clean": CLEAN.encode(),
    "CP/M": CLEAN.replace("\n", "\r\n").encode() + b"\x1a" * 40 + b"\xe5junk",
    "CR": CLEAN.replace("\n", "\r").encode(),
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "blank lines": ("\n \n" + CLEAN.replace("\n", "\n\n,,\n")).encode(),
    "title": ("My maze, 1991\n" + CLEAN).encode(),
    "title and column names": ("1991 maze\n\nrow,col,char\n" + CLEAN).encode(),
    "a year for a title": ("1991\n" + CLEAN).encode(),
    "a title with numbers": ("Level 1,2,3\n" + CLEAN).encode(),
    "no final newline": CLEAN.strip().encode(),
    "notes": (CLEAN.strip() + " moves\n2,2,#\nrow,col\n").encode(),
    "spaces": CLEAN.replace("4,12,$", " 4 ,\t12 ,  $ ").replace('","', ' "," ').encode(),
    "several characters": CLEAN.replace("$", "$$$ money").encode(),
    "a later cell": ("4,12,#\n" + CLEAN).encode(),
    "0,0,anything": CLEAN.replace("0,0,0", "0,0,the end, really").encode(),
    "thousands": CLEAN.replace("1000", "1,000").encode(),
    "semicolons": sheet(";", lambda field: '";"' if field == ";" else str(field)),
    "tabs": sheet("\t", str),
    "all quoted": sheet(",", '"{}"'.format),
    "all quoted, with semicolons": sheet(";", '"{}"'.format),
    "one column": "".join('"' + s.replace('"', '""') + '"\n' for s in CLEAN.split()).encode(),
}


def test_an_8_bit_character_is_still_a_wall(tmp_path):
    (path := tmp_path / "old.dta").write_bytes(CLEAN.encode("cp1252"))
    pieces = list(floppybox.new("cmaze", maze=path).rules.maze.pieces())
    assert pieces == [*PIECES[:-1], (17, 77, "\ufffd")]


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_gives_the_same_game(form, tmp_path):
    path = tmp_path / "mine.dta"
    path.write_bytes(FORMS[form])
    game = floppybox.new("cmaze", maze=path)
    assert list(game.rules.maze.pieces()) == PIECES
    assert game.position()["maze"] == CLEAN


def test_the_authors_own_file_loads_unchanged():
    maze, warnings = maze_files.read_file(original("CMAZE.DTA"))
    assert (maze.row, maze.col, maze.drow, maze.dcol, maze.moves) == (9, 39, -1, 1, 1000)
    assert (len(maze.targets), warnings) == (9, ())


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        ("", 1, "row,col,character"),
        ("x,4,$\n" + CLEAN, 1, "row,col,character"),
        ("four,9,$\n" + CLEAN, 1, "row,col,character"),
        ("4 9 $\n" + CLEAN, 1, "row,col,character"),
        ("Dear Lee,\nthank you\nfor the\ngame.\n", 1, "row,col,character"),
        (CLEAN.replace("7,8,;", "7,8,"), 3, "row,col,character"),
        (CLEAN.replace("7,8,;", "7,8,#,9"), 3, "row,col,character"),
        (CLEAN.replace("7,8,;", "7.5,8,#"), 3, "row,col,character"),
        (CLEAN.replace("7,8,;", "9" * 5000 + ",8,#"), 3, "row,col,character"),
        (CLEAN.replace("0,0,0\n", ""), 5, "0,0,0"),
        (CLEAN.replace("9,39", "20,39"), 6, "row 1 to 19"),
        (CLEAN.replace("-1,1", "-2,1"), 7, "-1, 0 or 1"),
        (CLEAN.replace("1000\n", ""), 8, "end of the file"),
        (CLEAN.replace("1000", "1"), 8, "2 to 1,000,000"),
        (CLEAN.replace("1000", "1000001"), 8, "2 to 1,000,000"),
        (CLEAN.replace("1000", "2.000"), 8, "number of moves"),
        (CLEAN.replace("1000", "2,5"), 8, "number of moves"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_error_says_where_it_is_and_what_belongs_there(text, line, expected):
    with pytest.raises(BadFile, match=rf"^mine.dta: line {line}: expected .*{re.escape(expected)}"):
        maze_files.read_data(text.encode(), "mine.dta")


def test_a_cell_beyond_the_maze_only_brings_a_warning(tmp_path):
    path = tmp_path / "wide.dta"
    path.write_text("2,2,#\n18,5,$\n" + CLEAN, encoding="utf-8")
    with pytest.warns(UserWarning, match="wide.dta: line 2: skipped the cell 18,5"):
        game = floppybox.new("cmaze", maze=path)
    assert list(game.rules.maze.pieces()) == [(2, 2, "#"), *PIECES]


def test_many_skipped_cells_make_a_short_list():
    warnings = dta.read("1,1,#\n" * 1005 + CLEAN).warnings
    assert warnings[5:] == ("the maze: skipped 1,000 more out of range",)


def test_the_limits_are_a_megabyte_and_a_million_moves(tmp_path):
    path = tmp_path / "big.dta"
    path.write_bytes(CLEAN.replace("1000", "1000000").encode().ljust(1 << 20, b"n"))
    assert maze_files.read_file(path).maze.moves == 1_000_000
    path.write_bytes(path.read_bytes() + b"n")
    with pytest.raises(BadFile, match=r"big\.dta: too large; the limit is 1 MB"):
        maze_files.read_file(path)


def test_damage_never_raises_anything_but_bad_file():
    luck, outcomes = random.Random(1991), set()
    scraps = [*(bytes([byte]) for byte in b'",;\t\r\n -0.$\0\x1a\x1b\xff'), b"9" * 30, b""]
    for _ in range(2500):
        data = bytearray(luck.choice(list(FORMS.values())))
        for _ in range(luck.randint(1, 4)):
            start = luck.randrange(len(data) + 1)
            data[start : start + luck.randint(0, 3)] = luck.choice([*scraps, luck.randbytes(2)])
        try:
            maze = maze_files.read_data(bytes(data), "fuzz").maze
        except BadFile as error:
            assert str(error).startswith("fuzz: line ") and str(error).isprintable()
            outcomes.add("refused")
        else:
            assert dta.read(dta.write(maze)).maze == maze
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


def mbasic_items(data):
    """What INPUT# yields: items end at a comma or a line end, unless they open with a quote."""
    text = data.decode("ascii").partition("\x1a")[0]
    items = re.findall(r' *(?:"([^"]*)" *|([^,\r]*))(?:,|\r\n)', text)
    return [quoted or bare for quoted, bare in items]


@given(st.characters(exclude_characters="\0\r\n\x1a"))
def test_any_wall_is_written_so_that_it_reads_back(char):
    maze = Maze().painted({cell_at(3, 4): char})
    assert dta.read(dta.write(maze)).maze == maze


def test_an_exported_file_is_one_that_mbasic_can_read():
    cells = {cell_at(2, col): char for col, char in enumerate('$, "é', 2)}
    data = dta.export(replace(Maze().painted(cells), moves=50))
    triples = [item for col, char in enumerate("$, ##", 2) for item in ("2", str(col), char)]
    assert mbasic_items(data) == [*triples, "0", "0", "0", "10", "40", "-1", "1", "50"]
    assert data.endswith(b"50\r\n\x1a")


@pytest.mark.parametrize("first", ["4", "4,12", "four,12,$", "row 4,12,#", "4,twelve,7"])
def test_a_mistyped_first_cell_is_not_taken_for_a_title(first):
    with pytest.raises(BadFile, match="line 1: expected row,col,character"):
        maze_files.read_data(f"{first}\n{CLEAN}".encode(), "my.dta")
