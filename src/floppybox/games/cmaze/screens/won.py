"""Keeps track of the medals that the player has won.

A medal is won the moment that it lights up. So it is noted in the settings then, in case the game
is never finished, and is also read from the score tables.
"""

from collections.abc import Mapping

from floppybox.engine.medals import Medal, MedalScores, best_medal, medal_for, medal_named
from floppybox.games.cmaze.rules import bundled, par, scoring
from floppybox.games.cmaze.rules.rules import SWEEP, State, rules_in
from floppybox.games.cmaze.rules.scoring import MazeName
from floppybox.kit.match import Match
from floppybox.kit.services import Services

Won = Mapping[str, Medal | None]  # the best medal from each bundled maze, in their order

_PAR_STEPS_A_FRAME = 12


def lit_on(services: Services, maze: MazeName) -> Medal | None:
    """Return the best medal that has been noted for a maze."""
    return medal_named(services.recall(f"medal.{maze.key}"))


def best_on(services: Services, maze: MazeName, needed: MedalScores) -> Medal | None:
    """Return the best medal that a maze has given, at any speed."""
    scores = [services.best(maze.table(SWEEP, speed)) or 0 for speed in scoring.SPEED_NAMES]
    return best_medal([medal_for(needed, max(scores)), lit_on(services, maze)])


def on_bundled(services: Services) -> Won:
    """Return the best medal that each bundled maze has given."""
    return {
        name: best_on(services, MazeName(name, entry.title), entry.medals)
        for name, entry in bundled.by_name().items()
    }


def total(won: Won) -> str:
    """Count the medals, as in "5 of 42 medals". A better medal brings the lesser ones with it."""
    count = sum(medal.value for medal in won.values() if medal)
    return f"{count} of {len(won) * len(Medal)} medals"


def next_up(won: Won, last: object) -> str:
    """Return the first maze with no medal, or else no gold, from the one last played onwards."""
    names = list(won)
    at = names.index(last) if last in names else 0
    onwards = names[at:] + names[:at]
    without_medal = [name for name in onwards if won[name] is None]
    without_gold = [name for name in onwards if won[name] != Medal.GOLD]
    return (without_medal or without_gold or onwards)[0]


def is_unranked(match: Match[State]) -> bool:
    """Return whether a game stays off the tables, and so can win no medal."""
    return match.trial or match.game.assisted or "practice" in match.game.tags


class Medals:
    """The medals of the game on the screen: the score that each needs, and which are won.

    On a numbered maze the scores are unknown for the first moments, while par is worked out.
    """

    def __init__(self, services: Services, match: Match[State]) -> None:
        self._services = services
        self._match = match
        self._maze = scoring.name_of(match.game)
        self.needed: MedalScores = {}
        self.kept: Medal | None = None  # the best that the player has won on this maze
        number = rules_in(match.game).number
        self._search = None if number is None else par.search(number)
        if self._search is None or self._search.found is not None or services.words_only:
            self._look_up()

    @property
    def pending(self) -> bool:
        """Whether par is still being worked out."""
        return self._search is not None and not self.needed

    def work(self) -> None:
        """Search for par for a few milliseconds, if it is still unknown."""
        if self._search is None or self.needed:
            return
        for _ in range(_PAR_STEPS_A_FRAME):
            self._search.advance()
        if self._search.found is not None:
            self._look_up()

    def _look_up(self) -> None:
        self.needed = scoring.medals_of(self._match.game)
        if self.needed and not self._match.spectating:
            self.kept = best_on(self._services, self._maze, self.needed)

    def earned_by(self, score: int) -> Medal | None:
        """Return the medal that a score earns in this game."""
        return None if is_unranked(self._match) else medal_for(self.needed, score)

    @property
    def shown(self) -> Medal | None:
        """The best medal to show as won."""
        return best_medal([self.kept, self.earned_by(self._match.game.state.score)])

    def keep(self, medal: Medal) -> None:
        """Note a medal that has just lit up, if it is the player's own and their best here."""
        if not self._match.spectating and (self.kept is None or medal > self.kept):
            self.kept = medal
            self._services.remember(f"medal.{self._maze.key}", medal.word)
