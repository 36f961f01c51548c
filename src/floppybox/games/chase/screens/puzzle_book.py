"""Names the puzzles, reads which are solved and how well, and starts one."""

from floppybox.engine.solved import Best, bests_in, solved_in
from floppybox.engine.view import GameView
from floppybox.games.chase.rules.lessons import LESSONS
from floppybox.games.chase.rules.levels import LESSONS_KIND, PUZZLE_KINDS
from floppybox.games.chase.rules.scoring import PuzzleName
from floppybox.games.chase.rules.state import State
from floppybox.kit.services import Services

MOST_STARS = 3


def is_daily(game: GameView[State]) -> bool:
    """Return whether a game is some day's daily one."""
    return "daily" in game.tags


def title(puzzle: PuzzleName, daily: bool = False) -> str:
    """Name a puzzle, as in "Lesson 3" or "Hard puzzle 7"."""
    if puzzle.kind == LESSONS_KIND:
        return f"Lesson {puzzle.number}"
    if daily:
        return f"Daily {puzzle.kind} puzzle"
    return f"{puzzle.kind.capitalize()} puzzle {puzzle.number}"


def solved(services: Services, kind: str) -> set[int]:
    """Return the numbers of the solved puzzles of one kind, with or without help."""
    return solved_in(services.recall(f"solved.{kind}"))


def bests(services: Services, kind: str) -> dict[int, Best]:
    """Return the best result of each puzzle of one kind that was solved without help."""
    return bests_in(services.recall(f"best.{kind}"))


def first_unsolved(services: Services, kind: str, after: int = 0) -> PuzzleName:
    """Return the next puzzle that is not solved. The easy ones follow the last lesson."""
    done = solved(services, kind)
    number = after + 1
    while number in done:
        number += 1
    if kind == LESSONS_KIND and number not in LESSONS:
        return first_unsolved(services, PUZZLE_KINDS[1])
    return PuzzleName(kind, number)


def start(services: Services, puzzle: PuzzleName) -> None:
    """Play a puzzle, and remember its kind for the picker."""
    services.remember("grade", puzzle.kind)
    if puzzle.kind == LESSONS_KIND:
        services.start({"lesson": puzzle.number})
    else:
        services.start({"puzzle": puzzle.kind}, seed=puzzle.number)
