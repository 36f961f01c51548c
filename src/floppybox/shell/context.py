"""Gives one game's screens, and the shell's pages about that game, all that they may use."""

from collections.abc import Callable, Mapping, Sequence, Set
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.engine.scores import ScoreTable
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.kit.disk import Disk
from floppybox.kit.services import Lobby, Services
from floppybox.match import challenge
from floppybox.match.local import LocalMatch
from floppybox.match.playback import Playback
from floppybox.match.progress import Progress, progress
from floppybox.match.tags import CHALLENGE
from floppybox.match.unfinished import Unfinished
from floppybox.shell import dialogs
from floppybox.shell.preferences import KEYS
from floppybox.shell.state import Shell, label_of
from floppybox.shell.transfer import PlayersFiles
from floppybox.ui.input import Action
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune

if TYPE_CHECKING:
    from floppybox.shell.online.arriving import Arriving
    from floppybox.shell.scenes.game import GameScene

T = TypeVar("T")


def online(shell: Shell) -> "Arriving":
    """Return the pages that lead to an online table, which are loaded only now."""
    from floppybox.shell.online.arriving import Arriving

    return Arriving(shell)


class Context(Services):
    """The shell's services for one game. `kit.services.Services` describes most of its methods.

    Three arguments bear on the next game that is started through it. `seed` is that of the command
    or link. `replacing` is an unfinished game that the player has agreed to give up. `lobby` is a
    table to arrange instead of starting. `challenge` is the link that the game in play answers.

    Screens open each other in a circle (a game, its result, a new game), and they all do so through
    this class. That is why it imports them only inside its methods.
    """

    def __init__(
        self,
        shell: Shell,
        name: str,
        *,
        seed: int | None = None,
        replacing: Unfinished | None = None,
        lobby: Lobby | None = None,
        challenge: str = "",
    ) -> None:
        self.shell = shell
        self.name = name
        self.seed = seed
        self.replacing = replacing
        self._lobby = lobby
        self._challenge = challenge
        self.store = shell.store
        self.library = shell.library(name)
        self.label = label_of(name)

    def giving_up(self, old: Unfinished | None) -> "Context":
        """Return this context, with the player's leave to give up an unfinished game."""
        return Context(self.shell, self.name, seed=self.seed, replacing=old)

    @property
    def disk(self) -> Disk[Any]:
        """The game's screens, which are loaded when they are first asked for."""
        disk: Disk[Any] = games.part(self.name, ".disk").DISK
        return disk

    # The host and the player's input

    @property
    def words_only(self) -> bool:
        return self.shell.host.words_only

    @property
    def listening(self) -> bool:
        return self.shell.listening

    @property
    def draws_cells(self) -> bool:
        return self.shell.host.draws_cells

    @property
    def by_controller(self) -> bool:
        return self.shell.by_controller

    @property
    def still(self) -> bool:
        return self.shell.still

    @property
    def preset(self) -> str:
        return str(self.shell.preferences.get(KEYS))

    @property
    def held(self) -> Set[str]:
        return self.shell.held

    @property
    def pressing(self) -> Action | None:
        return self.shell.pressing

    @property
    def repeating(self) -> bool:
        return self.shell.repeating

    def sound(self, tune: Tune) -> None:
        if tune not in self.shell.sounds:
            self.shell.sounds.append(tune)

    def say(self, text: str) -> None:
        self.shell.spoken.append(text)

    def notify(self, text: str) -> None:
        self.shell.notify(text)

    def work(self, thought: Thought[T], done: Callable[[T], object]) -> None:
        self.shell.work.add(thought, done, self.shell.top)

    # What is stored

    @property
    def files(self) -> PlayersFiles:
        return PlayersFiles(self.shell)

    def setting(self, name: str) -> Any:
        setting = next(setting for setting in self.disk.settings if setting.name == name)
        return self.shell.preferences.get(setting, f"{self.name}.")

    def recall(self, name: str) -> Any:
        return self.store.settings.get(f"{self.name}.{name}")

    def remember(self, name: str, value: object) -> None:
        self.store.settings.set(f"{self.name}.{name}", value)

    def progress(self) -> Progress:
        """Judge the game's goals."""
        return progress(self.store, self.name, self.label.goals)

    def best(self, table: ScoreTable) -> int | None:
        scores = self.store.scores.read(self.name, table)
        return scores[0].score if scores else None

    def best_game(self, table: ScoreTable) -> GameView[Any] | None:
        scores = self.store.scores.read(self.name, table)
        if scores and scores[0].replay:
            with suppress(FloppyboxError):  # the table's own page says what is wrong with it
                return GameView(self.store.saves.load(scores[0].replay, self.name), None)
        return None

    def rival(self) -> GameView[Any] | None:
        if self._challenge:
            with suppress(FloppyboxError):  # the tag comes from a file
                return GameView(challenge.read(self._challenge), None)
        return None

    # Opening screens

    def open(self, scene: Scene) -> None:
        self.shell.open(scene, self.name)

    def close(self) -> None:
        self.shell.close()

    def confirm(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        dialogs.confirm(self.shell, title, text, yes, then)

    def help(self) -> None:
        from floppybox.shell.pages.help import show_help

        show_help(self.shell, self)

    def guide(self, then: Callable[[], object] | None = None) -> None:
        """Show the game's guide, and afterwards call `then`."""
        from floppybox.shell.scenes.guide import GuideScene

        self.open(GuideScene(self, then))

    def after_guide(self, then: Callable[[], object]) -> None:
        """Call `then`, but first show a new player the guide, unless there are only words."""
        if self.words_only or self.recall("guided"):
            then()
        else:
            self.remember("guided", True)
            self.guide(then)

    def play(self, match: LocalMatch[Any]) -> None:
        """Put a match on the screen."""
        from floppybox.shell.scenes.play import PlayScene

        if self.shell.host.own_bot:
            match.seat_own_bot(self.shell.host.own_bot)
        answering = match.whole.tags.get(CHALLENGE, "")
        self.open(PlayScene(Context(self.shell, self.name, challenge=answering), match))

    def watch(self, playback: Playback[Any]) -> None:
        """Put a replay on the screen."""
        from floppybox.shell.scenes.replay import ReplayScene

        self.open(ReplayScene(Context(self.shell, self.name), playback))

    # Starting a game

    @property
    def lobby(self) -> Lobby | None:
        return self._lobby

    def start(
        self,
        options: Json,
        *,
        seed: int | None = None,
        players: Sequence[Player] = (),
        tags: Mapping[str, str] = {},
    ) -> None:
        from floppybox.shell.pages import starting

        if self.lobby:
            self.lobby.arrange(options, players)
            return
        game = self._deal(options, seed, tags)
        if players:
            game.players = list(players)
        starting.start(self, game)

    def try_out(self, options: Json, tags: Mapping[str, str] = {}) -> None:
        self.play(LocalMatch(self._deal(options, None, tags)))

    def _deal(self, options: Json, seed: int | None, tags: Mapping[str, str]) -> Game[Any]:
        game = games.new(self.name, seed=self.seed if seed is None else seed, **options)
        game.tags |= tags
        return game

    # The game on the screen

    @property
    def _game_scene(self) -> "GameScene[Any]":
        from floppybox.shell.scenes.game import GameScene

        return next(scene for scene in reversed(self.shell.stack) if isinstance(scene, GameScene))

    def start_again(self) -> None:
        self._game_scene.start_again()

    def retry(self, count: int) -> None:
        self._game_scene.retry(count)

    def point_out(self, move: str) -> None:
        self._game_scene.controls.hinted(move)

    def leave(self) -> None:
        self._game_scene.leave()
