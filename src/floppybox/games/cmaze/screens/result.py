"""Words the result of a game, shows its medals, and offers the next maze."""

from functools import partial

from floppybox.engine.medals import Medal, MedalScores, best_medal
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules import bundled, dta, scoring
from floppybox.games.cmaze.rules.rules import State, rules_in
from floppybox.games.cmaze.screens import maze_list, number_page, won
from floppybox.games.cmaze.screens.chooser import other_mazes
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui import medals
from floppybox.ui.blocks import Button, Figure, Paragraph


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    """Describe a game's end. Medals from earlier games on its maze show as won too."""
    game = match.game
    maze = scoring.name_of(game)
    score = game.state.score
    medal = None if won.is_unranked(match) else standing.verdict.medal
    headline = f"{_ending(game, medal)}: {counted(score, 'point')}"
    if match.trial:
        return Outcome(headline)
    needed = scoring.medals_of(game)
    buttons = other_mazes(services, game)
    if not needed:
        table = scoring.table_of(game, scoring.speed_of(game))
        return Outcome(headline, [Paragraph(table.title)], buttons, keeps_name=rules_in(game).sweep)
    best = best_medal([medal, won.best_on(services, maze, needed)])
    row = Figure(58, lambda p, box: medals.draw_row(p, box, needed, best))
    advice = Paragraph(f"{maze.title}: {_way_on(needed, score, best)}")
    onwards = _next_maze(services, game, primary=best is not None)
    return Outcome(headline, [row, advice], onwards + buttons, keeps_name=True)


def _ending(game: GameView[State], medal: Medal | None) -> str:
    if medal:
        return f"{medal.word.title()} medal"
    if game.state.stopped:
        return "Stopped"
    return "Out of moves" if scoring.speed_of(game) == scoring.BY_COMMAND else "Time up"


def _way_on(needed: MedalScores, score: int, best: Medal | None) -> str:
    """Say which medal the player has, and what the next one needs."""
    if best == Medal.GOLD:
        return "you have all three medals."
    wanted = Medal(best + 1) if best else Medal.BRONZE
    has = f"{best.word} is yours, and " if best else ""
    if score >= needed[wanted]:  # in a game that did not count
        return f"{has}{wanted.word} needs {needed[wanted]} in a game that counts."
    return f"{has}{wanted.word} needs {needed[wanted] - score} more."


def _next_maze(services: Services, game: GameView[State], primary: bool) -> list[Button]:
    """Return the button for the next maze, if there is one. A daily maze has no next."""
    rules = rules_in(game)
    options = maze_list.options_of(game)
    if "daily" in game.tags:
        return []
    if rules.number is not None:
        start = partial(number_page.start, services, number_page.after(rules.number), options)
        return [Button("Next maze", start, "n", primary)]
    following = bundled.after(bundled.name_of(rules.maze))
    if following is None:
        return []
    reading = dta.Reading(following.maze)
    start = partial(maze_list.start, services, following.name, reading, options)
    return [Button("Next maze", start, "n", primary)]
