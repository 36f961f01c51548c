"""The result of a game: its medal, and how it stands to the best."""

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.games.cmaze.rules import scoring
from floppybox.games.cmaze.rules.rules import State
from floppybox.games.cmaze.screens import picture
from floppybox.games.cmaze.screens.chooser import choose_maze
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


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    game, (table, score, medal, *_) = match.game, standing.verdict
    medals, points = scoring.medals_of(game), counted(score, "point")
    ending = "Stopped" if game.state.stopped else "Out of moves"
    options = {"mode": game.options["mode"], "wake": game.tags.get("wake")}
    blocks = _medal_blocks(medals, score) if medals else []
    if table and not match.trial:
        blocks.append(_standing(table.title, score, standing))
    other_mazes = Button("Other mazes", lambda: choose_maze(services, options), "m")
    headline = f"{medal.title()} medal: {points}" if medal else f"{ending}: {points}"
    return Outcome(headline, blocks, [] if match.trial else [other_mazes])
