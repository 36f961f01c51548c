"""The docs' examples run, and their links lead somewhere."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import floppybox
from floppybox.store import scores
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return page.read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def named(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@named([page for page in PAGES if blocks(page, "python")])
def test_the_python_examples_run(page):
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
