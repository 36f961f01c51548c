"""The end of a game: the result, the name, the table, and what to do next."""

from functools import partial
from typing import TYPE_CHECKING

from floppybox.engine.record import Player
from floppybox.shell.pages import saving, scores
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.store.history import Finish, streak_of
from floppybox.store.saves import identity, own_tags
from floppybox.store.scores import Score, qualifies
from floppybox.ui.blocks import Block, Button, Entry, Heading, Paragraph, Row
from floppybox.ui.input import Line
from floppybox.ui.page import Page
from floppybox.ui.text import counted

if TYPE_CHECKING:
    pass

if TYPE_CHECKING:
    from floppybox.shell.scenes.play import PlayScene

NAME_LIMIT = 20


class Results:
    def __init__(self, play: "PlayScene") -> None:
        self._play, self._services, self._shell = play, play.services, play.shell
        self._game, self._store = play.game, play.shell.store
        self._store.settings.reread(f"{play.game.name}.")  # another copy may have added to them
        self._outcome = outcome = play.services.disk.outcome(play.services, play)
        self._counted = play.journal is None
        self._entry: Score | None = None
        self._scores: list[Score] = []
        self._daily: list[Block] = []
        self._ranked = False
        if outcome.table and outcome.score is not None and play.journal:
            self._scores = self._store.scores.read(self._game.name, outcome.table)
            self._ranked = not self._game.assisted and qualifies(
                outcome.table, self._scores, outcome.score
            )
        last = self._game.players[0].name or self._store.settings.get("name")
        self._name = Line(last if isinstance(last, str) else "", NAME_LIMIT, selected=True)
        if not self._ranked:
            self.count()

    def open(self) -> None:
        if self._counted:
            self._services.open(Page(self._outcome.headline, self._blocks(), wide=True))
            return
        asking: list[Block] = [
            *self._outcome.blocks,
            Heading("A place in the table"),
            Entry("Your name", self._name, first=True),
            Row(Button("Enter it", self._named, primary=True)),
        ]
        self._services.open(Page(self._outcome.headline, asking, on_back=self._named))

    def _named(self) -> None:
        self._services.close()
        self.count()
        self.open()

    def count(self) -> None:
        """Enter the game in the table and the history. Until that has worked its autosave stays.

        Both know a game by its identity, so entering it again after a crash does no harm.
        """
        if self._counted:
            return
        self._counted = True
        game, outcome, store = self._game, self._outcome, self._store
        failures, today = store.trouble.failures, self._shell.today().isoformat()
        if self._ranked and outcome.table and outcome.score is not None:
            name = self._name.text.strip()
            store.settings.set("name", name)
            game.players[0] = Player(name)
            replay = store.saves.keep_replay(game)
            self._entry = Score(outcome.score, name or "Anonymous", today, outcome.note, replay)
            self._scores = store.scores.post(game.name, outcome.table, self._entry)
        names = [_called(player) for player in game.players] if game.rules.seats > 1 else []
        winners = [names[seat] for seat in outcome.winners if names]
        day = game.tags.get("daily", "")
        share = self._share(day) if day else ""
        finish = Finish(today, game.assisted, day, share, names, winners, identity(game))
        store.history.add(game.name, finish)
        if day:
            streak = streak_of(store.history.read(game.name), self._shell.today())
            self._daily = scores.daily_blocks(self._services, share, streak)
        if self._play.journal and store.trouble.failures == failures:
            self._play.journal.discard()

    def _share(self, day: str) -> str:
        result = self._outcome.share or self._outcome.headline
        tail = " (assisted)" if self._game.assisted else ""
        return f"Floppybox daily {self._services.label.title} {day}: {result}{tail}"

    def _blocks(self) -> list[Block]:
        outcome, services, game = self._outcome, self._services, self._game
        blocks: list[Block] = [*outcome.blocks, *self._daily, *outcome.buttons]
        if outcome.table and self._scores:
            mark = next((n for n, entry in enumerate(self._scores) if entry is self._entry), None)
            blocks.append(Heading(outcome.table.title))
            blocks.append(scores.table_block(outcome.table, self._scores, mark))
        if game.assisted and self._play.journal and (outcome.table or outcome.winners):
            blocks.append(Paragraph("An assisted game stays off the tables.", "dim"))
        if not self._play.journal:
            return [*blocks, Row(Button("Go back", self._play.leave, primary=True))]
        blocks.append(Paragraph(f"{counted(len(game.history), 'move')}, seed {game.seed}", "dim"))
        primary = not any(button.primary for button in outcome.buttons)
        again = Button("Play again", outcome.again or self._again, "" if primary else "a", primary)
        replay = Button("Replay", lambda: services.open(ReplayScene(services, game)), "r")
        save = Button("Save", partial(saving.ask_name, services, game), "s")
        return [*blocks, Row(again, replay, save, Button("Shelf", self._play.leave, "q"))]

    def _again(self) -> None:
        old = self._game
        game = self._services.new(**old.options)
        game.players = old.players[:] if old.rules.seats > 1 else game.players
        game.tags = own_tags(old)
        self._services.start(game)


def _called(player: Player) -> str:
    return f"Computer ({player.level})" if player.level else player.name or "Anonymous"
