"""Scores and statistics on the screen."""

from collections.abc import Sequence
from functools import partial

from floppybox.engine.phrases import counted
from floppybox.engine.scores import ScoreTable
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.store.scores import Score
from floppybox.ui.blocks import Block, Button, Choice, Heading, Paragraph, Row, TextTable
from floppybox.ui.page import Page


def table_block(table: ScoreTable, scores: Sequence[Score], mark: int | None = None) -> TextTable:
    rows = [
        (str(place), entry.name, f"{entry.score:,}", entry.note, entry.date)
        for place, entry in enumerate(scores, 1)
    ]
    return TextTable(rows, ("", "Name", table.unit, "", "Date"), right=(0, 2, 4), mark=mark)


def daily_blocks(context: Context, share: str, streak: int) -> list[Block]:
    blocks: list[Block] = [Heading(f"Daily streak: {counted(streak, 'day')}"), Paragraph(share)]
    if copy := context.shell.host.copy:

        def press() -> None:
            copy(share)
            context.notify("Copied. Paste it to your friends.")

        blocks.append(Button("Copy the result", press, "c"))
    return blocks


class ScoresPage(Page):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._tables = context.store.scores.tables(context.name, context.label.goals.tables)
        self._statistics = context.store.history.statistics(context.name, context.shell.today())
        self._shown = 0
        super().__init__(f"Scores: {context.label.title}", self._blocks, wide=True)

    def _blocks(self) -> list[Block]:
        finished, assisted, streak, wins = self._statistics
        summary = f"{counted(finished, 'game')} finished, {assisted} of them assisted."
        summary += f" This disk's daily game: {counted(streak, 'day')} running." if streak else ""
        blocks: list[Block] = []
        buttons = [Button("Close", self._context.close, primary=True)]
        if self._tables:
            table, scores = self._tables[self._shown]
            titles = {number: each.title for number, (each, _) in enumerate(self._tables)}
            choice = Choice("Table", titles, self._shown, partial(setattr, self, "_shown"))
            blocks += [choice if len(titles) > 1 else Heading(table.title)]
            blocks.append(table_block(table, scores))
            buttons.append(Button("Replays", partial(self._replays, scores), "r"))
        if wins:
            rows = [(name, str(won), str(played)) for name, won, played in wins]
            blocks += [Heading("Wins"), TextTable(rows, ("Name", "Won", "Played"), right=(1, 2))]
        if not blocks:
            blocks.append(Paragraph("No scores yet. Finish a game with no undo or hint."))
        return [*blocks, *[Paragraph(summary, "dim")] * bool(finished), Row(*buttons)]

    def _replays(self, scores: Sequence[Score]) -> None:
        buttons = [
            Button(entry.name, partial(self._watch, entry), detail=f"{entry.score:,} {entry.note}")
            for entry in scores
            if entry.replay
        ]
        self._context.open(Page("Watch a replay", buttons or [Paragraph("These have no replays.")]))

    def _watch(self, entry: Score) -> None:
        context = self._context
        context.watch(Playback(context.store.saves.load(entry.replay, context.name)))
