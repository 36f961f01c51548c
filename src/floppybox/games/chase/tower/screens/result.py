"""Says how a run of the Tower stands or ended, and draws the way out that there was."""

from functools import partial

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.games.chase.rules.field import LAST_STAND
from floppybox.games.chase.screens import way_out_page
from floppybox.games.chase.screens.cells_panel import Mark
from floppybox.games.chase.screens.panel import SCORE
from floppybox.games.chase.screens.result_card import card
from floppybox.games.chase.screens.way_out_page import Rescue
from floppybox.games.chase.tower.bots.way_out import WayOut, way_out
from floppybox.games.chase.tower.rules import rules
from floppybox.games.chase.tower.rules.events import happened
from floppybox.games.chase.tower.rules.grid import HEIGHT
from floppybox.games.chase.tower.rules.plans import POINTS_PER_SPARE_USE, TOP_FLOOR, WIN_POINTS
from floppybox.games.chase.tower.rules.state import State
from floppybox.games.chase.tower.screens import cells, picture_board, words
from floppybox.games.chase.tower.screens.controls import PLAN_SEPARATOR
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Figure, Paragraph
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.picture import Picture
from floppybox.ui.stats import Stat

_MOMENT_HEIGHT = 320
_NO_WAY_OUT = "The search found no way to clear this floor."


def progress(game: GameView[State]) -> str:
    """Say how an unfinished run stands."""
    return f"floor {game.state.floor}, {counted(game.state.score, 'point')}"


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    """Describe the result page of a run."""
    game, state = match.game, match.game.state
    told = f"{standing.verdict.share}."
    stats = [
        Stat(SCORE, "Score", f"{state.score:,}"),
        Stat("floor", "Floor", f"{state.floor}/{TOP_FLOOR}"),
    ]
    if state.won:
        spare = sum(state.uses)
        stats.append(Stat("spare", "Spare uses", str(spare)))
        bonus = f"{WIN_POINTS} points for winning, and {POINTS_PER_SPARE_USE} for each spare use."
        blocks: list[Block] = [card(True, stats, told), Paragraph(f"That includes {bonus}", "dim")]
        return Outcome("The Tower is yours!", blocks)
    stats.append(Stat("robots", "Robots left", str(len(state.robots))))
    search = partial(_rescue, game)
    button = way_out_page.button(services, len(game.history), search, _NO_WAY_OUT)
    return Outcome(f"Caught by a {_killer(game)}", [card(False, stats, told)], [button])


def _killer(game: GameView[State]) -> str:
    if game.last is None:
        return "robot"
    return min(happened(game.last)[-1].killers.values())


def _rescue(game: GameView[State]) -> Thought[Rescue | None]:
    way = yield from way_out(game.revealed())
    if way is None:
        return None
    claim = f"you could still clear the floor: {words.route(way.moves)}"
    return Rescue(way.number, claim, _moment(way), PLAN_SEPARATOR.join(way.moves))


def _moment(way: WayOut) -> Figure:
    """Return a figure of the floor as it was, with the cells that the man should have taken."""
    state = way.state
    path = [state.man]
    for move in way.moves:
        if move != LAST_STAND:
            state = rules.turn(state, move)
            path.append(state.man)

    def picture(p: Picture, box: Box) -> None:
        picture_board.still(p, picture_board.camera_in(box), way.state.layout, path)

    def in_cells(grid: Grid) -> None:
        marks = cells.plain_marks(grid.theme, way.state.layout)
        taken = {way.state.man, *way.state.holes, *(cell for cell, _, _ in way.state.robots)}
        marks |= dict.fromkeys(set(path) - taken, Mark("o", grid.theme.good, BOLD))
        cells.put_marks(grid, marks, down=1)

    return Figure(_MOMENT_HEIGHT, picture, HEIGHT, in_cells)
