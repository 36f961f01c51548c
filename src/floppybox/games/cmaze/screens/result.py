"""The result of a game: its medal, and how it stands to the best."""

from functools import partial

from floppybox.engine.checks import Json
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.games.cmaze.rules import bundled, dta, scoring
from floppybox.games.cmaze.rules.rules import State, rules_in
from floppybox.games.cmaze.screens import maze_list, picture, tour
from floppybox.games.cmaze.screens.chooser import choose_maze
from floppybox.games.cmaze.screens.editor.scene import keep_and_edit
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Figure, Paragraph


def _medal_blocks(medals: dict[str, int], score: int) -> list[Block]:
    missed = [(name, needed) for name, needed in medals.items() if score < needed]
    verdict = f"You made par, which is {medals['gold']}."
    if missed:
        name, needed = missed[0]
        verdict = f"{needed - score} more for {name}. Par is {medals['gold']}."
    row = Figure(58, lambda p, box: picture.large_medals(p, box, medals, score))
    return [row, Paragraph(verdict)]


def _standing(title: str, score: int, standing: Standing) -> Paragraph:
    best = standing.best
    if standing.place == 0:
        return Paragraph(
            f"A new best for {title}" + (f": it was {best:,}." if best else "."), "good"
        )
    return Paragraph(f"{title}: " + (f"the best is {best:,}." if best else "no best yet."), "dim")


def _onwards(services: Services, entry: bundled.Bundled, won: bool, options: Json) -> list[Button]:
    """Return leads on once the maze has given a medal, and until then to another try."""
    if not (following := tour.after(entry.name)):
        return []
    start = partial(maze_list.start, services, following.name, dta.Reading(following.maze), options)
    return [Button("Next maze", start, "n", won, following.title)]


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    game, (table, score, medal, *_) = match.game, standing.verdict
    medals, points = scoring.medals_of(game), counted(score, "point")
    ending = "Stopped" if game.state.stopped else "Out of moves"
    headline = f"{medal.title()} medal: {points}" if medal else f"{ending}: {points}"
    blocks = _medal_blocks(medals, score) if medals else []
    if match.trial:
        return Outcome(headline, blocks)
    if table:
        blocks.append(_standing(table.title, score, standing))
    options, entry = maze_list.options_of(game), bundled.identify(rules_in(game).maze)
    choose = partial(choose_maze, services, options)
    if entry and medals:
        won = tour.medals_won(services)
        buttons = _onwards(services, entry, bool(medal or won[entry.name]), options)
        buttons.append(Button("The Tour", choose, "m", detail=tour.total(won)))
    else:
        buttons = [Button("Other mazes", choose, "m"), *keep_and_edit(services, game)]
    return Outcome(headline, blocks, buttons, keeps_name=rules_in(game).sweep)
