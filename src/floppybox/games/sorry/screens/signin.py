"""Asks who plays which colour, and which game."""

from functools import partial

from floppybox.engine.checks import Json
from floppybox.games.sorry.rules.board import COLOURS
from floppybox.games.sorry.rules.names import COMPUTER_NAMES
from floppybox.games.sorry.rules.rules import USUAL_COLOURS, SorryRules
from floppybox.games.sorry.screens import settings
from floppybox.games.sorry.screens.picture.parts import line_up
from floppybox.games.sorry.screens.shaped import ShapedPage
from floppybox.kit.services import Services
from floppybox.kit.sign_in import SeatsForm
from floppybox.ui.blocks import YES_NO, Block, Button, Choice, Figure, Paragraph, Row

VARIANTS = {"classic": "Classic", "quick": "Quick start", "teams": "Teams", "points": "Points"}
ABOUT = {
    "classic": "The first to bring four pawns Home wins.",
    "quick": "One pawn of each colour begins outside Start.",
    "teams": "Red and yellow play blue and green. Move either colour; eight Home wins.",
    "points": "Hold five cards and choose which to play. Pawns Home score points.",
}
COMPUTERS = dict(zip(COLOURS, COMPUTER_NAMES, strict=True))


class SignIn(ShapedPage):
    """The page on which the seats, the variant and the pace are chosen."""

    def __init__(self, services: Services, options: Json) -> None:
        self._services = services
        self._seating = SeatsForm(services, COLOURS, min(USUAL_COLOURS), COMPUTERS)
        self._slide = self._seating.recall("slide", True)
        self._variant = self._seating.recall("variant", "classic", VARIANTS)
        self._prefill({name: value for name, value in options.items() if value is not None})
        super().__init__(self._seating.title, self._blocks, wide=True)

    def _prefill(self, options: Json) -> None:
        """Let what a command or a link asks for override what was remembered."""
        settled = SorryRules(options).options
        self._slide = bool(options.get("slide_after_swap", self._slide))
        if "players" in options or "colours" in options:
            self._seating.take_only(settled["colours"])
            if self._variant == "teams" and settled["players"] < len(COLOURS):
                self._variant = "classic"
        self._set_variant(options.get("variant", self._variant))

    def _set_variant(self, variant: str) -> None:
        self._variant = variant
        self._seating.full = variant == "teams"

    def _blocks(self) -> list[Block]:
        seated = [COLOURS.index(colour) for colour in self._seating.taken]
        computers = [COLOURS.index(colour) for colour in self._seating.computers]
        variant = Choice("Game", VARIANTS, self._variant, self._set_variant)
        slide = Choice("Slide after a swap", YES_NO, self._slide, partial(setattr, self, "_slide"))
        blocks: list[Block] = []
        if self.shape == "wide":
            blocks.append(Figure(76, lambda p, box: line_up(p, box, seated, computers)))
        return [
            *blocks,
            *self._seating.rows(narrow=self.shape == "tall"),
            variant,
            Paragraph(ABOUT[self._variant], "dim"),
            Row(slide, settings.choice(self._services)),
            Row(Button(self._seating.verb, self._start, primary=True)),
        ]

    def _start(self) -> None:
        seating, variant, slide = self._seating, self._variant, self._slide
        options = {"colours": seating.taken, "variant": variant, "slide_after_swap": slide}
        seating.start(options, variant=variant, slide=slide)
