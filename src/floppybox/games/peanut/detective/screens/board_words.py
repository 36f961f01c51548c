"""Puts the board into plain sentences."""

from floppybox.engine.phrases import counted
from floppybox.games.peanut.detective.rules.line_up import LineUp
from floppybox.games.peanut.detective.rules.questions import Question
from floppybox.games.peanut.detective.screens.board import Board, Sheet, questions_about
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import CATEGORIES, JOIN

SLIPPERY = "The thief is slippery: the larger group always stays standing, and a tie is Yes."
HOW_TO_LOOK = "To hear the faces described, enter a name, or a part such as hair."


def yes_or_no(line_up: LineUp, question: Question) -> str:
    """Write the answer to a question."""
    return "Yes" if line_up.answer(question).yes else "No"


def answer(line_up: LineUp, question: Question) -> str:
    """Write a question with its answer, such as "Nose: big? No."."""
    return f"{question.text} {yes_or_no(line_up, question)}."


def outcome(line_up: LineUp, question: Question) -> str:
    """Say how many faces a question turns down, and how many it leaves."""
    left = line_up.after(question).size
    return f"{counted(line_up.size - left, 'face')} down, {left} left."


def traits(suspect: Suspect, category: str) -> str:
    """List all that is true of a face in one category."""
    return JOIN.join(question.trait for question in questions_about(suspect, [category]))


def description(suspect: Suspect) -> str:
    """Describe a whole face."""
    parts = (f"{category.capitalize()}: {traits(suspect, category)}." for category in CATEGORIES)
    return f"{suspect.name}. {' '.join(parts)}"


def comparison(line_up: LineUp, category: str) -> str:
    """Describe one part of every standing face, for a player who cannot look along the row."""
    parts = (f"{suspect.name}: {traits(suspect, category)}." for suspect in line_up.faces)
    return f"{category.capitalize()}. {' '.join(parts)}"


def sheet_aloud(sheet: Sheet) -> str:
    """Read out a closed case."""
    rows = [f"{row.caption}: {JOIN.join(face.name for face in row.faces)}." for row in sheet.rows]
    return " ".join([sheet.headline, sheet.text, *rows])


def status(board: Board) -> list[str]:
    """Say how things stand."""
    if board.sheet:
        return [board.sheet.headline]
    if board.proposed:
        others = [f"{number}. {offer.text}" for number, offer in enumerate(board.offers, 1)]
        meanings = [f"Or did you mean: {' '.join(others)}"] if others else []
        return [f"Ask “{board.proposed.text}”", *meanings]
    facts, cast = board.facts, board.facts.line_up.cast
    lines = [
        " ".join(f"{stat.label}: {stat.value}." for stat in facts.stats),
        f"Standing: {JOIN.join(cast.names(facts.line_up.standing))}.",
    ]
    if facts.friends:
        standing = cast.names(facts.friends & facts.line_up.standing)
        lines.append(f"Your friends still standing: {JOIN.join(standing) or 'none'}.")
    if facts.waiting:
        lines.append(facts.waiting)
    return lines


def prompt(board: Board) -> str:
    """Say what may be typed, in plain lines."""
    if board.veiled:
        return "Press Return to hear who your friends are."
    if board.proposed:
        number = ", a number" if board.offers else ""
        return f"Type yes (or Return){number}, or no."
    if board.can_ask:
        return (
            "Ask about a trait, such as big nose. To look, type a name, or a part such as hair, "
            "eyes or adornments."
        )
    return ""
