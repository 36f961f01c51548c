"""Turns typed lines and clicks into moves, and moves into messages, sounds and screens."""

from collections.abc import Hashable

from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Step
from floppybox.games.peanut.art import bitmaps
from floppybox.games.peanut.rules import answers, events, moves, spelling, vocabulary
from floppybox.games.peanut.rules.moves import ACCUSE, BANK, EXIT, HELP, MUG, RESTART, WAIT
from floppybox.games.peanut.rules.state import HINT_LENGTH, State, fitting
from floppybox.games.peanut.screens import (
    cells,
    commands,
    guess_checks,
    help,
    orders,
    picture,
    sounds,
    tags,
    words,
)
from floppybox.games.peanut.screens.view import (
    CLOSE,
    CROSS_FACE,
    LAST_FACE,
    LINE_UP,
    METER_SECONDS,
    NAME_THE_THIEF,
    NEXT_FACE,
    RAID_SECONDS,
    STAMP_SECONDS,
    TITLE_SECONDS,
    TURN_OVER,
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
from floppybox.ui.input import ANY_KEY, Action, Keys, TypedLine
from floppybox.ui.picture import Picture
from floppybox.ui.text import sentence

_SHEET_SECONDS = 2.6  # how long a rap sheet stays when nobody is there to press Return
_FLIP_SECONDS = 1.1
_LIKES_LINE_UP = "line-up"
_ASIDES = (WAIT, BANK, RESTART)  # moves that leave the screen as it is

_LEAVING: Keys = {"enter": CLOSE, "space": CLOSE, "click": CLOSE, "right-click": CLOSE}
_KEYS: dict[Screen, Keys] = {
    "title": {**_LEAVING, ANY_KEY: CLOSE},
    "sheet": {**_LEAVING, commands.YOUR_NOTES.key: TURN_OVER},
    "mug": {
        **dict.fromkeys(("enter", "space", "right", "down", "6"), NEXT_FACE),
        **dict.fromkeys(("left", "up", "backspace", "4"), LAST_FACE),
        commands.CROSS_OFF.key: CROSS_FACE,
        commands.LINE_UP.key: LINE_UP,
        commands.ACCUSE.key: NAME_THE_THIEF,
        "right-click": CLOSE,
    },
}


class PeanutControls(Controls[State]):
    """The game's screen: the prompt, the mug file and the rap sheets."""

    title = words.TITLE

    def __init__(self, services: Services, match: Match[State]) -> None:
        super().__init__(services, match)
        self._words_begun = False
        self._answers = 0  # lines given, whether played or handed back
        self._sizes: tuple[int, ...] = ()  # of the portraits that a terminal may show
        self._sizes_begun: tuple[int, ...] = ()
        self.reset()
        if not (self.game.history or match.spectating or services.words_only):
            self._show("title", TITLE_SECONDS)
            services.sound(sounds.SNEAK)

    def reset(self) -> None:
        game = self.game
        self.view = view = View(game.state, game.options["easy"], self.match.spectating)
        view.crossed = tags.crossed(self.match, self.services)
        remembered = self.services.recall(_LIKES_LINE_UP) is True
        view.line_up = remembered and not (view.watching or self.services.words_only)
        view.message = "" if game.over else words.opening(game.state)
        history, number = game.history, len(game.history)
        while number and history[number - 1] in _ASIDES:
            number -= 1
        if not number:
            return
        step = next(game.steps(number - 1))
        guess, sheet = events.guess_in(step), events.rap_sheet_in(step)
        if guess:
            view.message = words.told(guess)
        elif step.move == MUG and (view.watching or not tags.is_closed(self.match, number)):
            view.screen, view.mug_locked = "mug", step.before.mug_used
        elif sheet and not (view.watching or tags.is_closed(self.match, number)):
            self._open_rap_sheet(sheet, 0)

    def moved(self, step: Step[State]) -> None:
        view, number = self.view, len(self.game.history)
        view.state = step.after
        if tags.is_closed(self.match, number):  # by an undone move of this number
            tags.close_up_to(self.match, number - 1)
        if step.move not in _ASIDES:
            view.line.set("")
            view.handed_back, view.nearest = "", ()
        guess, sheet = events.guess_in(step), events.rap_sheet_in(step)
        if guess:
            self._report(guess, step.before.time)
        elif sheet:
            self._open_rap_sheet(sheet, STAMP_SECONDS)
            view.crossed = tags.crossed(self.match, self.services)
            view.answers_page, view.turned_over = 0, False
            tune = sounds.CAPTURED if sheet.captured else sounds.ESCAPED
            self.services.sound(sounds.FORTUNE if self.game.over else tune)
            self._tell("" if self.game.over else words.opening(view.state), "dim")
        elif step.move == MUG:
            view.face, view.pointing, view.mug_locked = 0, False, step.before.mug_used
            if self.services.words_only:
                view.line_up = False
            if view.watching:
                view.face = self._next_on_show()
            self._show("mug")
        elif step.move == RESTART:
            self._tell(f"Back to round 1: a wrong guess now costs {step.after.offset}.")
        elif step.move == BANK and (self.services.words_only or view.watching):
            self._tell(words.bank_book(step.after))
        elif step.move == BANK:
            self.services.open(help.bank_book(self.services, step.after))

    def _report(self, guess: events.Guess, time_before: int) -> None:
        view, matched = self.view, guess.verdict == "match"
        self._show("work", RAID_SECONDS if guess.stolen else METER_SECONDS)
        view.time_before, view.stolen = time_before, guess.stolen
        view.answers_page, view.turned_over = 0, False
        tone: Tone = "text"
        if matched and not guess.stolen:
            tone = "good"
        elif guess.cost:
            tone = "bad"
        self._tell(words.told(guess), tone)
        if guess.stolen:
            self.services.sound(sounds.RAID)
        else:
            self.services.sound(sounds.MATCH if matched else sounds.MISS)

    def _open_rap_sheet(self, sheet: events.RapSheet, motion: float) -> None:
        """Show and say a rap sheet. Where there are only words, it closes once it is said."""
        self.view.sheet = sheet
        self.services.say(words.rap_sheet(sheet))
        self._show("sheet", motion)
        if self.services.words_only:
            self._close()

    def _close(self) -> None:
        """Go back one screen."""
        if self.view.screen in ("mug", "sheet"):
            tags.close_up_to(self.match, len(self.game.history))
            self.view.turned_over = False
        self.view.line.set("")
        self._show("mug" if self.view.mug_still_open else "work")

    def _show(self, screen: Screen, motion: float = 0) -> None:
        view = self.view
        view.screen, view.clock, view.motion = screen, 0, 0 if self.services.still else motion
        view.time_before, view.stolen, view.mug_still_open = None, 0, False

    def _tell(self, message: str, tone: Tone = "text") -> None:
        self.view.message, self.view.tone = message, tone
        if message:
            self.services.say(message)

    def _stay(self) -> float | None:
        """Return how long this screen stays before it changes by itself, or None for ever."""
        if self.view.screen == "title":
            return TITLE_SECONDS
        if self.match.spectating and not self.services.words_only:
            return {"sheet": _SHEET_SECONDS, "mug": _FLIP_SECONDS}.get(self.view.screen)
        return None

    def tick(self, seconds: float) -> None:
        view, stay = self.view, self._stay()
        if self._sizes_begun != self._sizes:
            self._sizes_begun = self._sizes
            faces = bitmaps.paint_ahead(view.state.gang.suspects, self._sizes)
            self.services.work(faces, lambda _: None)
        if not (self._words_begun or self.services.words_only):
            self._words_begun = True
            self.services.work(vocabulary.read_ahead(), lambda _: None)
        view.clock += seconds
        if stay is None or view.clock < stay:
            return
        if view.screen == "mug":
            view.face, view.clock = self._next_on_show(), 0
        else:
            self._show("work")

    def _next_on_show(self) -> int:
        """Return the next face to show a watcher, who sees only those that fit the facts."""
        gang, facts = self.view.state.gang, self.view.state.facts
        faces = [gang.names.index(suspect.name) for suspect in fitting(gang, facts, {})]
        return next((face for face in faces if face > self.view.face), faces[0])

    def wake(self) -> float | None:
        if self.view.moving or self._sizes_begun != self._sizes:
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
        return self.view.screen, self._answers

    def hinted(self, move: str) -> None:
        if self.view.mug_still_open:  # a hint must not shut the mug file for good
            self._close()
        if not self.view.suspect:
            self._close()
            self._suggest(move)
        elif move.startswith(ACCUSE):
            self._turn_to(move.removeprefix(ACCUSE))

    def covered(self) -> None:
        if self.view.submit.name == "shell":  # it has been obeyed
            self.view.line.set("")

    def _turn_to(self, name: str) -> None:
        self.view.face, self.view.pointing = self.view.state.gang.names.index(name), True

    def _suggest(self, text: str) -> None:
        self.view.line.set(text)
        self.view.line.selected = bool(text)

    def keys(self) -> Keys:
        return _KEYS.get(self.view.screen, {"enter": self.view.submit, "right-click": CLOSE})

    @property
    def editing(self) -> TypedLine | None:
        typing = self.view.screen in ("work", "naming") and not self.game.over
        return self.view.line if typing else None

    def back(self) -> bool:
        if self.view.screen == "work":
            return False
        self._close()
        return True

    def act(self, action: Action) -> None:
        view = self.view
        match action:
            case ("submit", _):
                self._obey(view.line.take())
            case ("type", text):
                self._obey(text)
            case ("close", _) if view.screen != "work":
                self._close()
            case ("flip", _) if view.mug_locked:
                self._close()
            case ("flip", by):
                if view.pointing or not view.line_up:
                    view.face += by
                view.pointing = True
                self.services.sound(sounds.FLIP)
            case ("cross", name) if name:
                view.pointing = False
                self._cross(name)
            case ("cross", _) if view.suspect:
                view.pointing = True
                self._cross(view.suspect.name)
            case ("line up", _) if view.suspect:
                view.pointing = False
                self._set_line_up(not view.line_up)
                self.services.sound(sounds.FLIP)
            case ("naming", _) if view.screen != "naming":
                browsing = view.suspect is not None
                self._suggest(view.likely_thief.name if view.likely_thief else "")
                self._show("naming")
                view.mug_still_open = browsing
            case ("restart", _):
                title, terms = words.restart_question(view.state)
                yes = commands.RESTART.label
                self.services.confirm(title, terms, yes, lambda: self._obey(RESTART))
            case ("pick", name):
                self._suggest(name)
            case ("more", _):
                view.answers_page += 1
            case ("turn over", _):
                view.turned_over = not view.turned_over

    def _set_line_up(self, lined_up: bool) -> None:
        """Show all the faces or one, and open the mug file that way from now on."""
        self.view.line_up = lined_up
        if not self.services.words_only:
            self.services.remember(_LIKES_LINE_UP, lined_up)

    def _obey(self, text: str) -> None:
        """Carry out a line: one of the screen's own commands, or a move."""
        self._answers += 1
        view, text, category = self.view, orders.plain(text), self.view.state.prompt
        order, crossing = moves.command(text), orders.crossing(text, view.state.gang.names)
        if order == EXIT:
            self.services.leave()
        elif order == HELP:
            self.services.help()
        elif order == ACCUSE:
            self.act(NAME_THE_THIEF)
        elif order == MUG and view.mug_still_open:
            self._close()
        elif text == orders.LINE_UP:
            if not view.suspect:
                self._obey(MUG)
            self._set_line_up(True)
        elif text in orders.FOR_THE_SHELL:
            self._tell(f"For that, enter just: {text}")
        elif crossing:
            for name in crossing:
                self._cross(name)
        elif crossing is not None and not (category and answers.understand(category, text)):
            self._tell(f"To cross a suspect off, add the name: cross {view.state.gang.names[0]}")
        else:
            named = view.screen == "naming" and not order and not text.startswith(ACCUSE)
            self._play(ACCUSE + text if named else text)

    def _play(self, text: str) -> None:
        try:
            move = self.game.rules.read(self.game.state, text)
        except IllegalMove as refusal:
            self._tell(sentence(str(refusal)), "bad")
            return
        objection = guess_checks.about(self.game.state, text, move)
        if objection and not self.view.repeats(text):
            self._hand_back(text, move, objection)
            return
        self.match.play(move)
        if move == WAIT and text.strip():
            self._tell("That is no guess, and costs nothing.")

    def _hand_back(self, text: str, move: str, objection: guess_checks.Objection) -> None:
        view = self.view
        view.handed_back = "" if objection.final else text
        view.nearest, view.answers_page = objection.nearest, 0
        self._suggest(objection.instead or text)
        free = view.easy and move.startswith(moves.UNKNOWN)
        again = "" if free or objection.instead else f" {words.insisting(view.state, move)}"
        self._tell(objection.message + again)
        if objection.nearest and move.startswith(moves.UNKNOWN) and not objection.instead:
            self.services.say(f"Nearest answers: {' or '.join(objection.nearest[:HINT_LENGTH])}.")

    def _cross(self, name: str) -> None:
        crossed = self.view.crossed
        crossed ^= {name}
        self.services.say(f"{name} is {'crossed off' if name in crossed else 'back on the list'}.")
        tags.cross(self.match, crossed)

    def picture(self, p: Picture, box: Box) -> None:
        picture.draw(p, box, self.view)

    def cells(self, grid: Grid) -> None:
        cells.draw(grid, self.view)
        self._sizes = cells.portrait_sizes(grid)

    def words(self) -> list[str]:
        return words.status(self.view) + ([] if self.services.words_only else words.keys(self.view))

    def prompt(self) -> str:
        return words.prompt(self.view)

    def command(self, line: str) -> None:
        said, view = " ".join(spelling.words(line)), self.view
        browsing = {
            "": NEXT_FACE,
            "next": NEXT_FACE,
            "previous": LAST_FACE,
            orders.CROSS: CROSS_FACE,
        }
        name = answers.suspect_named(said, view.state.gang.names) if view.suspect else None
        if said == "facts":
            self.services.say(words.facts(view.state))
        elif view.lined_up and said in ("", "next", "previous"):
            view.line_up = False
        elif view.screen == "mug" and said in browsing and not view.lined_up:
            self.act(browsing[said])
        elif name:
            view.line_up = False
            self._turn_to(name)
        else:
            self.act(typed(line))
