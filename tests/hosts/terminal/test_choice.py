"""Which host opens when none is named."""

import importlib
import os
from pathlib import Path

import pytest

from floppybox.cli import hosting
from floppybox.engine.errors import FloppyboxError
from floppybox.hosts.terminal import abilities
from floppybox.hosts.terminal import host as terminal_host
from floppybox.hosts.window import NoDisplay
from tests.hosts.terminal.pseudo import PROBE, Pseudo
from tests.hosts.trm.samples import ANSI
from tests.support import posix_only


@pytest.fixture
def chosen(monkeypatch):
    def choose(ui=None, *, tty=True, opens=True, env=None, **more):
        ran = []

        def run(name):
            if name == "window" and not opens:
                raise NoDisplay("no display")
            ran.append(name)

        for name in ("window", "terminal", "lines", "trm"):
            module = importlib.import_module(f"floppybox.hosts.{name}.host")
            monkeypatch.setattr(module, "run", lambda *_, name=name: run(name))
        monkeypatch.setattr(os, "environ", {"TERM": "xterm", "SSH_TTY": "1"} | (env or {}))
        monkeypatch.setattr(abilities, "is_tty", lambda: tty)
        monkeypatch.setattr(abilities, "_description", lambda: None)
        hosting.run(ui, None, **more)
        return " ".join(ran)

    return choose


@posix_only
def test_a_window_then_the_terminal_then_lines(chosen):
    assert chosen(env={"DISPLAY": ":0"}) == "window"
    assert chosen(env={"WAYLAND_DISPLAY": "w"}, tty=False) == "window"
    assert chosen(env={"DISPLAY": ":0"}, opens=False) == "terminal"
    assert chosen() == "terminal"
    assert chosen(env={"TERM": "xterm-ghostty"}) == "terminal"
    assert chosen(env={"TERM": "dumb"}) == "lines"
    assert chosen(tty=False) == "lines"


def test_a_named_host_is_obeyed(chosen):
    assert chosen("lines", env={"DISPLAY": ":0"}) == "lines"
    assert chosen("terminal", env={"DISPLAY": ":0", "TERM": "dumb"}) == "terminal"
    with pytest.raises(NoDisplay):
        chosen("window", opens=False)


@posix_only
def test_a_trm_file_is_for_when_it_is_named_or_the_terminal_is_unknown(chosen):
    dumb = {"TERM": "dumb", "DISPLAY": ":0"}
    assert chosen(trm=Path("a"), env={"DISPLAY": ":0"}) == "trm"
    assert chosen("terminal", trm=Path("a")) == "trm"
    assert chosen(nearby_trm="CMAZE.TRM", env=dumb) == "window"
    Path("Cmaze.trm").touch()
    assert chosen(nearby_trm="CMAZE.TRM", env=dumb) == "trm"
    assert chosen(nearby_trm="CMAZE.TRM") == "terminal"
    assert chosen(env=dumb) == "window"
    assert chosen("lines", nearby_trm="CMAZE.TRM", env=dumb) == "lines"
    assert chosen(nearby_trm="CMAZE.TRM", env={"TERM": "dumb"}, tty=False) == "lines"


def test_the_terminal_host_refuses_a_pipe(monkeypatch):
    monkeypatch.setattr(abilities, "is_tty", lambda: False)
    with pytest.raises(FloppyboxError, match="--ui lines"):
        terminal_host.run(None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("term", "sign"),
    [
        *[(term, "0 colours *-e") for term in (None, "dumb", "kaypro-ii-of-my-own")],
        ("xterm", "16 colours ●─é"),
        ("vt52", "Type help"),
    ],
)
def test_the_systems_own_descriptions_decide(term, sign):
    Path("CMAZE.TRM").write_text(ANSI)
    with Pseudo(*PROBE, TERM=term) as terminal:
        terminal.see(sign)
