"""The fewest cases to a fortune, with tables of their own for easy mode and for new gangs."""

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Scoring, Verdict
from floppybox.games.peanut.rules.events import rap_sheet_in
from floppybox.games.peanut.rules.state import State
from floppybox.games.peanut.rules.tables import table_for

_MOST_MARKS = 40


def dollars(amount: int) -> str:
    """Write an amount of money, such as $1,200."""
    return f"${amount:,}"


def verdict(game: Game[State]) -> Verdict:
    """Return a finished game's table, its score in cases, and the line that shares it."""
    ledger = game.state.ledger
    sheets = filter(None, map(rap_sheet_in, game.steps())) if ledger.cases <= _MOST_MARKS else ()
    marks = "".join("$" if sheet.captured else "x" for sheet in sheets)
    share = f"a fortune in {counted(ledger.cases, 'case')} {marks}".strip()
    table = table_for("gang" in game.options, game.options["easy"])
    return Verdict(table, ledger.cases, dollars(ledger.money), share=share)


SCORING = Scoring(verdict)
