"""Checks that each day's cases can make par, and compares kinds of player.

python -m benchmarks.detective_days [DAYS]

The players are given as many questions as they need, so that the weak ones can be compared.
"""

import sys
from collections.abc import Callable
from datetime import date, timedelta
from statistics import mean

import floppybox
from floppybox.engine.chance import Chance
from floppybox.games.peanut.detective.bots.levels import most_even, some_questions
from floppybox.games.peanut.detective.rules.goals import MOST_QUESTIONS, PAR
from floppybox.games.peanut.detective.rules.line_up import LineUp, left_standing
from floppybox.games.peanut.detective.rules.par import best_way, par_for, way_within
from floppybox.games.peanut.detective.rules.questions import PLAIN, Question
from floppybox.games.peanut.detective.rules.scoring import SCORING

Player = Callable[[LineUp, Chance], Question]

FIRST_DAY = date(2027, 1, 1)


def cases_of(day: date) -> list[LineUp]:
    """Play a day's game in par with plain traits alone, and return its three line-ups."""
    options, seed = SCORING.daily(day)
    game = floppybox.new("detective", seed=seed, **options)
    line_ups = []
    while not game.over:
        line_up = game.state.line_up
        line_ups.append(line_up)
        way = way_within(line_up, par_for(line_up.size), PLAIN)
        assert way, f"case {len(line_ups)} of {day} cannot make par"
        for question in way:
            game.play(question.move)
    assert game.result() == {"won": True, "questions": PAR, "par": PAR}, day
    return line_ups


def best_of(count: int) -> Player:
    """Make a player who weighs this many traits, drawn at random."""
    return lambda line_up, chance: most_even(line_up, some_questions(line_up, count, chance))


def careful(misread_percent: int) -> Player:
    """Make a player who counts every plain trait, but may misread each face for each trait."""

    def choose(line_up: LineUp, chance: Chance) -> Question:
        def seems_to_leave(question: Question) -> int:
            seen = line_up.cast.owners[question]
            for place in range(len(line_up.cast.suspects)):
                if misread_percent and chance.below(100) < misread_percent:
                    seen ^= 1 << place
            return left_standing(line_up.standing, seen).bit_count()

        questions = [each for each in PLAIN if line_up.is_split_by(each)] or line_up.questions()
        chance.shuffle(questions)
        return min(questions, key=seems_to_leave)

    return choose


PLAYERS: dict[str, Player] = {
    "Any trait (`random`)": best_of(1),
    "Best of 3 traits (`easy`)": best_of(3),
    "Best of 6 traits (`normal`)": best_of(6),
    "Counts every plain trait, misreading 2% of faces": careful(2),
    "Counts every plain trait": careful(0),
    "Exact search (`expert`)": lambda line_up, chance: best_way(line_up)[0],
}


def questions_needed(player: Player, line_ups: list[LineUp], chance: Chance) -> int:
    """Count the questions that a player needs for a day."""
    asked = 0
    for line_up in line_ups:
        while not line_up.solved:
            line_up = line_up.after(player(line_up, chance))
            asked += 1
    return asked


def main(count: int) -> None:
    days = [cases_of(FIRST_DAY + timedelta(number)) for number in range(count)]
    print(f"All {count:,} days from {FIRST_DAY} can make par with plain traits.\n")
    print("| Player | Questions | Gold | Any medal |\n| --- | --- | --- | --- |")
    for name, player in PLAYERS.items():
        chance = Chance(name)
        counts = [questions_needed(player, line_ups, chance) for line_ups in days]
        gold = mean(asked <= PAR for asked in counts)
        medal = mean(asked <= MOST_QUESTIONS for asked in counts)
        print(f"| {name} | {mean(counts):.1f} | {gold:.0%} | {medal:.0%} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
