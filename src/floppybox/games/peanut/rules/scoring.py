"""The fewest cases to a fortune, with a table of its own for easy mode."""

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import ScoreTable, Scoring, Verdict
from floppybox.games.peanut.rules.events import rap_sheet_in
from floppybox.games.peanut.rules.state import State

_TABLES = {
    False: ScoreTable("fortune", "Fortune in the fewest cases", "Cases", low_wins=True),
    True: ScoreTable("easy", "Fortune in the fewest cases, easy mode", "Cases", low_wins=True),
}
_MOST_MARKS = 40


def dollars(amount: int) -> str:
    return f"${amount:,}"


def verdict(game: Game[State]) -> Verdict:
    ledger = game.state.ledger
    sheets = filter(None, map(rap_sheet_in, game.steps())) if ledger.cases <= _MOST_MARKS else ()
    marks = "".join("$" if sheet.captured else "x" for sheet in sheets)
    share = f"a fortune in {counted(ledger.cases, 'case')} {marks}".strip()
    return Verdict(_TABLES[game.options["easy"]], ledger.cases, dollars(ledger.money), share=share)


SCORING = Scoring(verdict, daily=lambda day: {})
