"""Opens game controllers as they are plugged in, and passes on their buttons and sticks."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller as sdl

from floppybox.shell.app import App

EVENTS = (
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
)

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_FULL_TILT = 32767
_PULLED, _RELEASED = 0.6, 0.3  # of a trigger's travel


class Controllers:
    """All the controllers that are plugged in. They act as one."""

    def __init__(self, app: App) -> None:
        self._controller = app.controller
        self._open: list[sdl.Controller] = []
        self._x = self._y = 0.0
        self._pulled: set[str] = set()

    def start(self) -> None:
        """Look for controllers. SDL then reports those that are there as if just plugged in."""
        with suppress(pygame.error):  # the keyboard and the mouse still work
            sdl.init()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it has gone again
                self._open.append(sdl.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [each for each in self._open if each.attached()]
            self._x = self._y = 0.0
            self._pulled.clear()
            self._controller.unplugged()
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axis(event.axis, event.value / _FULL_TILT)
        elif event.button in _BUTTONS:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            self._controller.button(_BUTTONS[event.button], down)

    def _axis(self, axis: int, value: float) -> None:
        if axis in _TRIGGERS:
            self._trigger(_TRIGGERS[axis], value)
            return
        if axis == pygame.CONTROLLER_AXIS_LEFTX:
            self._x = value
        elif axis == pygame.CONTROLLER_AXIS_LEFTY:
            self._y = value
        self._controller.stick(self._x, self._y)

    def _trigger(self, name: str, value: float) -> None:
        if value > _PULLED and name not in self._pulled:
            self._pulled.add(name)
            self._controller.button(name, True)
        elif value < _RELEASED:
            self._pulled.discard(name)
