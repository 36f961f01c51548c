"""Lets a game controller work every screen, with no help from the screen itself.

A host names the buttons of the standard layout `a b x y lb rb lt rt select start`, and those of the
D-pad `up down left right`. What the D-pad does depends on the screen:

- On a page it presses the arrow keys, since a page has a focus of its own.
- In a game that takes the number pad's keys it steers, in eight directions.
- Anywhere else it moves a ring among the clickable regions, and A clicks.

X brings the ring to a page or a steered game, and a board of letters to a line of text.
"""

from enum import Enum, auto
from weakref import WeakKeyDictionary

from floppybox.kit.commands import BACK, HELP, HINT, MENU, REDO, UNDO
from floppybox.shell.input import focus, letters
from floppybox.shell.input.focus import Way
from floppybox.shell.input.router import Router
from floppybox.shell.input.stick import DPAD, Stick
from floppybox.shell.notices import DISMISS
from floppybox.shell.scenes.game import GameScene
from floppybox.shell.state import Shell
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import Box, Viewport
from floppybox.ui.input import Action, Hot, look_up
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene

LEGEND_HEIGHT = 30

_KEYS = {"b": BACK.key, "y": HINT.key, "select": HELP.key, "lb": UNDO.key, "rb": REDO.key}
_ON_THE_LETTERS = {"start": letters.DONE, "y": letters.DELETE}
_OF_A_PAGE = ("use", "shell")  # the actions of a page's own controls, which need no ring
_TRIGGERS = {"lt": -1, "rt": 1}
_DIGITS = {(x, y): str(5 + x - 3 * y) for x in (-1, 0, 1) for y in (-1, 0, 1)}
_ARROWS = {way: name for name, way in DPAD.items()}
# The ring passes these by, since each has a button of the controller to itself.
_OWN_BUTTON = [DISMISS, *(each.action for each in (BACK, HELP, HINT, MENU, REDO, UNDO))]


class Mode(Enum):
    """What the D-pad and the A button do."""

    PAGE = auto()
    STEER = auto()
    RING = auto()
    LETTERS = auto()


class Controller:
    """The way in for a controller. A host reaches it as `App.controller`."""

    def __init__(self, state: Shell, router: Router) -> None:
        self._shell = state
        self._router = router
        self._stick = Stick()
        self._switched: Scene | None = None  # the screen on which X was pressed
        self._stops: list[Hot] = []
        self._rested_on: WeakKeyDictionary[Scene, Hot] = WeakKeyDictionary()
        self.ring: Hot | None = None  # the region with the focus, as last drawn

    # What a host reports

    def button(self, name: str, down: bool) -> None:
        """Take a button that went down or came up."""
        if name in DPAD:
            self._stick.dpad(name, down)
            self._follow_stick()
        elif down and self._take_over():
            self._press(name)

    def stick(self, x: float, y: float) -> None:
        """Take the left stick's position, from -1 to 1 rightwards and downwards."""
        self._stick.tilt(x, y)
        self._follow_stick()

    def unplugged(self) -> None:
        """Note that a controller has gone. If it was in use, a game in real time pauses."""
        self._stick.let_go()
        if self._shell.by_controller:
            self._shell.by_controller = False
            self._router.hidden()

    def tick(self, seconds: float) -> None:
        if not self._shell.watched and self._shell.by_controller:
            self._stick.let_go()  # out of sight, a release may never be reported
        self._stick.tick(seconds)
        self._follow_stick()

    def wake(self) -> float | None:
        return self._stick.wake()

    # What it means

    @property
    def mode(self) -> Mode:
        scene = self._shell.top
        if self._switched is scene:
            return Mode.LETTERS if scene.editing else Mode.RING
        if isinstance(scene, Page):
            return Mode.PAGE
        return Mode.STEER if _is_steered(scene) else Mode.RING

    def _take_over(self) -> bool:
        """Make the controller the device in use, and return whether this press should act.

        A press that brings the ring into sight does nothing else.
        """
        state = self._shell
        ring_is_new = not state.by_controller and self.mode in (Mode.RING, Mode.LETTERS)
        state.by_controller = state.watched = state.dirty = True
        state.idle = 0
        return not ring_is_new

    def _follow_stick(self) -> None:
        for way, repeat in self._stick.take_presses():
            if self._take_over():
                self._point(way, repeat)

    def _point(self, way: Way, repeat: bool) -> None:
        if self.mode is Mode.STEER:
            self._router.from_controller(_DIGITS[way], _DIGITS[way], repeat)
        elif self.mode is Mode.PAGE or not self.ring:
            arrow = _ARROWS[(0, way[1]) if way[1] else way]
            self._router.from_controller(arrow, arrow, repeat)
        else:
            self._move_ring(focus.neighbour(self._stops, self.ring, way))

    def _press(self, name: str) -> None:
        scene = self._shell.top
        if name == "a":
            self._choose()
        elif name == "x":
            self._switched = None if self._switched is scene else scene
            if scene.editing:
                self._rested_on.pop(scene, None)
        elif name == "b" and self._switched is scene:
            self._switched = None
        elif name in _ON_THE_LETTERS and self.mode is Mode.LETTERS:
            self._use_letter(name, _ON_THE_LETTERS[name])
        elif name == "start":
            self._switched = None
            self._router.from_controller(name, MENU.action)
        elif name in _TRIGGERS and self.ring:
            self._move_ring(focus.following(self._stops, self.ring, _TRIGGERS[name]))
        elif name in _TRIGGERS and isinstance(scene, Page):
            self._router.from_controller(name, "shift+tab" if name == "lt" else "tab")
        elif name in _KEYS:
            self._router.from_controller(name, _KEYS[name])

    def _choose(self) -> None:
        """Do what the A button does."""
        scene = self._shell.top
        if self.mode is Mode.PAGE:
            self._router.from_controller("a", "enter" if scene.editing else "space")
        elif self.mode is Mode.STEER:
            self._router.from_controller("a", "space")
        elif not self.ring:
            self._router.from_controller("a", "enter")
        elif not self._router.pointer.hots:
            pass  # the screen has changed since the ring was drawn
        elif self.mode is Mode.LETTERS:
            self._use_letter("a", self.ring.action)
        else:
            if not isinstance(scene, Page):
                self._switched = None
            self._router.from_controller("a", self.ring.action)

    def _use_letter(self, button: str, action: Action) -> None:
        """Use a key of the board of letters. On a page, Done leaves the text to be accepted."""
        scene = self._shell.top
        if action == letters.DONE:
            self._switched = None
            self._rested_on.pop(scene, None)
            if not isinstance(scene, Page):
                self._router.from_controller(button, "enter")
        elif scene.editing:
            letters.type_into(scene.editing, action.value)

    def _move_ring(self, stop: Hot) -> None:
        self.ring = self._rested_on[self._shell.top] = stop

    # What it draws

    def begin_picture(self, viewport: Viewport) -> Picture:
        """Return a picture whose box leaves room for the legend, yet is as large as was asked."""
        zoom = (viewport.height + LEGEND_HEIGHT) / viewport.height
        larger = Viewport(
            viewport.width * zoom, viewport.height * zoom, viewport.shape, viewport.scale / zoom
        )
        p = Picture(larger, self._shell.theme, by_controller=True)
        p.box = p.box._replace(h=viewport.height)
        ring = self._rested_on.get(self._shell.top) if self.mode is Mode.RING else None
        self._router.pointer.hover = (ring.box.cx, ring.box.cy) if ring else None
        return p

    def draw(self, p: Picture) -> None:
        """Add the letters, the ring and the legend to a picture of the screen."""
        scene = self._shell.top
        if self.mode is Mode.LETTERS and scene.editing:
            letters.draw(p, scene.editing)
        self._place_ring(p)
        if self.ring:
            box = self.ring.box.overlap(p.box.inset(5))
            p.rect(box.inset(-8), "", widgets.RADIUS + 8, p.theme.back, 11)
            p.rect(box.inset(-5), "", widgets.RADIUS + 5, p.theme.text, 5)
        _draw_legend(p, self._legend(p))

    def _place_ring(self, p: Picture) -> None:
        """Keep the ring on its action, or else put it where the player would most likely go."""
        self._stops = self._stops_in(p) if self.mode in (Mode.RING, Mode.LETTERS) else []
        last = self._rested_on.get(self._shell.top)
        same = [stop for stop in self._stops if last and stop.action == last.action]
        own = [stop for stop in self._stops if stop.action.name != "shell"]
        if same:
            self._move_ring(same[0])
        elif own:
            self._move_ring(self._likeliest(own, p, last))
        else:
            self.ring = None

    def _likeliest(self, stops: list[Hot], p: Picture, last: Hot | None) -> Hot:
        """Choose what Return would do, or else the stop nearest to the last, or else the first."""
        scene = self._shell.top
        usual = look_up(scene.keys(), "enter")
        if self.mode is Mode.LETTERS:
            return stops[0]
        if p.field and not p.field.line.text:  # Return would send an empty line
            others = [stop for stop in stops if stop.action != usual]
            return focus.nearest(others or stops, last.box if last else p.field.box)
        exact = [stop for stop in stops if stop.action == usual]
        alike = [stop for stop in stops if usual and stop.action.name == usual.name]
        if exact:
            return exact[0]
        return focus.nearest(stops, last.box) if last else (alike or stops)[0]

    def _stops_in(self, p: Picture) -> list[Hot]:
        scene = self._shell.top
        hots = [hot for hot in p.hots if hot.action not in _OWN_BUTTON]
        if _is_steered(scene):
            steps = [scene.keys().get(digit) for digit in _DIGITS.values()]
            hots = [hot for hot in hots if not hot.cells and hot.action not in steps]
        return focus.stops_in(hots)

    def _legend(self, p: Picture) -> list[tuple[str, str]]:
        """Return the names of the buttons that matter now, each with what it does."""
        scene = self._shell.top
        if self.mode is Mode.LETTERS:
            return [("A", "Type"), ("Y", "Delete"), ("Start", "Done"), ("B", "Close")]
        if self._switched is scene:
            return [("A", "Choose"), ("B", "Back")]
        legend = [("A", "Choose")]
        if self.mode is Mode.STEER:
            legend = [("D-pad", "Steer"), ("A", _job_of_space(scene, p))]
        if scene.editing:
            legend.append(("X", "Letters"))
        elif self.mode is Mode.STEER:
            legend.append(("X", "Buttons"))
        elif self.mode is Mode.PAGE and any(hot.action.name not in _OF_A_PAGE for hot in p.hots):
            legend.append(("X", "Pick"))
        if isinstance(scene, GameScene) and not scene.match.spectating:
            legend += [("Y", scene.aid.label), ("Start", "Menu")]
        else:
            legend.append(("B", "Back"))
        return [*legend, ("Select", "Help")]


def _is_steered(scene: Scene) -> bool:
    """Return whether a screen takes the number pad as directions, where Home is the same as 7."""
    keys = scene.keys()
    return "7" in keys and keys["7"] == keys.get("home")


def _job_of_space(scene: Scene, p: Picture) -> str:
    """Return what Space, and so the A button, does on a screen that is steered."""
    if not isinstance(scene, GameScene):
        return "Draw"
    if not scene.game.rules.real_time:
        return "Wait"
    action = look_up(scene.keys(), "space")  # its button says whether it pauses or goes on
    return next((hot.label for hot in p.hots if hot.action == action), "Pause")


def _draw_legend(p: Picture, legend: list[tuple[str, str]]) -> None:
    strip = Box(0, p.box.bottom, p.viewport.width, LEGEND_HEIGHT)
    size = 15 if p.shape == "wide" else 11
    gap = 1.6 * size
    p.rect(strip, p.theme.panel)
    widths = [
        widgets.keycap_width(name, size - 2) + metrics.width(job, size) + gap
        for name, job in legend
    ]
    while sum(widths) > strip.w:  # the last matter least, and have buttons on the screen too
        widths.pop()
    x = strip.cx - sum(widths) / 2 + gap / 3
    for (name, job), width in zip(legend, widths, strict=False):
        cap = widgets.cap(p, x, strip.cy, name, size - 2, p.theme.accent)
        p.text(x + cap + size * 0.4, strip.cy, job, size)
        x += width
