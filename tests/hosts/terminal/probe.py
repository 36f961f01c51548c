"""The real hosts around a scene that shows what reaches it: `probe.py [UI [TRM]]`."""

import sys
from pathlib import Path

from floppybox.cli import hosting
from floppybox.cli.main import set_encodings
from floppybox.shell.app import App
from floppybox.store.storage import MemoryStorage
from floppybox.ui.grid import REVERSE
from floppybox.ui.input import Action, TypedLine
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune


class Probe(Scene):
    def __init__(self, app):
        self.shell, self.heard, self.line, self.ticks = app.shell, [], None, 0
        self.paints = 0
        app.input._use_key = self.key  # before the shell takes its own keys

    def key(self, name):
        self.heard.append(name)
        match name:
            case "!":
                raise ZeroDivisionError("the probe was told to fail")
            case "q":
                self.shell.done = True
            case "b":
                self.shell.sounds.extend([Tune("A4"), Tune("A4", bell=True)])
            case "s":
                self.shell.sounds.append(Tune("A4"))
            case "c":
                self.shell.host.copy("a result")
            case "e":
                self.line = TypedLine()
            case "t":
                self.heard.append(f"ticks={self.ticks}")
            case "p":
                self.heard = [f"paints={self.paints}."]

    @property
    def editing(self):
        return self.line

    def act(self, action):
        self.heard.append(f"{action.name}{action.value}".replace(" ", ""))

    def tick(self, seconds):
        self.ticks += 1

    def closed(self):
        Path("closed").touch()

    def cells(self, grid):
        self.paints += 1
        grid.put(0, 0, f"Probe {grid.width}x{grid.height} {grid.colours} colours ●─é")
        grid.put(0, 1, "lit", style=REVERSE)
        grid.put(4, 1, f"[{self.line.text if self.line else ''}]", grid.theme.red)
        grid.paragraph(2, " ".join(self.heard))
        grid.hot(0, 10, 20, 5, Action("left"), cells=(20, 5), drag=True, other=Action("right"))

    def picture(self, p, box):
        raise NotImplementedError

    def words(self):
        return ["Probe ●─é.", *self.heard[-1:]]

    def command(self, line):
        self.key(line)


def open_app(host):
    app = App(MemoryStorage(), host)
    app.shell.open(Probe(app))
    return app


if __name__ == "__main__":
    ui, trm = [*sys.argv[1:], "", ""][:2]
    set_encodings()
    hosting.run(ui or None, open_app, trm=Path(trm) if trm else None, nearby_trm="CMAZE.TRM")
