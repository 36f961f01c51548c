"""How a game or a puzzle stands or ended, and the way out that there was."""

from dataclasses import replace
from functools import partial

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.thought import drain
from floppybox.engine.view import GameView
from floppybox.games.chase.art import drawings
from floppybox.games.chase.bots.way_out import WayOut, way_out
from floppybox.games.chase.rules import puzzles
from floppybox.games.chase.rules.field import DIRECTIONS, HEIGHT, WIDTH, Spot
from floppybox.games.chase.rules.rules import TELEPORT
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import cells, picture_board, puzzle_pages, view, words
from floppybox.games.chase.screens.camera import Camera
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui import widgets
from floppybox.ui.blocks import Block, Button, Figure, Paragraph, Row
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_ROWS_SHOWN = 9


def progress(game: GameView[State]) -> str:
    state = game.state
    if "puzzle" in game.options:
        return f"{view.puzzle_name(game).lower()}, {counted(state.robots_left, 'robot')} left"
    return f"round {state.round}, {counted(state.score, 'point')}"


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    game, state = match.game, match.game.state
    if grade := game.options.get("puzzle"):
        return _puzzle_outcome(services, match, grade)
    figures = {"Score": f"{state.score:,}", "Round": str(state.round)}
    if state.dead:
        figures["Robots left"] = f"{state.robots_left:,}"
    return Outcome(
        _cause(match) if state.dead else "Every robot is scrap. You win!",
        [_card(state, figures, f"{standing.verdict.share}.")],
        buttons=_way_out_button(services, match),
    )


def _cause(match: Match[State]) -> str:
    return "An unlucky teleport" if TELEPORT in match.game.history[-1:] else "Caught by a robot"


def _puzzle_outcome(services: Services, match: Match[State], grade: str) -> Outcome:
    game, state = match.game.revealed(), match.game.state
    name, moves = view.puzzle_name(match.game), len(game.history)
    following = puzzle_pages.next_number(services, grade, game.seed)
    onward = Button("Next puzzle", partial(puzzle_pages.start, services, grade, following), "n")
    if state.dead:
        figures = {"Moves": f"{moves:,}", "Robots left": f"{state.robots_left:,}"}
        card = _card(state, figures, f"{name} is not solved yet.")
        buttons = [*_way_out_button(services, match), onward]
        return Outcome(_cause(match), [card], buttons=buttons, again=partial(match.retry, 0))
    first = next((step.before for step in game.steps()), state)
    par, total = len(drain(puzzles.solve(first))), len(puzzle_pages.solved(services, grade))
    figures = {"Moves": f"{moves:,}", "Par": str(par or "–"), "Solved": f"{total:,}"}
    told = f"{counted(moves, 'move')}; par {figures['Par']}. Solved at this grade: {total:,}."
    buttons = [
        replace(onward, primary=True),
        Button("Choose a grade", partial(puzzle_pages.choose, services), "g"),
    ]
    again = partial(puzzle_pages.start, services, grade, game.seed)
    return Outcome(f"{name} solved!", [_card(state, figures, told)], buttons=buttons, again=again)


def _card(state: State, figures: dict[str, str], told: str) -> Figure:
    def draw(p: Picture, box: Box) -> None:
        p.rect(box, drawings.paints(p.theme).floor, widgets.RADIUS)
        portrait, room = box.inset(10, 7).cut_left(box.w * 0.18)
        drawing = drawings.man(p.theme, "caught" if state.dead else "cheer")
        p.art(drawing, portrait.fit(drawings.WIDE, drawings.HIGH))
        places = room.inset(0, 4).columns(len(figures))
        for place, (label, value) in zip(places, figures.items(), strict=True):
            colour = p.theme.accent if place is places[0] else ""
            widgets.stat(p, place, label, value, colour, "centre")

    return Figure(78, draw, words=told)


def _way_out_button(services: Services, match: Match[State]) -> list[Button]:
    if not match.game.state.dead:
        return []
    detail = "see the last chance, and retry"
    return [Button("Find the way out", partial(_look_back, services, match), "w", detail=detail)]


def _look_back(services: Services, match: Match[State]) -> None:
    blocks: list[Block] = [Paragraph("Searching the last round for a way out.", "dim")]
    page = Page("Looking back…", blocks, wide=True)

    def found(way: WayOut | None) -> None:
        page.title = "The way out" if way else "No sure way out"
        blocks[:] = _verdict(services, match, way)
        page.refresh()

    services.open(page)
    services.work(way_out(match.game.revealed()), found)


def _verdict(services: Services, match: Match[State], way: WayOut | None) -> list[Block]:
    played, close = len(match.game.history), Button("Close", services.close)
    if way is None:
        told = "The search found no way to clear this round without luck. You had to gamble."
        retry = Button("Take the last move back", partial(match.retry, played - 1), "r", True)
        return [Paragraph(told), Row(retry, close) if played else Row(close)]
    when = f"{counted(played - way.number, 'move')} before the end"
    chance = "you could still clear the field" if way.sure else "your best chance was a gamble"
    path = _path(way)

    def lead() -> None:
        match.retry(way.number)
        match.point_out(way.moves)

    retry = Button("Retry from there", partial(match.retry, way.number), "r", True)
    return [
        Paragraph(f"{when}, {chance}: {words.route(way.moves)}."),
        Figure(220, partial(_moment, way.state, path), _ROWS_SHOWN, partial(_cells, way, path)),
        Row(retry, Button("Guide me", lead, "g"), close),
    ]


def _path(way: WayOut) -> list[Spot]:
    path = [way.state.man_spot]
    for dx, dy in (DIRECTIONS[move] for move in way.moves if move in DIRECTIONS):
        path.append((path[-1][0] + dx, path[-1][1] + dy))
    return path


def _middle(path: list[Spot]) -> Spot:
    """Where to look: along the path, but never so far that the man is out of sight."""
    xs, ys = zip(*path[: _ROWS_SHOWN - 1], strict=True)
    return (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2


def _moment(state: State, path: list[Spot], p: Picture, box: Box) -> None:
    picture_board.still(p, Camera.following(box.inset(5), _middle(path), 16), state, path)


def _cells(way: WayOut, path: list[Spot], grid: Grid) -> None:
    x, y = _middle(path)
    across = min(grid.width // 2, WIDTH)
    left = min(max(x - across // 2, 0), WIDTH - across)
    top = min(max(y - _ROWS_SHOWN // 2, 0), HEIGHT - _ROWS_SHOWN)
    marks = dict.fromkeys(path, ("o", grid.theme.good, BOLD)) | cells.plain_marks(grid, way.state)
    for row in range(_ROWS_SHOWN):
        for column in range(across):
            letter, colour, style = marks.get((left + column, top + row), ("·", grid.theme.line, 0))
            grid.put(2 * column, row, letter, colour, style=style)
