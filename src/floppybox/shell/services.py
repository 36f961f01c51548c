"""The shell's side of `kit.services.Services`: the ways from one screen to another."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.match.local import LocalMatch
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.pages import dialogs, starting
from floppybox.shell.pages.help import show_help
from floppybox.shell.pages.transfer import PlayersFiles
from floppybox.shell.scenes.guide import GuideScene
from floppybox.shell.scenes.play import PlayScene
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.shell.state import Shell
from floppybox.store.seats import Seat

if TYPE_CHECKING:
    from floppybox.shell.online.arriving import Arriving


def online(shell: Shell) -> "Arriving":
    """Loaded only now, so that a local game starts no more slowly for it."""
    from floppybox.shell.online.arriving import Arriving

    return Arriving(shell, partial(GameServices, shell))


class GameServices(Context):
    @property
    def files(self) -> PlayersFiles:
        return PlayersFiles(self.shell)

    def play(self, match: LocalMatch[Any]) -> None:
        self.open(PlayScene(self.giving_up(None), match))

    def watch(self, playback: Playback[Any]) -> None:
        self.open(ReplayScene(self.giving_up(None), playback))

    def guide(self, then: Callable[[], object] | None = None) -> None:
        self.open(GuideScene(self, then))

    def with_friends(self) -> None:
        online(self.shell).with_friends(self.name)

    def return_to(self, seat: Seat) -> None:
        online(self.shell).resume(seat)

    def help(self) -> None:
        show_help(self.shell, self)

    def confirm(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        dialogs.confirm(self.shell, title, text, yes, then)

    def start(
        self,
        options: Json,
        *,
        seed: int | None = None,
        players: Sequence[Player] = (),
        tags: Mapping[str, str] = {},
    ) -> None:
        if self.lobby:
            self.lobby.arrange(options, players)
            return
        game = self._dealt(options, seed, tags)
        game.players = list(players) or game.players
        starting.start(self, game)

    def try_out(self, options: Json, tags: Mapping[str, str] = {}) -> None:
        self.play(LocalMatch(self._dealt(options, None, tags)))

    def _dealt(self, options: Json, seed: int | None, tags: Mapping[str, str]) -> Game[Any]:
        game = self.deal(options, seed)
        game.tags |= tags
        return game
