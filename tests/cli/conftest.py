import io

import pytest

from floppybox.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("SSH_TTY", "1")  # or Windows and macOS would open a window
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return (stop.value.code, *capsys.readouterr())

    return run
