"""Plays with a controller and nothing else."""

import random
from collections import deque

from floppybox.shell.input import focus
from floppybox.shell.input.controller import Mode
from floppybox.shell.input.stick import DPAD
from tests.driver import Driver


class Sofa(Driver):
    def __init__(self, *args, **more):
        super().__init__(*args, **more)
        self.controller = self.app.controller
        self.app.shell.by_controller = True

    def press(self, *names):
        """Press each button in turn. `up+left` is two at once."""
        self.draw()
        for name in names:
            self.look()
            if self.app.dirty and name not in DPAD:
                self.draw()
            for down in True, False:
                for part in name.split("+"):
                    self.controller.button(part, down)
        self.draw()
        return self

    def routes(self):
        """Return each stop that the D-pad alone reaches from the ring, with the presses to it."""
        self.draw()
        stops, start = self.controller._stops, self.controller.ring
        found, waiting = [(start, [])], deque([(start, [])])
        while waiting:
            stop, presses = waiting.popleft()
            for name, way in DPAD.items():
                step = focus.neighbour(stops, stop, way), [*presses, name]
                if all(step[0] is not known for known, _ in found):
                    found.append(step)
                    waiting.append(step)
        return found

    def pick(self, label):
        """Bring the ring or a page's focus to a label, and press A."""
        if self.controller.mode is Mode.PAGE:
            for _ in self.app.top.controls:
                if self.app.top.view.focus.label == label:
                    return self.press("a")
                self.press("rt")
            raise AssertionError(f"no {label!r} in:\n{self.text()}")
        if self.controller.mode is Mode.STEER:
            self.press("x")
        routes = {stop.label: presses for stop, presses in self.routes()}
        assert label in routes, list(routes)
        return self.press(*routes[label], "a")

    def spell(self, text):
        self.press("x")
        for letter in text.upper():
            self.pick("Space" if letter == " " else letter)
        return self.press("start")


def play_to_the_result(sofa, seed=0, most=1000):
    """Choose at random among all that a controller can reach, until the result shows."""
    luck = random.Random(seed)
    stage = sofa.stage
    for _ in range(most):
        if stage.ended:
            return
        assert stage in sofa.app.shell.stack, sofa.text()
        sofa.draw()
        if sofa.controller.mode is Mode.STEER:
            sofa.press(luck.choice([*DPAD, "up+left", "down+right", "a", "x"]))
        elif sofa.controller.mode is Mode.PAGE:
            sofa.press(*["rt"] * luck.randrange(3), "a")
        elif sofa.controller.ring:
            routes = [presses for stop, presses in sofa.routes() if stop.action.name != "shell"]
            sofa.press(*luck.choice(routes), "a")
        else:
            sofa.press("a")
        sofa.wait(2, step=0.25)
    raise AssertionError(f"no result after {most} choices:\n{sofa.text()}")
