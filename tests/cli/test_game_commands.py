"""The command line takes all that it knows of a game from the game."""

import json
import re
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from floppybox import games
from floppybox.cli import flags, hosting
from floppybox.cli.main import main
from floppybox.kit.command_line import CommandLine, Listing, Tail
from tests.support import ROOT

SCRIPTS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]


def status_of(start, *arguments):
    with pytest.raises(SystemExit) as stop:
        start(*arguments)
    return stop.value.code


def test_no_module_of_the_command_line_names_a_game():
    for file in Path(flags.__file__).parent.glob("*.py"):
        assert not re.search("|".join(games.NAMES), file.read_text("utf-8"), re.I), file.name


@pytest.mark.parametrize("name", ["chase", "cmaze", "sorry", "peanut"])
def test_each_released_script_opens_its_game(name, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [name, "--help"])
    assert status_of(EntryPoint(name, SCRIPTS[name], "console_scripts").load()) == 0
    assert f"floppybox {name}" in capsys.readouterr().out


def test_only_a_game_that_declares_a_terminal_file_gets_one(monkeypatch):
    asked = []
    monkeypatch.setattr(hosting, "run", lambda *_, **more: asked.append(more))
    commands = ("cmaze --trm a", "chase", "chase --trm a")
    assert [status_of(main, command.split()) for command in commands] == [0, 0, 2]
    assert asked == [{"trm": Path("a"), "nearby_trm": "CMAZE.TRM"}, {"trm": None, "nearby_trm": ""}]


def test_any_game_may_declare_a_tail_and_a_listing(monkeypatch, capsys):
    cards = Listing("cards", "", "Cards", ("card",), lambda: [{"card": 7}])
    own = CommandLine(Tail("N", "", "players"), (cards,))
    monkeypatch.setattr(flags, "command_of", lambda name: own if name == "sorry" else CommandLine())
    assert status_of(main, ["cards", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [{"card": 7}]
    assert status_of(main, ["sorry", "2", "--players", "3"]) == 2
    assert "both 2 and 3" in capsys.readouterr().err
