"""The goals for whoever plays at this screen."""

from floppybox.engine.goals import Goal, Goals
from floppybox.engine.phrases import counted

GOALS = Goals(
    lambda results: counted(len(results.wins), "win") if results.wins else "",
    [
        Goal("Win a game of Alibi", lambda results: bool(results.wins)),
        Goal("Beat an expert at Alibi", lambda results: any("expert" in w for w in results.wins)),
    ],
)
