"""A game at a server's table: its moves at the controls' pace, and the people around it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import Player
from floppybox.kit.commands import HINT, SAY, UNDO
from floppybox.match.online import addresses
from floppybox.match.online.guest import Guest
from floppybox.match.online.messages import Table
from floppybox.match.online.remote import RemoteMatch
from floppybox.shell.context import Context
from floppybox.shell.online import company
from floppybox.shell.pages import starting
from floppybox.shell.pages.result import ResultPages
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.seat import SeatScene
from floppybox.ui import blocks, widgets
from floppybox.ui import text as metrics
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import LEAST_ROWS, Grid
from floppybox.ui.input import ANY_KEY, Action, Keys
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_STAND_IN, _BACK = Action("stand in"), Action("take the seat back")
_STRIP = 24


class TableScene(SeatScene[RemoteMatch[Any]]):
    pause_title = "At the table"
    aid = SAY

    def __init__(
        self, context: Context, guest: Guest, hosted: bool, on_closed: Callable[[bool], object]
    ) -> None:
        """`on_closed` is told whether the seat is of no more use."""
        assert guest.match
        self._guest, self._hosted, self._on_closed = guest, hosted, on_closed
        super().__init__(context, guest.match)

    @property
    def _table(self) -> Table:
        assert self._guest.table
        return self._guest.table

    def retry(self, count: int) -> None:
        """Once the game is over, in a copy at this screen, where computers play for the others."""
        game = self.game.revealed()
        game.rewind(count)
        game.tags.clear()
        for seat, (name, level) in enumerate(game.players):
            if self.match.viewer not in (seat, None):
                game.players[seat] = Player(name, level or "normal")
        starting.play_on(self.context, game)

    def start_again(self) -> None:
        self._guest.ask("rematch")

    def undo(self) -> None:
        raise FloppyboxError("there is no undo at a table")

    redo = undo

    def hint(self) -> None:
        raise FloppyboxError("there are no hints at a table")

    def what_is_kept(self) -> str:
        if self.game.over or self.match.viewer is None:
            return ""
        host = " The others can play only while Floppybox runs here." * self._hosted
        return f"Your seat is kept, and this disk's menu will offer to continue.{host}"

    def closed(self) -> None:
        super().closed()
        self._on_closed(self.match.viewer is None or self.game.over)

    # The others

    @property
    def _absentee(self) -> str:
        """The mover's name, if a computer may now stand in."""
        table = self._table
        due = self._guest.until_stand_in == 0 and self.match.shown == self.match.told
        return table.sitters[table.turn].name if due and table.turn is not None else ""

    @property
    def _replaced(self) -> bool:
        table = self._table
        return table.seat is not None and table.sitters[table.seat].stand_in and not table.over

    @property
    def offer(self) -> str:
        """How to have a computer stand in, while one may."""
        if not (name := self._absentee):
            return ""
        how = "Type stand in to" if self.context.words_only else "The menu can"
        return f"{name} is taking a while. {how} let a computer play for them."

    def _stand_in(self) -> None:
        self.shell.close_above(self)
        self._guest.ask("stand_in")

    def _react(self, reaction: str) -> None:
        self.shell.close_above(self)
        self._guest.ask("react", reaction=reaction)

    def say_something(self) -> None:
        if self.match.viewer is None:
            raise FloppyboxError("only those who have a seat can speak")
        buttons = [
            Button(text, partial(self._react, name), str(number))
            for number, (name, text) in enumerate(company.REACTIONS.items(), 1)
        ]
        self.context.open(Page("Say to the table", [Row(*buttons[:3]), Row(*buttons[3:])]))

    def menu(self) -> Sequence[Block]:
        table = self._table
        lines: list[Block] = [blocks.TextTable(company.rows(table), mark=table.turn)]
        if name := self._absentee:
            lines.append(Button(f"Let a computer play for {name}", self._stand_in, "c"))
        if table.seat is not None:
            lines.append(Button("Say something", self.say_something, "s"))
        code = addresses.spell_code(table.code)
        return [
            *lines,
            *super().menu(),
            Paragraph(f"Others can watch with the code {code}.", "dim"),
        ]

    def _status(self) -> tuple[str, bool]:
        """Whose turn it is on the screen, and whether that calls for this player."""
        game = self.game
        if not self._guest.connected:
            return "Reconnecting…", True
        if game.over:
            return "Game over", False
        if self._replaced:
            return "A computer plays for you", True
        seat = game.seat
        if not (self.controls.ready or self.match.persons_turn) and (step := game.last):
            seat = game.rules.seat(step.before)
        return (
            ("Your turn", True)
            if seat == game.viewer
            else (f"{game.players[seat].name}'s turn", False)
        )

    # Time

    def show_result(self) -> None:
        super().show_result()
        pages = ResultPages(self.context, self.match, self.match.keeper)
        if self.game.viewer is None:
            pages.open([], pages.own_buttons()[:1], [])
        else:
            pages.open([], [*pages.own_buttons()[:1], Button("Rematch", self.start_again, "a")], [])

    # Input and output

    def keys(self) -> Keys:
        return {ANY_KEY: _BACK} if self._replaced else super().keys()

    def act(self, action: Action) -> None:
        if action == _STAND_IN:
            self._stand_in()
        elif self._replaced:
            self._guest.ask("back")
        else:
            super().act(action)

    def command(self, line: str) -> None:
        typed = " ".join(line.lower().split())
        word, _, rest = typed.partition(" ")
        said = [n for n, text in company.REACTIONS.items() if text.lower().startswith(rest)]
        if word == "say":
            self._react(said[0]) if len(said) == 1 else self.say_something()
        elif typed == "who":
            for title, *about in company.rows(self._table):
                self.context.say(f"{title}: {', '.join(filter(None, about))}.")
        elif typed == "stand in":
            self._stand_in()
        elif self._replaced:
            self._guest.ask("back")
        else:
            super().command(line)

    def words(self) -> list[str]:
        return super().words() + ["The line is down. Trying again."] * (not self._guest.connected)

    def prompt(self) -> str:
        if self._replaced:
            return "Press Return to take your seat back."
        if self.match.persons_turn or self.game.over:
            return super().prompt()
        return "Meanwhile, type who to hear who is here, or say to say something."

    def picture(self, p: Picture, box: Box) -> None:
        say = [] if self.game.viewer is None else [SAY]
        note = self.over_note or ("watching" if self.game.viewer is None else "")
        room = bar.draw(p, box, self.title, note, self._tools(p, say))
        strip, room = room.cut_top(_STRIP)
        self.controls.picture(p, room)
        self._draw_company(p, strip.inset(14 if p.shape == "wide" else 8, 0))
        if p.shape == "tall" and not self.match.persons_turn:  # clear of the board
            p.notice_room = room.inset(6).cut_bottom(2.5 * TAP)[0]
        name = self._absentee
        if name or self._replaced:
            label = f"Let a computer play for {name}" if name else "Take my seat back"
            spot = room.inset(8).cut_bottom(TAP)[0]
            spot = spot if p.shape == "tall" else spot.cut_right(spot.w * 0.45)[0]
            widgets.button(p, spot, label, _STAND_IN if name else _BACK, kind="primary")

    def _people(self) -> list[tuple[str, bool]]:
        """Each person's name, and whether they are connected."""
        people = (sitter for sitter in self._table.sitters if company.is_person(sitter))
        return [(sitter.name, sitter.connected and self._guest.connected) for sitter in people]

    def _draw_company(self, p: Picture, box: Box) -> None:
        theme, size, people = p.theme, 15 if p.shape == "wide" else 13, self._people()
        status, urgent = self._status()
        ink = theme.accent if urgent else theme.text
        used = p.text(box.x, box.cy, status, size, ink, "bold", room=box.w * 0.5)
        most, x = (box.w - max(used, box.w / 4)) / max(len(people), 1) - 26, box.right
        for name, connected in reversed(people):
            name = metrics.shorten(name, most, lambda text: metrics.width(text, size))
            x -= p.text(
                x, box.cy, name, size, theme.text if connected else theme.dim, align="right"
            )
            p.circle(x - 9, box.cy, 4.5, *((theme.good,) if connected else ("", theme.dim)))
            x -= 26

    def cells(self, grid: Grid) -> None:
        """The game has the whole screen, so the company goes where its last row leaves room."""
        grid.instead = {UNDO: None, HINT: None if self.game.viewer is None else SAY}
        super().cells(grid.part(0, 0, grid.width, max(grid.height - 1, LEAST_ROWS)))
        used = len("".join(cell.letter or "x" for cell in grid.rows[-1]).rstrip())
        status, urgent = self._status()
        people = [
            " ".join(f"{'●' if on else '○'}{metrics.shorten(n, most)}" for n, on in self._people())
            for most in (16, 8, 4)
        ]
        in_trouble = self._replaced or not self._guest.connected
        forms = [status] if in_trouble else [f"{status}  {people[0]}", *people]
        if fit := [form for form in forms if used + metrics.columns(form) + 2 <= grid.width]:
            x, ink = grid.width - metrics.columns(fit[0]) - 1, grid.theme.dim
            grid.put(x, grid.height - 1, fit[0], grid.theme.accent if urgent else ink)
        else:
            bar.marks_in_cells(grid, forms[-1:])
