"""Alibi's computer players. Each knows its own friends, and nobody else's."""

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.game import Game
from floppybox.engine.phrases import counted, listed
from floppybox.engine.thought import Thought
from floppybox.games.peanut.alibi.rules.state import State, points
from floppybox.games.peanut.detective.bots.levels import some_questions
from floppybox.games.peanut.detective.rules.line_up import Group, left_standing
from floppybox.games.peanut.detective.rules.questions import BY_MOVE, Question

_FIRST_QUESTIONS = 10  # how many of its best questions the expert follows to the end of the case
_LATER_QUESTIONS = 3  # and how many at each turn after that


class Glancer(Bot[State]):
    """Thinks of three traits, and asks about the one that scores most."""

    traits_weighed = 3

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        state = game.state
        line_up, friends = state.line_up, state.friends[state.seat]
        questions = some_questions(line_up, self.traits_weighed, self.chance)
        return max(questions, key=lambda each: points(line_up.answer(each).down, friends)).move

    def explain(self, game: Game[State], move: str) -> str:
        state, question = game.state, BY_MOVE[move]
        down, friends = state.line_up.answer(question).down, state.friends[state.seat]
        own = state.line_up.cast.names(down & friends)
        among = f", with {listed(own)} among them" if own else ""
        faces, worth = counted(down.bit_count(), "face"), counted(points(down, friends), "point")
        return f"Ask “{question.text}” It turns down {faces}{among}: {worth}."


class Counter(Glancer):
    """Thinks of twelve traits."""

    traits_weighed = 12


class Planner(Glancer):
    """Weighs every trait, and what each would leave for the others and for its own next turn."""

    def think(self, game: Game[State]) -> Thought[str]:
        state = game.state
        outlook = _Outlook(state)
        choices = outlook.choices(state.line_up.standing, outlook.friends)
        leads = {}
        for left in list(choices)[:_FIRST_QUESTIONS]:
            leads[left] = outlook.lead_by(state.line_up.standing, left, turn=0)
            yield
        return choices[max(leads, key=leads.__getitem__)].move


class _Outlook:
    """Estimates how far the mover will gain on the average rival in the rest of a case.

    Turns are counted round the table from the mover's, which is 0. A rival's friends are unknown,
    so a rival is expected to ask any of the few questions that turn most faces down.
    """

    def __init__(self, state: State) -> None:
        self.friends = state.friends[state.seat]
        self._owners = state.line_up.cast.owners
        self._seats = state.seats
        self._leads: dict[tuple[Group, int], float] = {}

    def choices(self, standing: Group, friends: Group) -> dict[Group, Question]:
        """Return each group that a question can leave, with one that does, best scoring first."""
        found: dict[Group, Question] = {}
        for question, owners in self._owners.items():
            found.setdefault(left_standing(standing, owners), question)
        found.pop(standing, None)
        best_first = sorted(found, key=lambda left: -points(standing & ~left, friends))
        return {left: found[left] for left in best_first}

    def lead_by(self, standing: Group, left: Group, turn: int) -> float:
        """Estimate the gain from a question that leaves `left`, and from all that follows it."""
        down = standing & ~left
        gain: float = points(down, self.friends)
        if turn != 0:
            gain = -down.bit_count() / (self._seats - 1)
        return gain + self._lead(left, (turn + 1) % self._seats)

    def _lead(self, standing: Group, turn: int) -> float:
        if standing.bit_count() == 1:
            return 0
        if (standing, turn) not in self._leads:
            choices = list(self.choices(standing, self.friends if turn == 0 else 0))
            leads = [self.lead_by(standing, left, turn) for left in choices[:_LATER_QUESTIONS]]
            self._leads[standing, turn] = max(leads) if turn == 0 else sum(leads) / len(leads)
        return self._leads[standing, turn]


BOTS = {"random": RandomBot, "easy": Glancer, "normal": Counter, "expert": Planner}
