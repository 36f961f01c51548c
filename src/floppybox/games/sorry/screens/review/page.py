"""Shows the review of a game: luck and choices, the costliest moves, and the cards drawn."""

from collections import Counter
from functools import partial

from floppybox.engine.phrases import listed
from floppybox.games.sorry.art.plan import ACROSS
from floppybox.games.sorry.bots import coach
from floppybox.games.sorry.bots.coach import Mistake, Review
from floppybox.games.sorry.bots.reasons import making
from floppybox.games.sorry.rules import events
from floppybox.games.sorry.rules.notation import parse
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import sentences, words
from floppybox.games.sorry.screens.cells_board import Squares
from floppybox.games.sorry.screens.picture import parts
from floppybox.games.sorry.screens.picture.squares import BoardPicture
from floppybox.games.sorry.screens.review import charts, summary
from floppybox.games.sorry.screens.shaped import ShapedPage
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Figure, Heading, Paragraph, Row, TextTable
from floppybox.ui.commands import Command
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_CHANCES = Command(Action("part", "chances"), "Luck and choices", "l")
_MOVES = Command(Action("part", "moves"), "Costliest moves", "m")
_CARDS = Command(Action("part", "cards"), "Cards drawn", "c")
_PARTS = (_CHANCES, _MOVES, _CARDS)

_BOARD_HEIGHTS = {"wide": 420, "tall": 350, "short": 260}


def _hand(review: Review, mistake: Mistake) -> list[Block]:
    held = listed([sentences.FACES[card] for card in sorted(mistake.turn.before.hand)])
    return [Paragraph(f"The hand was {held}.", "dim")] if review.rules.holds_cards else []


def _lesson(review: Review, mistake: Mistake) -> str:
    turn = mistake.turn
    best = making(turn.before, turn.best, review.names)
    played = making(turn.before, turn.move, review.names)
    return f"{sentences.capital(best)} was better than {played}: {mistake.why}."


def _taking_places(events: list[events.Event], sign: str) -> dict[int, str]:
    """Give a sign to the pawns of a swap or a Sorry! card, since they hide its trail."""
    pairs = ((event.pawn, event.other) for event in events if event.kind in ("swap", "sorry"))
    return {pawn: sign for pair in pairs for pawn in pair if pawn is not None}


class ReviewPage(ShapedPage):
    """The review's page. It opens at once, and fills in when the coach has finished."""

    def __init__(self, services: Services, match: Match[State]) -> None:
        self._services, self._match = services, match
        self._names = sentences.names_of(match.game)
        self._review: Review | None = None
        self._players = {colour: self._names.subject(colour) for colour in self._names.by_colour}
        self._part = _CHANCES
        super().__init__(_CHANCES.label, self._blocks, wide=True)

    def open(self) -> None:
        self._services.open(self)
        self._services.work(coach.review(self._match.game.revealed()), self._reviewed)

    def _reviewed(self, review: Review) -> None:
        self._review = review
        self.refresh()

    def _turn_to(self, part: Command) -> None:
        self._part = part
        self.title = part.label
        self.view.scroll = 0
        self.view.focus = None

    def _blocks(self) -> list[Block]:
        if not self._review:
            return [Paragraph("Going over the game…", "dim")]
        blocks = {_CHANCES: self._chances, _MOVES: self._moves, _CARDS: self._cards}[self._part]
        at = _PARTS.index(self._part)
        others = _PARTS[at + 1 :] + _PARTS[:at]
        buttons = [Button(part.label, partial(self._turn_to, part), part.key) for part in others]
        return [*blocks(self._review), Row(*buttons)]

    def _chances(self, review: Review) -> list[Block]:
        slips = Counter(turn.seat for turn in review.turns if turn.cost >= charts.COSTLY)
        rows = [
            (name, summary.luck_in_words(review.totals[seat].luck), str(slips[seat] or "none"))
            for seat, name in enumerate(self._players.values())
        ]
        return [
            Paragraph(summary.opening(review, self._names), "accent"),
            charts.chances(review, self._players, 150 if self.shape == "short" else 240),
            TextTable(rows, ("Player", "Luck", "Costly choices"), right=(2,)),
        ]

    def _moves(self, review: Review) -> list[Block]:
        game = self._match.game
        people = [seat for seat, player in enumerate(game.players) if not player.level]
        blocks: list[Block] = []
        seats = people if game.viewer is None else [game.viewer]
        for mistake in review.costliest(seats or None):
            see = partial(self._show, review, mistake)
            blocks += [
                Heading(self._headline(review, mistake)),
                *_hand(review, mistake),
                Paragraph(_lesson(review, mistake)),
                Button(f"See card {mistake.turn.number + 1} on the board", see),
            ]
        return blocks or [Paragraph("The expert finds nothing to improve. Well played!", "good")]

    def _headline(self, review: Review, mistake: Mistake) -> str:
        turn = mistake.turn
        card = sentences.drew(review.rules, self._players[turn.before.turn], turn.card)
        return f"{card}, and gave up a {turn.cost:.1%} chance of winning"

    def _show(self, review: Review, mistake: Mistake) -> None:
        """Open a page with a mistake on the board, beside the better move."""
        turn, rules = mistake.turn, review.rules
        played, best = (events.preview(rules, turn.before, move) for move in (turn.move, turn.best))

        def picture(p: Picture, box: Box) -> None:
            board = BoardPicture(p, box.fit(1, 1), rules.colours)
            board.ground()
            parts.card(p, Box.around(box.cx, box.cy, 3.6 * board.unit), turn.card)
            board.trail(played, board.paints.ink)
            board.trail(best, p.theme.accent)
            board.pawns(turn.before.board)

        def cells(grid: Grid) -> None:
            squares = Squares(grid.centred(3 * ACROSS, ACROSS), rules.colours)
            squares.ground()
            squares.trail(played, "×", grid.theme.bad)
            squares.trail(best)
            signs = _taking_places(played, "×") | _taking_places(best, "•")
            squares.pawns(turn.before.board, signs, {})

        def told(events: list[events.Event], move: str) -> str:
            backward = parse(move, turn.before.hand).distance < 0
            return sentences.orders(events, turn.before.turn, self._names, backward)

        dark, light = " (dark dots)", " (bright dots)"
        if self._services.words_only:
            dark, light = "", ""
        elif self._services.draws_cells:
            dark, light = " (×)", " (•)"
        standing = "\n".join(words.standing(self._names, turn.before.board))
        retry = Button("Play on from here", partial(self._services.retry, turn.number), "p")
        blocks: list[Block] = [
            *_hand(review, mistake),
            TextTable(
                [
                    (f"Played{dark}", told(played, turn.move)),
                    (f"Better{light}", told(best, turn.best)),
                ],
                keys=True,
            ),
            Figure(_BOARD_HEIGHTS[self.shape], picture, ACROSS, cells, standing),
            Row(Button("Back", self._services.close, primary=True), retry),
        ]
        self._services.open(Page(f"Card {turn.number + 1}", blocks))

    def _cards(self, review: Review) -> list[Block]:
        return [
            charts.draws(review, self._players),
            Paragraph(
                "The deck knows nothing of who is drawing. In a fair game a count often misses "
                "what is expected by its square root, and now and then by twice that.",
                "dim",
            ),
        ]
