"""Typed lines and clicks become moves; moves become messages, sounds and changes of screen."""

import re
from collections.abc import Hashable

from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Step
from floppybox.games.peanut.rules import answers, events, moves
from floppybox.games.peanut.rules.moves import ACCUSE, EXIT, HELP, MUG, RESTART, WAIT
from floppybox.games.peanut.rules.state import State, fitting
from floppybox.games.peanut.rules.suspects import NAMES
from floppybox.games.peanut.screens import cells, guess_checks, help, picture, words
from floppybox.games.peanut.screens.view import (
    CLOSE,
    CROSS_FACE,
    LAST_FACE,
    METER_SECONDS,
    NAME_THE_THIEF,
    NEXT_FACE,
    RAID_SECONDS,
    STAMP_SECONDS,
    SUBMIT,
    TITLE_SECONDS,
    Screen,
    Tone,
    View,
    typed,
)
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import ANY_KEY, Action, Keys, Line
from floppybox.ui.picture import Picture
from floppybox.ui.sound import Tune
from floppybox.ui.text import sentence

_SNEAK = Tune("E3 - G3 - A#3 B3:2 - E4 - D#4 B3:2", 0.11, volume=0.4)
_MATCH = Tune("G5 C6:2", 0.07)
_MISS = Tune("D#3 C3:2", 0.1, "square", 0.2)
_RAID = Tune("C5 D#5 C5 F#5 C5 D#5 C5 F#5 A5 F#5 D#5 C5:2", 0.06, "square", 0.2, bell=True)
_CAPTURED = Tune("C4 E4 G4 C5:2 G4 C5+E5:4", 0.09)
_ESCAPED = Tune("G3:2 F#3:2 F3:2 E3:5", 0.11)
_FORTUNE = Tune("C5 E5 G5 C6:2 G5 C6:2 D6 E6+C6+G5:6", 0.11, bell=True)
_FLIP = Tune("A5", 0.04, "noise", 0.15)

_SHEET_SECONDS = 2.6  # how long a rap sheet stays when nobody is there to press Return
_FLIP_SECONDS = 1.1
_CROSS = "cross"
_CROSSED = "crossed"

_LEAVING: Keys = {"enter": CLOSE, "space": CLOSE, "click": CLOSE, "right-click": CLOSE}
_TYPING: Keys = {"enter": SUBMIT, "right-click": CLOSE}
_KEYS: dict[Screen, Keys] = {
    "title": {**_LEAVING, ANY_KEY: CLOSE},
    "work": _TYPING,
    "naming": _TYPING,
    "sheet": _LEAVING,
    "mug": {
        **dict.fromkeys(("enter", "space", "right", "down", "6"), NEXT_FACE),
        **dict.fromkeys(("left", "up", "backspace", "4"), LAST_FACE),
        "x": CROSS_FACE,
        "a": NAME_THE_THIEF,
        "right-click": CLOSE,
    },
}


class PeanutControls(Controls[State]):
    title = words.TITLE

    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self.reset()
        if not (self.game.history or match.spectating or self._by_words):
            self._show("title", TITLE_SECONDS)
            services.sound(_SNEAK)

    @property
    def _by_words(self) -> bool:
        """Where all is said and nothing shown, no screen needs to be cleared away."""
        return self.services.words_only

    def reset(self) -> None:
        game = self.game
        self.view = view = View(game.state, game.options["easy"], self.match.spectating)
        view.crossed = set() if view.watching else self._recall_crossed()
        view.message = "" if game.over else words.opening(game.state)
        if step := game.last:
            if guess := events.guess_in(step):
                view.message = words.told(guess)
            elif step.move == MUG and not step.before.mug_used:
                view.screen = "mug"

    def moved(self, step: Step[State]) -> None:
        view = self.view
        view.state = step.after
        if step.move == WAIT:
            return
        view.line.set("")
        self._show("work")
        if sheet := events.rap_sheet_in(step):
            self._close_case(sheet)
        elif guess := events.guess_in(step):
            self._report(guess, step.before.time)
        elif step.move == MUG:
            view.face, view.mug_locked = 0, step.before.mug_used
            if self.match.spectating:
                view.face = self._next_on_show()
            self._show("mug")
        elif step.move == RESTART:
            self._tell(f"Back to round 1: a wrong guess now costs {step.after.offset}.")
        elif self._by_words or self.match.spectating:
            self._tell(words.bank_book(step.after.ledger))
        else:
            self.services.open(help.bank_book(self.services, step.after.ledger))

    def _report(self, guess: events.Guess, time_before: int) -> None:
        view, matched = self.view, guess.verdict == "match"
        self._show("work", RAID_SECONDS if guess.stolen else METER_SECONDS)
        view.time_before, view.stolen = time_before, guess.stolen
        view.answers_page, view.list_on_top = 0, False
        tone: Tone = "good" if matched else "bad" if guess.cost else "text"
        self._tell(words.told(guess), "text" if matched and guess.stolen else tone)
        self.services.sound(_RAID if guess.stolen else _MATCH if matched else _MISS)

    def _close_case(self, sheet: events.RapSheet) -> None:
        view = self.view
        view.sheet, view.crossed, view.answers_page, view.list_on_top = sheet, set(), 0, False
        self.services.say(words.rap_sheet(sheet))
        self.services.sound(
            _FORTUNE if self.game.over else _CAPTURED if sheet.captured else _ESCAPED
        )
        self._tell("" if self.game.over else words.opening(view.state), "dim")
        if not self._by_words:
            self._show("sheet", STAMP_SECONDS)

    def _show(self, screen: Screen, motion: float = 0) -> None:
        view = self.view
        view.screen, view.clock, view.motion = screen, 0, 0 if self.services.still else motion
        view.time_before, view.stolen, view.mug_still_open = None, 0, False

    def _tell(self, message: str, tone: Tone = "text") -> None:
        self.view.message, self.view.tone = message, tone
        if message:
            self.services.say(message)

    def _stay(self) -> float | None:
        """How long this screen stays before it changes by itself."""
        if self.view.screen == "title":
            return TITLE_SECONDS
        if self.match.spectating and not self._by_words:
            return {"sheet": _SHEET_SECONDS, "mug": _FLIP_SECONDS}.get(self.view.screen)
        return None

    def tick(self, seconds: float) -> None:
        view, stay = self.view, self._stay()
        view.clock += seconds
        if stay is None or view.clock < stay:
            return
        if view.screen == "mug":
            view.face, view.clock = self._next_on_show(), 0
        else:
            self._show("work")

    def _next_on_show(self) -> int:
        """Those who only watch are shown the faces that fit the facts."""
        faces = [NAMES.index(suspect.name) for suspect in fitting(self.view.state.facts, {})]
        return next((face for face in faces if face > self.view.face), faces[0])

    def wake(self) -> float | None:
        if self.view.moving:
            return 0
        stay = self._stay()
        return None if stay is None else max(stay - self.view.clock, 0)

    @property
    def ready(self) -> bool:
        return not self.view.moving and self.view.screen not in ("title", "sheet")

    def pace(self) -> float:
        return 1.3

    @property
    def question(self) -> Hashable:
        return self.view.screen, len(self.game.history), self.view.message

    def hinted(self, move: str) -> None:
        if self.view.mug_still_open:  # a hint must not shut the mug file for good
            self.act(CLOSE)
        if not self.view.suspect:
            self._show("work")
            self._suggest(move)
        elif move.startswith(ACCUSE):
            self.view.face = NAMES.index(move.removeprefix(ACCUSE))

    def _suggest(self, text: str) -> None:
        self.view.line.set(text)
        self.view.line.selected = bool(text)

    def keys(self) -> Keys:
        return _KEYS[self.view.screen]

    @property
    def editing(self) -> Line | None:
        typing = self.view.screen in ("work", "naming") and not self.game.over
        return self.view.line if typing else None

    def back(self) -> bool:
        if self.view.screen == "work":
            return False
        self.act(CLOSE)
        return True

    def act(self, action: Action) -> None:
        view = self.view
        match action:
            case ("submit", _):
                self._obey(view.line.take())
            case ("type", text):
                self._obey(text)
            case ("close", _) if view.screen != "work":
                view.line.set("")
                self._show("mug" if view.mug_still_open else "work")
            case ("flip", _) if view.mug_locked:
                self._show("work")
            case ("flip", by):
                view.face += by
                self.services.sound(_FLIP)
            case ("cross", name) if name or view.suspect:
                self._cross(name or NAMES[view.face % len(NAMES)])
            case ("naming", _) if view.screen != "naming":
                on_show = view.suspect
                self._suggest(on_show.name if on_show else "")
                self._show("naming")
                view.mug_still_open = on_show is not None
            case ("restart", _):
                self.services.open(
                    help.restart(self.services, view.state, lambda: self._play(RESTART))
                )
            case ("pick", name):
                self._suggest(name)
            case ("more", _):
                view.answers_page += 1
            case ("turn over", _):
                view.list_on_top = not view.list_on_top

    def _obey(self, text: str) -> None:
        """Carry out a line: one of the screen's own commands, or a move."""
        order = moves.command(text)
        first, _, rest = " ".join(answers.words(text)).partition(" ")
        if order == EXIT:
            self.match.leave()
        elif order == HELP:
            self.services.open(help.help_page(self.services))
        elif order == ACCUSE:
            self.act(NAME_THE_THIEF)
        elif order == MUG and self.view.mug_still_open:
            self.act(CLOSE)
        elif first == _CROSS and (name := answers.suspect_named(rest.replace("off", ""))):
            self._cross(name)
        elif first == _CROSS and rest in ("", "off") and self.game.state.prompt != "expression":
            self._tell("To cross a suspect off, add the name, as in: cross Tex")
        else:
            named = self.view.screen == "naming" and not order and first != ACCUSE.strip()
            self._play(ACCUSE + text if named else text)

    def _play(self, text: str) -> None:
        try:
            move = self.game.rules.read(self.game.state, text)
        except IllegalMove as refusal:
            self._tell(sentence(str(refusal)), "bad")
            return
        if objection := guess_checks.about(self.game.state, text, move):
            self._suggest(objection.instead)
            self._tell(objection.message)
            return
        self.match.play(move)
        if move == WAIT and text.strip():
            self._tell("That is no guess, and costs nothing.")

    def _cross(self, name: str) -> None:
        crossed = self.view.crossed
        crossed ^= {name}
        self.services.say(f"{name} is {'crossed off' if name in crossed else 'back on the list'}.")
        self.match.tag(_CROSSED, " ".join([str(self.game.state.ledger.cases), *sorted(crossed)]))

    def _recall_crossed(self) -> set[str]:
        """The tag holds a case's number, then the names. Release 1.0 kept them in the settings."""
        case, *names = self.game.tags.get(_CROSSED, "").split(" ")
        cases, old = str(self.game.state.ledger.cases), self.services.recall(_CROSSED)
        for entry in old if isinstance(old, list) and self.game.history and not case else ():
            match entry:
                case [str(key), *kept] if found := re.fullmatch(
                    rf"(-?[0-9]{{1,100}}) {cases}", key
                ):
                    if self.game.dealt_from(int(found[1])):
                        case, names = cases, kept
        return {name for name in NAMES if name in names and case == cases}

    def picture(self, p: Picture, box: Box) -> None:
        picture.draw(p, box, self.view)

    def cells(self, grid: Grid) -> None:
        cells.draw(grid, self.view)

    def words(self) -> list[str]:
        return words.tell(self.view, self._by_words)

    def command(self, line: str) -> None:
        said, view = " ".join(answers.words(line)), self.view
        browsing = {"": NEXT_FACE, "next": NEXT_FACE, "previous": LAST_FACE, _CROSS: CROSS_FACE}
        if said == "facts":
            self.services.say(words.facts(view.state))
        elif view.screen == "mug" and said in browsing:
            self.act(browsing[said])
        elif view.suspect and (name := answers.suspect_named(said)):
            view.face = NAMES.index(name)
        else:
            self.act(typed(line))
