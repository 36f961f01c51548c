"""Says how a game or a puzzle stands or ended, and draws the way out that there was."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from floppybox.engine.medals import Medal
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.games.chase.bots.way_out import WayOut, way_out
from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import DIRECTIONS, Spot
from floppybox.games.chase.rules.par import SILVER_MARGIN, par_of
from floppybox.games.chase.rules.rules import TELEPORT
from floppybox.games.chase.rules.scoring import PuzzleName, first_state, puzzle_in
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import (
    cells,
    framing,
    picture_board,
    puzzle_book,
    puzzle_picker,
    view,
    way_out_page,
    words,
)
from floppybox.games.chase.screens.cells_panel import Mark
from floppybox.games.chase.screens.panel import SCORE
from floppybox.games.chase.screens.result_card import card
from floppybox.games.chase.screens.way_out_page import Rescue
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Figure, Paragraph
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.picture import Picture
from floppybox.ui.stats import Stat

_ROW_HEIGHT = 28
_LEAST_HEIGHT = 140
_MOST_HEIGHT = 300
_NO_WAY_OUT = "The search found no way to clear this round without luck. You had to gamble."


def progress(game: GameView[State]) -> str:
    """Say how an unfinished game stands."""
    state = game.state
    if puzzle_in(game):
        return f"{view.title_of(game).lower()}, {counted(state.robots_left, 'robot')} left"
    return f"round {state.round}, {counted(state.score, 'point')}"


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    """Describe the result page of a game or a puzzle."""
    game, state = match.game, match.game.state
    puzzle = puzzle_in(game)
    if puzzle:
        ending = _puzzle_outcome(services, game, puzzle, standing.verdict.medal)
        again = services.start_again
        return replace(ending, again=again, again_label="Try again")
    stats = [Stat(SCORE, "Score", f"{state.score:,}"), Stat("round", "Round", str(state.round))]
    told = f"{standing.verdict.share}."
    if not state.dead:
        return Outcome("Every robot is scrap. You win!", [card(True, stats, told)])
    stats.append(_robots_left(state))
    return Outcome(_cause(game), [card(False, stats, told)], [_way_out_button(services, game)])


def _robots_left(state: State) -> Stat:
    return Stat("robots", "Robots left", f"{state.robots_left:,}")


def _cause(game: GameView[State]) -> str:
    return "An unlucky teleport" if TELEPORT in game.history[-1:] else "Caught by a robot"


def _puzzle_outcome(
    services: Services, game: GameView[State], puzzle: PuzzleName, medal: Medal | None
) -> Outcome:
    title = view.title_of(game)
    moves = len(game.history)
    stats = [Stat(SCORE, "Moves", f"{moves:,}")]
    after = 0 if puzzle_book.is_daily(game) else puzzle.number
    following = puzzle_book.first_unsolved(services, puzzle.kind, after)
    onward = Button("Next puzzle", partial(puzzle_book.start, services, following), "n")
    if game.state.dead:
        lost = card(False, [*stats, _robots_left(game.state)], f"{title} is not solved yet.")
        return Outcome(_cause(game), [lost], [_way_out_button(services, game), onward])
    par = par_of(first_state(game)) or moves
    stats.append(Stat("par", "Par", str(par)))
    told = f"{counted(moves, 'move')}; par {par}."
    best = puzzle_book.bests(services, puzzle.kind).get(puzzle.number)
    if best:
        stats.append(Stat("best", "Your best", f"{best.moves:,}"))
        told += f" Your best is {best.moves:,}."
    blocks: list[Block] = [card(True, stats, told), _praise(medal, par)]
    if medal:
        blocks.insert(0, _stars(medal))
    headline = f"{title} in par!" if medal == Medal.GOLD else f"{title} solved!"
    picker = Button("All puzzles", partial(puzzle_picker.choose, services), "g")
    return Outcome(headline, blocks, [replace(onward, primary=True), picker])


def _stars(medal: Medal) -> Figure:
    def draw(p: Picture, box: Box) -> None:
        puzzle_picker.draw_stars(p, box.cx, box.cy, box.h, medal)

    return Figure(48, draw, words=f"{counted(int(medal), 'star')} of {puzzle_book.MOST_STARS}.")


def _praise(medal: Medal | None, par: int) -> Paragraph:
    """Praise par, or say what the next star takes."""
    if medal == Medal.GOLD:
        return Paragraph("Perfect! Nobody can do it in fewer moves.", "good")
    if medal == Medal.SILVER:
        return Paragraph(f"Close! Do it in {counted(par, 'move')} for the third star.")
    if medal == Medal.BRONZE:
        return Paragraph(f"Do it in {par + SILVER_MARGIN} moves for two stars, or {par} for three.")
    return Paragraph("Stars are for a try without an undo or a hint.", "dim")


def _way_out_button(services: Services, game: GameView[State]) -> Button:
    return way_out_page.button(services, len(game.history), partial(_rescue, game), _NO_WAY_OUT)


def _rescue(game: GameView[State]) -> Thought[Rescue | None]:
    way = yield from way_out(game.revealed())
    if way is None:
        return None
    chance = "you could still clear the field" if way.sure else "your best chance was a gamble"
    claim = f"{chance}: {words.route(way.moves)}"
    return Rescue(way.number, claim, _moment(way.state, _path(way)), way.moves)


def _path(way: WayOut) -> list[Spot]:
    path = [way.state.man_spot]
    for move in way.moves:
        if move in DIRECTIONS:
            x, y = path[-1]
            dx, dy = DIRECTIONS[move]
            path.append((x + dx, y + dy))
    return path


def _moment(state: State, path: Sequence[Spot]) -> Figure:
    """Return a figure of a position, with all of the route and every robot in sight."""
    route = field.pack(field.cell_at(*spot) for spot in path)
    sight = framing.bounds(field.reach(route) | state.robots)
    left, top, across, down = map(int, sight)

    def picture(p: Picture, box: Box) -> None:
        picture_board.still(p, framing.camera_on(box.inset(5), sight), state, path)

    def in_cells(grid: Grid) -> None:
        stretch = 2 if grid.width >= 2 * across else 1
        marks = dict.fromkeys(path, Mark("o", grid.theme.good, BOLD))
        marks |= cells.plain_marks(grid.theme, state)
        for row in range(down):
            for column in range(across):
                mark = marks.get((left + column, top + row), Mark("·", grid.theme.line))
                grid.put(stretch * column, row, mark.letter, mark.colour, style=mark.style)

    height = min(max(down * _ROW_HEIGHT, _LEAST_HEIGHT), _MOST_HEIGHT)
    return Figure(height, picture, down, in_cells)
