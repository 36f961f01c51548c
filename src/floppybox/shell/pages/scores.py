"""Shows a game's score tables, wins and goals."""

from collections.abc import Sequence
from functools import partial

from floppybox.engine.phrases import counted
from floppybox.engine.scores import ScoreTable
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.pages import goals
from floppybox.store.scores import Score
from floppybox.ui.blocks import Block, Button, Choice, Heading, Paragraph, Row, TextTable
from floppybox.ui.page import Page


def _table_block(table: ScoreTable, scores: Sequence[Score], mark: int | None = None) -> TextTable:
    rows = [
        (str(place), entry.name, f"{entry.score:,}", entry.note, entry.date)
        for place, entry in enumerate(scores, 1)
    ]
    return TextTable(rows, ("", "Name", table.unit, "", "Date"), right=(0, 2, 4), mark=mark)


class ScoresPage(Page):
    """One game's results. It opens at the table `first`, where row `mark` stands out."""

    def __init__(
        self, context: Context, first: ScoreTable | None = None, mark: int | None = None
    ) -> None:
        self._context = context
        self._tables = context.store.scores.tables(context.name, context.label.goals.tables)
        self._statistics = context.store.history.statistics(context.name, context.shell.today())
        self._goals = goals.blocks(context.progress())
        keys = [table.key for table, _ in self._tables]
        self._shown = keys.index(first.key) if first and first.key in keys else 0
        self._marks = {self._shown: mark}
        super().__init__(f"Scores: {context.label.title}", self._blocks, wide=True)

    def _blocks(self) -> list[Block]:
        finished, assisted, _, wins = self._statistics
        blocks: list[Block] = []
        buttons = [Button("Close", self._context.close, primary=True)]
        if self._tables:
            table, scores = self._tables[self._shown]
            titles = {number: each.title for number, (each, _) in enumerate(self._tables)}
            if len(titles) > 1:
                blocks.append(
                    Choice("Table", titles, self._shown, partial(setattr, self, "_shown"))
                )
            else:
                blocks.append(Heading(table.title))
            blocks.append(_table_block(table, scores, self._marks.get(self._shown)))
            buttons.append(Button("Replays", partial(self._replays, scores), "r"))
        if wins:
            rows = [(name, str(won), str(played)) for name, won, played in wins]
            blocks += [Heading("Wins"), TextTable(rows, ("Name", "Won", "Played"), right=(1, 2))]
        if not blocks:
            blocks.append(Paragraph("No scores yet. Finish a game with no undo or hint."))
        blocks += self._goals
        if finished:
            summary = f"{counted(finished, 'game')} finished, {assisted} of them assisted."
            blocks.append(Paragraph(summary, "dim"))
        return [*blocks, Row(*buttons)]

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
