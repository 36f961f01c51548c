"""Shows a table before its start: how to join it, who has, and the host's choices."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import Player
from floppybox.match.online import addresses
from floppybox.match.online.guest import Guest
from floppybox.match.online.messages import Snapshot
from floppybox.shell.context import Context
from floppybox.shell.dialogs import closing
from floppybox.shell.host import Serving
from floppybox.shell.online import company, lobby_card, qr
from floppybox.shell.online.lobby_card import LobbyCard
from floppybox.shell.online.people import People
from floppybox.ui.blocks import Block, Button, Choice, Figure, Paragraph, Row
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_PERSON = "person"
_BESIDE_QR = 40  # columns
_WIDEST_PAGE = 100  # columns
_ROOMY = 700  # the least height of a phone that has a line to spare for the variants
_LINE_IS_DOWN = (
    "The line is down, so your seat cannot be freed now. Continue leads back to it, and the host "
    "can free it."
)
_OLD_SHUFFLE = "Someone has an older Floppybox, so the shuffle will be easier to predict."


class LobbyPage(Page):
    """The page of a table that has not started, and the `kit.services.Lobby` of its sign-in."""

    def __init__(self, context: Context, guest: Guest) -> None:
        self._context = context
        self._guest = guest
        self._people = People(context, guest)
        self._address = ""  # the one that the host has chosen among this machine's
        self._shape = "wide"
        self._roomy = True
        self._qr_rows = 0  # in a terminal that has room for one
        super().__init__("", self._blocks, wide=True, on_back=self._ask_to_leave)

    @property
    def _table(self) -> Snapshot:
        return self._people.table

    @property
    def question(self) -> Hashable:
        return self._table.hosting

    # The host's choices

    @property
    def seats(self) -> Mapping[str, Player]:
        pairs = zip(self._table.rules.seat_names, self._table.sitters, strict=True)
        return {title.lower(): Player(sitter.name, sitter.level) for title, sitter in pairs}

    def arrange(self, options: Json, players: Sequence[Player]) -> None:
        if players:
            self._free_the_absent(options, players)
        seats = [player.level or _PERSON for player in players]
        self._guest.ask("set", options=options, seats=seats or None)
        self._context.shell.close_above(self)

    def _free_the_absent(self, options: Json, players: Sequence[Player]) -> None:
        """Free each absent person's seat that the host has given away, or they would be moved."""
        rules = self._table.rules
        titles = type(rules)(options).seat_names
        kept = [title for title, player in zip(titles, players, strict=False) if not player.level]
        for seat, sitter in self._table.others.items():
            if sitter.away is not None and rules.seat_names[seat] not in kept:
                self._guest.ask("remove", seat=seat)

    def _choose_options(self) -> None:
        context = Context(self._context.shell, self._context.name, lobby=self)
        context.disk.setup(context, dict(self._table.rules.options))

    def _more(self) -> list[Block]:
        shell = self._context.shell
        buttons = self._people.free_buttons()
        serving = self._serving
        for address in (serving.address, *serving.others) if serving else ():
            if address != self._server:
                use = partial(setattr, self, "_address", address)
                detail = "if friends cannot open the link"
                buttons.append(Button(f"Use {addresses.short(address)}", use, detail=detail))
        buttons.append(Button("How to play", self._context.guide, "h"))
        buttons.append(Button("Leave", self._ask_to_leave, "q"))
        return [Button(b.label, closing(shell, b.press), b.key, detail=b.detail) for b in buttons]

    def _ask_to_leave(self) -> None:
        go_home = self._context.shell.go_home
        if self._table.seat is None:
            go_home()
        elif self._guest.connected:
            self._context.confirm(
                "Leave this table?", "Your seat is set free.", "Leave", self._leave
            )
        else:
            self._context.confirm("Leave this table?", _LINE_IS_DOWN, "Leave", go_home)

    def _leave(self) -> None:
        if self._guest.connected:
            self._guest.leave()
        else:
            self._ask_to_leave()

    # What it says

    @property
    def _serving(self) -> Serving | None:
        """This machine's server, if that keeps the table."""
        serve = self._context.shell.host.serve
        return serve() if serve and not self._guest.file.server else None

    @property
    def _server(self) -> str:
        """The server's address, as friends reach it."""
        serving = self._serving
        return self._address or (serving.address if serving else self._guest.address)

    @property
    def _link(self) -> str:
        site = self._context.shell.host.address.partition("?")[0].removesuffix("index.html")
        return addresses.link(site or self._server, self._server, self._table.evening)

    def _warning(self) -> str:
        serving = self._serving
        table = self._table
        if not self._guest.connected:
            return "The line is down. Trying again…"
        if serving and serving.building:
            return "The link will open in browsers in a few seconds."
        if serving and serving.no_site:
            return f"Browsers cannot join, only Floppybox itself: {serving.no_site}"
        if table.series and not table.secret_luck:
            return _OLD_SHUFFLE
        if serving and serving.others and not table.others:
            return "If the link does not open for friends, More has other addresses."
        if addresses.is_loopback(self._link):
            return "Only this machine can reach this address."
        return ""

    def _state(self) -> str:
        return " ".join([*self._unusual_options(), self._next()])

    def _next(self) -> str:
        table = self._table
        if not table.hosting:
            host = "a host" if table.host is None else table.sitters[table.host].name
            return f"Waiting for {host} to start."
        away = [sitter.name for sitter in table.others.values() if not sitter.connected]
        if away:
            return f"Not here yet: {', '.join(away)}. More can free a seat."
        if any(sitter.free for sitter in table.sitters):
            return "When you start, computers take the free seats."
        return "Everyone is seated."

    def _unusual_options(self) -> list[str]:
        rules = self._table.rules
        usual = type(rules)({}).options
        told = []
        for name, value in rules.options.items():
            if isinstance(value, bool | str) and value != usual.get(name):
                if isinstance(value, bool):
                    value = "yes" if value else "no"
                told.append(f"{name.replace('_', ' ').capitalize()}: {value}.")
        return told

    def refresh(self) -> None:
        self.title = f"{self._context.label.title} with friends"
        if self._shape == "short":  # it has no room for another line
            self.title = self._warning() or self._state()
        super().refresh()

    def _blocks(self) -> list[Block]:
        table = self._table
        card = LobbyCard(table, self._link, self._state(), self._warning(), bool(self._qr_rows))
        words = [f"The table's code is {card.code}. Its link is {card.link}"]
        blocks: list[Block] = [
            Figure(
                lobby_card.height(self._shape, len(table.sitters)),
                partial(lobby_card.draw, card),
                max(self._qr_rows, len(table.sitters) + 13),
                partial(lobby_card.put, card),
                "\n".join([*words, *company.sentences(table)]),
            )
        ]
        lost = self._people.lost_table()
        if lost:
            blocks = lost
        elif not self._context.draws_cells and self._shape != "short":
            if card.warning:
                blocks.append(Paragraph(card.warning, "accent"))
            blocks.append(Paragraph(card.state, "dim"))
        return [*blocks, *self._variants(), Row(*self._buttons())]

    def _variants(self) -> list[Block]:
        """Return the host's choice of variant, among those that these seats can play."""
        setting = self._context.disk.variants
        rules = self._table.rules
        if setting is None or not (self._table.hosting and self._roomy):
            return []
        playable = {}
        for value, label in setting.options.items():
            with suppress(FloppyboxError):
                type(rules)(rules.options | {setting.name: value})
                playable[value] = label

        def change(value: object) -> None:
            self._guest.ask("set", options=rules.options | {setting.name: value})

        return [Choice(setting.label, playable, rules.options[setting.name], change)]

    def _options_label(self) -> str:
        """Return "Options", or the chosen variant if the page has no room to list variants."""
        setting = self._context.disk.variants
        if setting is None or self._roomy:
            return "Options"
        return f"{setting.label}: {setting.options[self._table.rules.options[setting.name]]}"

    def _buttons(self) -> list[Button]:
        table = self._table
        buttons = []
        if self._context.shell.host.copy:
            label = "Copy" if self._shape == "tall" and table.hosting else "Copy the link"
            buttons.append(Button(label, self._copy, "c"))
        if table.hosting or self._serving:
            buttons.append(
                Button("More", lambda: self._context.open(Page("More", self._more)), "m")
            )
        else:
            buttons.append(Button("How to play", self._context.guide, "h"))
        if table.hosting:
            buttons.append(Button(self._options_label(), self._choose_options, "o"))
            buttons.append(Button("Start", partial(self._guest.ask, "start"), "s", primary=True))
            return buttons
        if self._people.offer:
            buttons.append(Button("Sit down", self._people.sit_down, "s"))
        return [*buttons, Button("Leave", self._ask_to_leave, "q")]

    def _copy(self) -> None:
        copy_text = self._context.shell.host.copy
        assert copy_text
        copy_text(self._link)
        self._context.notify("Copied. Send it to your friends.")

    def _refit(self, shape: str, qr_rows: int) -> None:
        if (shape, qr_rows) != (self._shape, self._qr_rows):
            self._shape = shape
            self._qr_rows = qr_rows
            self.refresh()

    def picture(self, p: Picture, box: Box) -> None:
        roomy = p.shape == "wide" or p.box.h >= _ROOMY
        if roomy != self._roomy:
            self._roomy = roomy
            self.refresh()
        self._refit(p.shape, 0)
        super().picture(p, box)

    def cells(self, grid: Grid) -> None:
        # A QR code that would have to be scrolled is of no use.
        width, rows = qr.size_in_cells(self._link)
        fits = width + _BESIDE_QR <= min(grid.width, _WIDEST_PAGE) and rows + 4 <= grid.height
        self._refit("wide", rows if fits and grid.unicode else 0)
        super().cells(grid)
