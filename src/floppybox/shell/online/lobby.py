"""A table before its start: how to join it, who has, and the host's choices."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from floppybox.engine.checks import Json
from floppybox.engine.record import Player
from floppybox.match.online import addresses
from floppybox.match.online.guest import Guest
from floppybox.match.online.messages import Table
from floppybox.shell.context import Context
from floppybox.shell.online import company, qr
from floppybox.ui import text as metrics
from floppybox.ui.blocks import Block, Button, Figure, Paragraph, Row
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture
from floppybox.ui.theme import mix

_PERSON = "person"
_HEIGHTS = {"wide": 330, "tall": 226, "short": 184}  # for a tall screen, without the seats
_SEAT_ROW = 32
_BESIDE_QR = 36  # columns


class Lobby(Page):
    """It is also the `kit.services.Lobby` that the game's own sign-in arranges."""

    def __init__(
        self, context: Context, guest: Guest, hosted: bool, on_closed: Callable[[bool], object]
    ) -> None:
        """`on_closed` is told whether the seat was given up."""
        self._context, self._guest, self._hosted = context, guest, hosted
        self._on_closed, self._given_up = on_closed, False
        self._fit: tuple[str, int] = ("wide", 0)  # the screen's shape, and the rows of a QR code
        super().__init__("", self._blocks, wide=True, on_back=self._ask_to_leave)

    @property
    def _table(self) -> Table:
        assert self._guest.table
        return self._guest.table

    # The host's choices

    @property
    def seats(self) -> Mapping[str, Player]:
        pairs = zip(self._table.rules.seat_names, self._table.sitters, strict=True)
        return {title.lower(): Player(sitter.name, sitter.level) for title, sitter in pairs}

    def arrange(self, options: Json, players: Sequence[Player]) -> None:
        seats = [player.level or _PERSON for player in players] or None
        self._guest.ask("set", options=options, seats=seats)
        self._context.shell.close_above(self)

    def _choose(self) -> None:
        context = Context(self._context.shell, self._context.name, lobby=self)
        context.disk.setup(context, dict(self._table.rules.options))

    def _ask_to_leave(self) -> None:
        if self._table.seat is None:
            self._leave()
        else:
            self._context.confirm(
                "Leave this table?", "Your seat is set free.", "Leave", self._leave
            )

    def _leave(self) -> None:
        if self._guest.connected:
            self._guest.ask("leave")
        self._given_up = True
        self._context.shell.go_home()

    def closed(self) -> None:
        self._on_closed(self._given_up)

    # What it shows

    @property
    def _server(self) -> str:
        """As friends reach it."""
        serve = self._context.shell.host.serve
        return serve().address if self._hosted and serve else self._guest.server

    @property
    def _link(self) -> str:
        host, server = self._context.shell.host, self._server
        site = host.address.partition("?")[0].removesuffix("index.html") or server
        return addresses.link(site, server, self._table.code)

    @property
    def _code(self) -> str:
        return addresses.spell_code(self._table.code)

    def _warning(self) -> str:
        serve = self._context.shell.host.serve
        if not self._guest.connected:
            return "The line is down. Trying again…"
        if self._hosted and serve and serve().building:
            return "The link will open in browsers in a few seconds."
        if self._hosted and serve and serve().no_site:
            return f"Browsers cannot join, only Floppybox itself: {serve().no_site}"
        return "Only this machine can reach this address." * addresses.is_loopback(self._link)

    def _state(self) -> str:
        return f"{self._options()} {self._next()}".strip()

    def _next(self) -> str:
        table = self._table
        if table.seat is None or table.seat != table.host:
            host = "a host" if table.host is None else table.sitters[table.host].name
            return f"Waiting for {host} to start."
        free = any(sitter.free for sitter in table.sitters)
        return "When you start, computers take the free seats." if free else "Everyone is seated."

    def _options(self) -> str:
        """Those that are not the usual ones."""
        rules = self._table.rules
        usual, told = type(rules)({}).options, []
        for name, value in rules.options.items():
            if isinstance(value, bool | str) and value != usual.get(name):
                shown = {True: "yes", False: "no"}.get(value, value)  # type: ignore[arg-type]
                told.append(f"{name.replace('_', ' ').capitalize()}: {shown}.")
        return " ".join(told)

    def refresh(self) -> None:
        short = self._fit[0] == "short"  # it has no room for another line
        usual = f"{self._context.label.title} with friends"
        self.title = (self._warning() or self._state()) if short else usual
        super().refresh()

    def _blocks(self) -> list[Block]:
        table, host = self._table, self._context.shell.host
        shape, qr_rows = self._fit
        seats = len(table.sitters)
        height = _HEIGHTS[shape] + _SEAT_ROW * (seats if shape == "tall" else max(seats - 4, 0))
        blocks: list[Block] = [
            Figure(height, self._draw, max(qr_rows, seats + 13), self._put, self._in_words())
        ]
        if not host.draws_cells and shape != "short":
            blocks += [Paragraph(text, "accent") for text in [self._warning()] if text]
            blocks.append(Paragraph(self._state(), "dim"))
        buttons = [Button("Copy the link", self._copy, "c")] * bool(host.copy)
        if table.seat is not None and table.seat == table.host:
            start = Button("Start", partial(self._guest.ask, "start"), "s", primary=True)
            buttons += [Button("Options", self._choose, "o"), start]
        else:
            buttons.append(Button("Leave", self._ask_to_leave, "q"))
        return [*blocks, Row(*buttons)]

    def _copy(self) -> None:
        if copy_text := self._context.shell.host.copy:
            copy_text(self._link)
            self._context.notify("Copied. Send it to your friends.")

    def _in_words(self) -> str:
        seats = (f"{title}: {', '.join(filter(None, rest))}." for title, *rest in self._rows())
        return "\n".join([f"The table's code is {self._code}. Its link is {self._link}", *seats])

    def _rows(self) -> list[tuple[str, str, str]]:
        return company.rows(self._table)

    def _refit(self, shape: str, qr_rows: int) -> None:
        if self._fit != (shape, qr_rows):
            self._fit = shape, qr_rows
            self.refresh()

    def picture(self, p: Picture, box: Box) -> None:
        self._refit(p.shape, 0)
        super().picture(p, box)

    def _draw(self, p: Picture, box: Box) -> None:
        theme, big = p.theme, p.shape == "wide"
        if p.shape == "tall":
            top, seats = box.cut_top(_HEIGHTS["tall"])
            link, top = top.cut_bottom(50)
            square, words = top.cut_left(min(top.h, top.w / 2), 14)
            square = square.fit(1, 1)
            p.paragraph(
                words.cut_top(words.h / 2)[0],
                "Scan this, or type the code:",
                15,
                theme.dim,
                middle=True,
            )
            p.text(words.x, words.cy + 16, self._code, 28, theme.accent, "bold", room=words.w)
        else:
            square, words = box.cut_left(min(box.h, _HEIGHTS[p.shape]), 28 if big else 16)
            square = square._replace(h=square.w)
            if big:
                hint, words = words.cut_top(28)
                text = "Friends scan this, open the link or type the code."
                p.text(hint.x, hint.cy, text, 17, theme.dim, room=hint.w)
            code, words = words.cut_top(84 if big else 38)
            p.text(
                code.x, code.cy, self._code, 56 if big else 30, theme.accent, "bold", room=code.w
            )
            link, seats = words.cut_top(56 if big else 30)
        qr.picture(p, square, self._link)
        size = 18 if big else 15
        size = 12 if metrics.width(self._link, size * 0.8) > link.w else size
        if metrics.width(self._link, size * 0.8) > link.w:
            p.paragraph(link, self._link, size, middle=True)
        else:
            p.text(link.x, link.cy - 4, self._link, size, room=link.w)
        rows = self._rows()
        for seat, (row, texts) in enumerate(zip(seats.rows(len(rows), 4), rows, strict=True)):
            self._draw_seat(p, row, seat, *texts)

    def _draw_seat(self, p: Picture, box: Box, seat: int, title: str, who: str, state: str) -> None:
        theme, sitter = p.theme, self._table.sitters[seat]
        own, size = seat == self._table.seat, 17 if p.shape == "wide" else 15
        p.rect(box, mix(theme.panel, theme.raised, 0.7), 8, theme.accent if own else "", 1.5)
        first, rest = box.inset(10, 0).cut_left(size * 4.4)
        p.text(first.x, first.cy, title, size, theme.dim, room=first.w - 6)
        tone = theme.good if sitter.connected else theme.dim
        used = p.text(rest.right, rest.cy, state, size - 2, tone, align="right")
        font: metrics.Font = "bold" if company.is_person(sitter) else "regular"
        ink = theme.dim if sitter.free else theme.text
        p.text(rest.x, rest.cy, who, size, ink, font, room=rest.w - used - 8)

    def cells(self, grid: Grid) -> None:
        """A QR code that would have to be scrolled is of no use."""
        width, rows = qr.size_in_cells(self._link)
        fits = width + _BESIDE_QR + 4 <= min(grid.width, 100) and rows + 4 <= grid.height
        self._refit("wide", rows * (fits and grid.unicode))
        super().cells(grid)

    def _put(self, grid: Grid) -> None:
        theme = grid.theme
        if self._fit[1]:
            qr.cells(grid, self._link)
            left = qr.size_in_cells(self._link)[0] + 2
            grid = grid.part(left, 0, grid.width - left, grid.height)
        grid.put(grid.put(0, 0, "Code  ", theme.dim), 0, self._code, theme.accent, style=BOLD)
        y = grid.paragraph(2, self._link) + 1
        for seat, (title, who, state) in enumerate(self._rows()):
            grid.put(0, y, title, theme.dim)
            style = BOLD * company.is_person(self._table.sitters[seat])
            end = grid.put(8, y, metrics.shorten(who, grid.width - 20), style=style)
            grid.put(end + 2, y, state, theme.dim)
            y += 1
        y = grid.paragraph(y + 1, self._state(), theme.dim)
        grid.paragraph(y + 1, self._warning(), theme.accent)
