"""Detective's computer players. They differ in how many traits they think of before asking."""

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.chance import Chance
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.peanut.detective.rules.line_up import LineUp
from floppybox.games.peanut.detective.rules.par import best_way
from floppybox.games.peanut.detective.rules.questions import BY_MOVE, Question
from floppybox.games.peanut.detective.rules.state import State


def some_questions(line_up: LineUp, count: int, chance: Chance) -> list[Question]:
    """Draw up to `count` of the questions that may be asked."""
    questions = line_up.questions()
    chance.shuffle(questions)
    return questions[:count]


def most_even(line_up: LineUp, questions: list[Question]) -> Question:
    """Return the first of these questions that leaves the fewest standing."""
    return min(questions, key=lambda question: line_up.after(question).size)


class Glancer(Bot[State]):
    """Thinks of three traits, and asks about the one that splits the faces most evenly."""

    traits_weighed = 3

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        line_up = game.state.line_up
        return most_even(line_up, some_questions(line_up, self.traits_weighed, self.chance)).move

    def explain(self, game: Game[State], move: str) -> str:
        line_up, question = game.state.line_up, BY_MOVE[move]
        fit = line_up.fitting(question).bit_count()
        left = line_up.after(question)
        outcome = "catches the thief" if left.solved else f"leaves {left.size} standing"
        return f"Ask “{question.text}” It is true of {fit} of the {line_up.size}, and {outcome}."


class Counter(Glancer):
    """Thinks of six traits."""

    traits_weighed = 6


class Searcher(Glancer):
    """Finds the fewest questions that solve the case, and so always makes par."""

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        return best_way(game.state.line_up)[0].move


BOTS = {"random": RandomBot, "easy": Glancer, "normal": Counter, "expert": Searcher}
