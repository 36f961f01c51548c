"""The docs' examples run, and their links lead somewhere."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import floppybox
from floppybox.store import scores
from scripts import environment_tables
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return page.read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def named(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.mark.slow
@named([page for page in PAGES if blocks(page, "python") and page.name != "server.md"])
def test_the_python_examples_run(page):
    """The client in server.md needs a server, so tests/server/test_playing.py runs that one."""
    done = subprocess.run(
        [sys.executable, "-c", "\n".join(blocks(page, "python"))], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")


@named(PAGES)
def test_each_link_has_its_target(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.slow
def test_the_bot_in_the_docs_beats_a_random_player():
    page = ROOT / "docs" / "api.md"
    Path("careful.py").write_text(next(b for b in blocks(page, "python") if "class Careful" in b))
    command = [sys.executable, "-m", *shlex.split(blocks(page, "sh")[0]), "--json"]

    def score(command):
        return json.loads(subprocess.check_output(command))["measures"]["score"]

    random = [word.replace("careful.py", "random") for word in command]
    assert score(command)["low"] > score(random)["high"]


def test_the_sample_files_in_the_docs_can_be_read():
    record, table = blocks(ROOT / "docs" / "formats.md", "text")
    Path("sample").write_text(record, "utf-8")
    assert floppybox.load("sample").history == ["5", "T"]
    assert scores.parse(table.encode(), "sample")[1][0].score == 275


@pytest.mark.slow
def test_the_tutorials_commands_run_up_to_the_training():
    page = ROOT / "docs" / "learning.md"
    Path("hasty.py").write_text(next(b for b in blocks(page, "python") if "class Hasty" in b))
    lines = "".join(blocks(page, "sh")).splitlines()
    commands = [line for line in lines if line.startswith("floppybox") and "agent" not in line]
    assert len(commands) >= 4
    for command in commands:  # with no terminal and no display, a screen is plain lines
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        run = [sys.executable, "-m", *shlex.split(command)]
        done = subprocess.run(run, input="\n" * 3, capture_output=True, text=True, env=environment)
        assert (done.returncode, done.stderr) == (0, ""), command
        assert "failed" not in done.stdout


def test_the_tables_of_actions_and_observations_are_those_of_the_code():
    assert text_of(environment_tables.PAGE) == environment_tables.text()


@named(PAGES)
def test_each_table_has_one_heading_and_even_rows(page):
    for table in re.findall(r"(?m)(?:^\|.*\n)+", text_of(page)):
        rows = table.splitlines()
        assert re.fullmatch(r"[| :-]+", rows[1]), rows[0]
        assert len({len(re.findall(r"(?<!\\)\|", row)) for row in rows}) == 1, rows[0]
