"""Goals for whoever plays at this screen."""

from floppybox.engine.goals import Goal, Goals
from floppybox.engine.phrases import counted

GOALS = Goals(
    lambda results: counted(len(results.wins), "win") if results.wins else "",
    [
        Goal("Win a game", lambda results: bool(results.wins)),
        Goal("Beat an expert", lambda results: any("expert" in beaten for beaten in results.wins)),
        Goal("Win ten games", lambda results: len(results.wins) >= 10),
    ],
)
