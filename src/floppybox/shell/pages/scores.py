"""Scores and statistics on the screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from floppybox.engine.scores import ScoreTable
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.store.scores import Score
from floppybox.ui.blocks import Block, Button, Choice, Heading, Paragraph, Row, Table
from floppybox.ui.page import Page
from floppybox.ui.text import counted

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices


def table_block(table: ScoreTable, scores: Sequence[Score], mark: int | None = None) -> Table:
    rows = [
        (str(place), entry.name, f"{entry.score:,}", entry.note, entry.date)
        for place, entry in enumerate(scores, 1)
    ]
    return Table(rows, ("", "Name", table.unit, "", "Date"), right=(0, 2, 4), mark=mark)


def daily_blocks(services: "GameServices", share: str, streak: int) -> list[Block]:
    blocks: list[Block] = [Heading(f"Daily streak: {counted(streak, 'day')}"), Paragraph(share)]
    if copy := services.shell.host.copy:

        def press() -> None:
            copy(share)
            services.notify("Copied. Paste it to your friends.")

        blocks.append(Button("Copy the result", press, "c"))
    return blocks


class ScoresPage(Page):
    def __init__(self, services: "GameServices") -> None:
        self._services = services
        self._tables = services.store.scores.tables(services.name, services.disk.tables)
        self._statistics = services.store.history.statistics(services.name, services.shell.today())
        self._shown = 0
        super().__init__(f"Scores: {services.label.title}", self._blocks, wide=True)

    def _blocks(self) -> list[Block]:
        finished, assisted, streak, wins = self._statistics
        summary = f"{counted(finished, 'game')} finished, {assisted} of them assisted."
        summary += f" Daily streak: {counted(streak, 'day')}." if streak else ""
        blocks: list[Block] = []
        buttons = [Button("Close", self._services.close, primary=True)]
        if self._tables:
            table, scores = self._tables[self._shown]
            titles = {number: each.title for number, (each, _) in enumerate(self._tables)}
            choice = Choice("Table", titles, self._shown, partial(setattr, self, "_shown"))
            blocks += [choice if len(titles) > 1 else Heading(table.title)]
            blocks.append(table_block(table, scores))
            buttons.append(Button("Replays", partial(self._replays, scores), "r"))
        if wins:
            rows = [(name, str(won), str(played)) for name, won, played in wins]
            blocks += [Heading("Wins"), Table(rows, ("Name", "Won", "Played"), right=(1, 2))]
        if not blocks:
            blocks.append(Paragraph("No scores yet. Finish a game with no undo or hint."))
        return [*blocks, *[Paragraph(summary, "dim")] * bool(finished), Row(*buttons)]

    def _replays(self, scores: Sequence[Score]) -> None:
        buttons = [
            Button(entry.name, partial(self._watch, entry), detail=f"{entry.score:,} {entry.note}")
            for entry in scores
            if entry.replay
        ]
        self._services.open(
            Page("Watch a replay", buttons or [Paragraph("These have no replays.")])
        )

    def _watch(self, entry: Score) -> None:
        self._services.open(
            ReplayScene(
                self._services, self._services.store.saves.load(entry.replay, self._services.name)
            )
        )
