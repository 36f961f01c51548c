"""Names the rounds and the score tables. The shelf loads this at every start."""

from floppybox.engine.phrases import counted
from floppybox.engine.scores import ScoreTable

MOST_BOMBS_PER_ROUND = 5
ROBOTS_PER_ROUND = 5
ROUNDS = 200

TABLES = {
    bombs: ScoreTable(str(bombs), f"{counted(bombs, 'bomb')} a round", file=f"CHASE{bombs}.DAT")
    for bombs in range(1, MOST_BOMBS_PER_ROUND + 1)
}


LESSONS_KIND = "lessons"
PUZZLE_KINDS = (LESSONS_KIND, "easy", "medium", "hard", "fiendish")
