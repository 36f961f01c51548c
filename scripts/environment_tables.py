# ruff: noqa: E501 (the page's own lines are longer)
"""Write `docs/environments.md` from the games' encodings. A test checks that it is up to date."""

from pathlib import Path

import floppybox
from floppybox import games
from floppybox.shell.state import label_of

PAGE = Path(__file__).resolve().parent.parent / "docs" / "environments.md"
IN_A_ROW = 8
MORE_FORMS = {"sorry": [("SORRY! in teams", {"variant": "teams"})]}
OPENING = """\
# Actions and observations

Use this page to look up what an action's number means, or what a number in an observation stands for.
[Train a bot](learning.md) shows how to make the environments. All numbering starts at 0 and never changes.

Each table shows the first seat of a new game with the default options. In another seat or another deal, an action
means the matching move: one's own first pawn, say, or the first suspect. An observation that has planes is numbered
here as its `ravel()` would be.
"""


def span(first, size):
    return str(first) if size == 1 else f"{first} to {first + size - 1}"


def section(title, name, options):
    game = floppybox.new(name, seed=0, **options)
    encoding = games.part(name, ".bots.encoding").ENCODING(game.rules)
    moves = list(encoding.moves(game.state, 0))
    shape = " x ".join(map(str, encoding.shape or [len(encoding.highs)]))
    lines = [
        f"## {title}",
        "",
        f"There are {len(moves)} actions, and an observation has {shape} numbers.",
    ]
    lines += ["", "| Numbers | At most | What they mean |", "| --- | ---: | --- |"]
    first = 0
    for size, meaning in encoding.parts:
        lines.append(
            f"| {span(first, size)} | {max(encoding.highs[first : first + size])} | {meaning} |"
        )
        first += size
    assert first == len(encoding.highs), f"the parts of {name}'s observation do not add up"
    lines += ["", "| Actions | Their moves, in order |", "| --- | --- |"]
    for first in range(0, len(moves), IN_A_ROW):
        row = moves[first : first + IN_A_ROW]
        lines.append(f"| {span(first, len(row))} | {', '.join(f'`{move}`' for move in row)} |")
    return "\n".join(lines)


def text():
    sections = []
    for name in games.NAMES:
        for title, options in [(label_of(name).title, {}), *MORE_FORMS.get(name, [])]:
            sections.append(section(title, name, options))
    return "\n".join([OPENING, "\n\n".join(sections), ""])


if __name__ == "__main__":
    PAGE.write_text(text(), "utf-8")
