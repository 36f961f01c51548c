"""Shows the end of a game: a headline, the score's place, and two or three buttons."""

from dataclasses import replace
from functools import partial
from typing import Any

from floppybox import games
from floppybox.engine.names import NAME_LIMIT
from floppybox.engine.scores import Standing
from floppybox.kit.match import Match
from floppybox.match.daily import day_of
from floppybox.match.keeper import Keeper, Result
from floppybox.match.playback import Playback
from floppybox.match.tags import DAILY, PRACTICE, THREE
from floppybox.shell import dialogs
from floppybox.shell.context import Context
from floppybox.shell.pages import challenges, daily, saving, scores, starting
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

_NOT_KEPT = "This result could NOT be kept. It will be entered if saving works again."
_PRACTICE = "This was practice: only a game's first result counts."
_ASSISTED = "An assisted game stays off the tables."


class ResultPages:
    """The pages for one finished game. They only show it: the keeper entered it as it ended.

    A trial has no keeper, and nor has a game that was only watched.
    """

    def __init__(self, context: Context, match: Match[Any], keeper: Keeper | None) -> None:
        self._context = context
        self._match = match
        self._keeper = keeper
        self._game = match.game.revealed()
        if keeper:
            self._result = keeper.result()
        else:
            self._result = Result(Standing(games.scoring_of(context.name).verdict(self._game)))
        self._outcome = context.disk.outcome(context, match, self._result.standing)

    def show(self) -> None:
        """Open the result, after asking for a name if the score has won a place."""
        knows_name = self._outcome.keeps_name and self._keeper and self._keeper.name
        in_a_hurry = THREE in self._game.tags  # the next of the three is waiting
        if self._result.wants_name and not (knows_name or in_a_hurry):
            self._ask_name()
        elif self._match.trial:
            self.open([], [Button("Go back", self._context.leave)], [])
        else:
            self._show_result()

    def _show_result(self) -> None:
        context = self._context
        outcome = self._outcome
        own = list(outcome.buttons)
        play_again = outcome.again or partial(starting.again, context, self._match.game)
        again = Button(outcome.again_label, play_again, "a")
        day = day_of(self._game.tags)
        rival = challenges.rival_of(self._game)
        onward = [daily.onward_button(context.shell, day)] if day else []
        if day or rival:
            again = Button("Try it again", partial(starting.restart, context, self._game), "a")
        if rival:
            first = challenges.buttons(context, self._game, rival)
            blocks, more = self.layout([], first, [*onward, again, *own])
            who_won = challenges.comparison(context, self._game, rival)
            context.open(Page(self.headline, [*who_won, *blocks], shortcuts=more))
        elif day:
            self.open([], onward, [again, *own])
        else:
            self.open([], [*own[:1], again], own[1:])

    def open(self, news: list[Block], first: list[Button], more: list[Button]) -> None:
        """Open the page, with one or two buttons `first`. All the others go under More."""
        blocks, shortcuts = self.layout(news, first, more)
        self._context.open(Page(self.headline, blocks, shortcuts=shortcuts))

    @property
    def headline(self) -> str:
        return self._outcome.headline

    def layout(
        self, news: list[Block], first: list[Button], more: list[Button]
    ) -> tuple[list[Block], list[Button]]:
        """Return the blocks of the page that `open` shows, and all the buttons under More."""
        context = self._context
        if not any(button.primary for button in first):
            first[-1] = replace(first[-1], primary=True)
        if not self._match.trial:
            more = [*more, *self._usual_buttons()]
            shelf = Button("Shelf", context.leave, "q")
            if len(first) == 1:
                first.append(shelf)
            else:
                more.append(shelf)
            taken = {button.key for button in (*first, *more)}
            first.append(
                Button("More", partial(self._show_more, more), "" if "m" in taken else "m")
            )
        return [*self._outcome.blocks, *news, *self._standing(), Row(*first)], more

    def own_buttons(self) -> list[Button]:
        """Return the buttons that the game adds to its result."""
        return list(self._outcome.buttons)

    def _usual_buttons(self) -> list[Button]:
        context = self._context
        buttons = [
            Button("Replay", lambda: context.watch(Playback(self._game)), "r"),
            Button("Save", partial(saving.ask_name, context, self._game), "s"),
        ]
        answers = challenges.rival_of(self._game) is not None  # then Answer sends the link
        if self._keeper and self._game.seats == 1 and not answers:
            send = partial(challenges.send, context, self._game)
            buttons.insert(0, Button("Challenge a friend", send, "f"))
        table = self._result.standing.verdict.table
        if table and self._result.scores:
            page = partial(scores.ScoresPage, context, table, self._result.standing.place)
            buttons.append(Button("Scores", lambda: context.open(page()), "t"))
        if self._result.wants_name:
            buttons.append(
                Button("Change the name", dialogs.closing(context.shell, self._ask_name))
            )
        return buttons

    def _show_more(self, buttons: list[Button]) -> None:
        shell = self._context.shell
        lines = [
            replace(each, press=dialogs.closing(shell, each.press), primary=False)
            for each in buttons
        ]
        self._context.open(Page("More", lines))

    def _standing(self) -> list[Block]:
        """Return the lines that say what the game counted for."""
        result = self._result
        verdict = result.standing.verdict
        blocks: list[Block] = []
        if not result.kept:
            blocks.append(Paragraph(_NOT_KEPT, "bad"))
        if (
            self._keeper
            and PRACTICE in self._game.tags
            and (DAILY in self._game.tags or verdict.table)
        ):
            blocks.append(Paragraph(_PRACTICE, "dim"))
        elif self._keeper and self._game.assisted and (verdict.table or verdict.winners):
            blocks.append(Paragraph(_ASSISTED, "dim"))
        elif self._keeper:
            blocks += _place(result.standing)
            blocks += [Paragraph(f"Goal reached: {goal}!", "good") for goal in result.new_goals]
        if self._keeper and DAILY in self._game.tags and PRACTICE not in self._game.tags:
            blocks.append(Paragraph(self._days_line(), "accent"))
        return blocks

    def _days_line(self) -> str:
        """Say what a daily game adds to its day."""
        streak = daily.streak_in_words(self._context.shell)
        medal = self._result.standing.verdict.medal
        if THREE not in self._game.tags:
            return f"{streak}."
        if medal is None or self._game.assisted:
            return f"No medal for this one. {streak}."
        return f"{medal.word.title()} for the day's card. {streak}."

    def _ask_name(self) -> None:
        keeper = self._keeper
        assert keeper
        name = TypedLine(keeper.name, NAME_LIMIT, selected=True)

        def sign() -> None:
            self._context.close()
            keeper.sign(name.text)
            self._result = keeper.result()
            self._game = self._match.game.revealed()
            self._show_result()

        blocks = [*self._outcome.blocks, *self._standing()]
        blocks += [
            TextField("Your name", name, first=True),
            Row(Button("Enter it", sign, primary=True)),
        ]
        self._context.open(Page(self._outcome.headline, blocks, on_back=sign))


def _place(standing: Standing) -> list[Block]:
    """Say how a score stands to the best of the others in its table."""
    best = standing.best
    if best is None:
        return []
    if standing.place == 0:
        return [Paragraph(f"A new best! The old one was {best:,}.", "good")]
    if standing.place is None:
        return [Paragraph(f"The best is {best:,}.", "dim")]
    return [Paragraph(f"Number {standing.place + 1} in the table. The best is {best:,}.", "dim")]
