"""Detective's rules: ask until one suspect is left standing, in each of three cases."""

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import IllegalMove
from floppybox.engine.medals import Medal
from floppybox.engine.rules import Measure, Rules
from floppybox.games.peanut.detective.rules import position, reading
from floppybox.games.peanut.detective.rules.dealing import deal
from floppybox.games.peanut.detective.rules.goals import MOST_QUESTIONS, PAR
from floppybox.games.peanut.detective.rules.questions import BY_MOVE
from floppybox.games.peanut.detective.rules.state import CASES, SIZES, State


def _open_next_case(state: State, chance: Chance) -> State:
    """Deal the next case, if this one is solved and the game goes on."""
    if state.over or not state.line_up.solved:
        return state
    return State(state.case + 1, deal(SIZES[state.case], chance, state.line_up), state.questions)


class DetectiveRules(Rules[State]):
    """The rules of Detective."""

    name = "detective"

    def start(self, chance: Chance) -> State:
        return State(1, deal(SIZES[0], chance))

    def moves(self, state: State) -> list[str]:
        if state.over:
            return []
        return [question.move for question in state.line_up.questions()]

    def read(self, state: State, text: str) -> str:
        if state.over:
            raise IllegalMove("the game is over")
        return reading.read(state.line_up, text).move

    def play(self, state: State, move: str, chance: Chance) -> State:
        asked = State(state.case, state.line_up.after(BY_MOVE[move]), state.questions + 1)
        return _open_next_case(asked, chance)

    def over(self, state: State) -> bool:
        return state.over

    def result(self, state: State) -> Json:
        return {"won": state.won, "questions": state.questions, "par": PAR}

    def measures(self, state: State) -> dict[str, Measure]:
        return {"questions": state.questions, "won": state.won, "gold": state.medal is Medal.GOLD}

    def position(self, state: State) -> Json:
        return {"case": state.case, **position.show(state.line_up), "questions": state.questions}

    def restore(self, shown: Json, chance: Chance) -> State:
        case = checks.whole(shown.get("case", 1), "case", 1, CASES)
        questions = checks.whole(shown.get("questions", 0), "questions", 0, MOST_QUESTIONS)
        if "suspects" in shown:
            cast = position.restore_cast(shown["suspects"])
        else:
            cast = deal(SIZES[case - 1], chance).cast
        state = State(case, position.restore_line_up(cast, shown), questions)
        return _open_next_case(state, chance)


RULES = DetectiveRules
