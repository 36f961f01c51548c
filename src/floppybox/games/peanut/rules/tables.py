"""Names the score tables. New gangs and easy mode have tables of their own."""

from floppybox.engine.scores import ScoreTable


def table_for(new_gang: bool, easy: bool) -> ScoreTable:
    """Return the table that ranks a fortune made under these options."""
    if new_gang:
        key = "gangs easy" if easy else "gangs"
        title = "Fortune from a new gang"
    else:
        key = "easy" if easy else "fortune"
        title = "Fortune in the fewest cases"
    if easy:
        title += ", easy mode"
    return ScoreTable(key, title, "Cases", low_wins=True)
