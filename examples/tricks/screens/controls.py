"""Turns input into moves, and shows the game as a picture, as cells and in words."""

from floppybox.engine.game import Step
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, MENU, UNDO
from floppybox.kit.controls import Controls
from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture

from ..rules.state import TURNS, State


class TricksControls(Controls[State]):
    def moved(self, step: Step[State]) -> None:
        self.services.say(f"{self.game.players[step.before.seat].name} played {step.move}.")

    def reset(self) -> None:
        """Do nothing, since each frame is drawn afresh from the game."""

    @property
    def question(self) -> tuple[int, bool]:
        return len(self.game.history), self.match.veiled

    def _choices(self) -> list[tuple[str, str, Action]]:
        """List what the player may do now, each with its key and its label."""
        if self.match.veiled:
            return [("h", "Show my hand", Action("look"))]
        moves = self.game.rules.moves(self.game.state) if self.match.persons_turn else []
        return [(move, f"Play {move}", Action("play", move)) for move in moves]

    def keys(self) -> Keys:
        return {key: action for key, _, action in self._choices()}

    def act(self, action: Action) -> None:
        if action.name == "look":
            self.match.look()
        else:
            self.match.play(action.value)

    def command(self, line: str) -> None:
        self.act(self.keys().get(line.strip().lower(), Action("play", line)))

    def words(self) -> list[str]:
        state, lines = self.game.state, []
        for seat, player in enumerate(self.game.players):
            cards = [str(card) for card, by in zip(state.table, TURNS, strict=False) if by == seat]
            played = ", ".join(cards) or "nothing"
            lines.append(f"{player.name} played {played}. Tricks: {state.tricks[seat]}.")
        return lines if self.game.over else [*lines, f"Next: {self.game.players[state.seat].name}."]

    def prompt(self) -> str:
        return " ".join(f"{key}: {label}." for key, label, _ in self._choices())

    def picture(self, p: Picture, box: Box) -> None:
        hand, table = box.inset(16).fit(4, 3).cut_bottom(64)
        for row, line in zip(table.rows(3), self.words(), strict=False):
            p.text(row.cx, row.cy, line, row.h / 4, align="centre", room=row.w)
        choices = self._choices()
        for spot, (key, label, action) in zip(hand.columns(len(choices), 8), choices, strict=True):
            widgets.button(p, spot, label, action, key=key.upper())

    def cells(self, grid: Grid) -> None:
        page, x = grid.centred(60, 9), 0
        for y, line in enumerate(self.words()):
            page.put(0, y, line)
        for key, label, action in self._choices():
            x = page.key(x, 5, key.upper(), label, action)
        shell_keys.in_row(page, 0, 8, HINT, UNDO, HELP, MENU)
