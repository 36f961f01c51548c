"""Shows the end of a game at a table, with the evening's score and the way to its next game."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from floppybox import games
from floppybox.match.online.remote import RemoteMatch
from floppybox.shell.context import Context
from floppybox.shell.dialogs import closing
from floppybox.shell.online import company
from floppybox.shell.online.people import People
from floppybox.shell.pages.result import ResultPages
from floppybox.shell.state import label_of
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page


class TableResult(Page):
    """A result page that changes as the others speak, or go on to another game."""

    def __init__(self, context: Context, match: RemoteMatch[Any], people: People) -> None:
        self._context = context
        self._match = match
        self._people = people
        self._pages = ResultPages(context, match, match.keeper)
        self._under_more: list[Button] = []
        super().__init__(self._pages.headline, self._blocks, shortcuts=self._under_more)

    @property
    def question(self) -> Hashable:
        return self._people.table.rematch

    def _blocks(self) -> list[Block]:
        first, more = self._buttons()
        blocks, self._under_more[:] = self._pages.layout(self._news(), first, more)
        if self._people.table.seat is not None and self._people.table.others:
            say = Button("Say “Good game”", partial(self._people.say, "good_game"), "g")
            blocks.insert(-1, Row(say))
        return blocks

    def _news(self) -> list[Block]:
        people = self._people
        table = people.table
        news: list[Block] = []
        if table.series:
            news.append(Paragraph(company.score(table.series, self._match.game.players), "accent"))
        if table.seat is not None and not table.played:
            news.append(Paragraph("You made no move, so this game is not in your scores.", "dim"))
        if people.last_words:
            said = [f"{table.sitters[n].name}: “{text}”" for n, text in people.last_words.items()]
            news.append(Paragraph("   ".join(said)))
        if not people.guest.connected:
            news += people.lost_table() or [Paragraph("The line is down. Trying again…", "bad")]
        return news

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        """Return the buttons that are shown, and those that go under More."""
        people = self._people
        table = people.table
        follow = people.guest.follow
        own = self._pages.own_buttons()
        more = [*own, *people.free_buttons()]
        if table.rematch:
            # It takes the place of Rematch, so that a finger on its way still lands well.
            verb = "Watch" if table.seat is None else "Join"
            onward = Button(f"{verb} {company.next_game(table)}", follow, "a", primary=True)
            return [Button("Not now", self._context.leave), onward], more
        if table.seat is None:
            replay = Button("See the board", self._context.close)
            return [people.offer.button if people.offer else replay], more
        rematch = Button("Rematch", follow, "a", primary=True)
        return [*self._other_game(), rematch], more

    def _other_game(self) -> list[Button]:
        """Return a button that leads to the other games for a table, if there are any."""
        table = self._people.table
        others = [name for name in games.NAMES if name != table.rules.name]
        buttons = [
            Button(f"Play {label_of(name).title}", partial(self._people.guest.follow, name), "p")
            for name in others
            if games.has_tables(name) and table.series  # an older server can only deal a rematch
        ]
        if len(buttons) < 2:
            return buttons
        lines = [Button(each.label, closing(self._context.shell, each.press)) for each in buttons]
        return [Button("Another game", lambda: self._context.open(Page("Which game?", lines)), "p")]
