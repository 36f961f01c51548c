"""The rounds, and the levels of play with their tables. The shelf loads this."""

from floppybox.engine.phrases import counted
from floppybox.engine.scores import ScoreTable

MOST_BOMBS_PER_ROUND = 5
ROBOTS_PER_ROUND = 5
ROUNDS = 200

TABLES = {
    bombs: ScoreTable(str(bombs), f"{counted(bombs, 'bomb')} a round", file=f"CHASE{bombs}.DAT")
    for bombs in range(1, MOST_BOMBS_PER_ROUND + 1)
}
