"""Shows a day's three games with their medals, and the card that shares them."""

from datetime import date
from functools import partial

from floppybox.engine.phrases import counted
from floppybox.match import daily
from floppybox.shell import sharing
from floppybox.shell.context import Context
from floppybox.shell.pages import starting
from floppybox.shell.pages.calendar import CalendarPage
from floppybox.shell.state import Shell, daily_titles
from floppybox.ui import medals
from floppybox.ui.blocks import Block, Button, Figure, Paragraph, Row
from floppybox.ui.geometry import Box
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_MEDALS_HEIGHT, _SHORT_MEDALS_HEIGHT = 92, 72


def open_day(shell: Shell, day: date | None = None) -> None:
    """Open the page of a day, by default today. Return starts its first game that is left."""
    shell.backdrop.refresh()  # the shelf shows today's medals too
    shown = day or shell.today()
    title = "The daily three" if shown == shell.today() else f"{shown.day} {shown:%B %Y}"
    shell.open(Page(title, partial(_blocks, shell, shown)))


def play(shell: Shell, name: str, day: date) -> None:
    """Start one of a day's games, after its guide if the game is new to the player."""
    context = Context(shell, name)
    context.after_guide(partial(starting.daily_game, context, day))


def today_button(context: Context) -> Button:
    """Return the line for today's game in that game's own menu."""
    shell = context.shell
    finish = _done(shell, shell.today()).get(context.name)
    if finish:
        return Button("Daily game", partial(open_day, shell), "d", detail=daily.in_words(finish))
    start = partial(play, shell, context.name, shell.today())
    return Button("Daily game", start, "d", detail="the same for everyone today")


def onward_button(shell: Shell, day: date) -> Button:
    """Return the button that leads from a daily game's result to the next, or to the day's card."""
    done = _done(shell, day)
    for name, title in daily_titles().items():
        if name not in done:
            return Button(f"Next: {title}", partial(play, shell, name, day), "d", primary=True)

    def show_card() -> None:
        shell.go_home()
        open_day(shell, day)

    return Button("The day's card", show_card, "d", primary=True)


def streak_in_words(shell: Shell) -> str:
    """Say how long the streak is."""
    days = daily.streak(shell.store, shell.today())
    return f"Streak: {counted(days, 'day')}" if days else "No streak yet"


def _done(shell: Shell, day: date) -> daily.DayResults:
    return daily.results(shell.store).get(day.isoformat(), {})


def _blocks(shell: Shell, day: date) -> list[Block]:
    done = _done(shell, day)
    titles = daily_titles()
    left = [name for name in titles if name not in done]
    draw = partial(_draw_medals, titles, done)
    blocks: list[Block] = [Figure(_MEDALS_HEIGHT, draw, short_height=_SHORT_MEDALS_HEIGHT)]
    for number, (name, title) in enumerate(titles.items(), 1):
        start = partial(play, shell, name, day)
        detail = _standing(shell, name, day, done)
        blocks.append(Button(title, start, str(number), left[:1] == [name], detail))
    if day == shell.today():
        blocks.append(Paragraph(f"{streak_in_words(shell)}. Any medal adds a day to it.", "dim"))
    else:
        blocks.append(Paragraph("A past day counts for its medals, but not for the streak.", "dim"))
    for key, finish in done.items():
        if key not in titles and finish.share:  # a daily game from before there were three
            blocks.append(Paragraph(finish.share, "dim"))
    calendar = CalendarPage(shell, day, partial(open_day, shell))
    buttons = [Button("Calendar", partial(shell.open, calendar), "c")]
    if len(left) < len(titles):
        buttons.append(Button("Share the card", partial(_share, shell, day), "s", not left))
    return [*blocks, Row(*buttons)]


def _standing(shell: Shell, name: str, day: date, done: daily.DayResults) -> str:
    if name in done:
        return daily.in_words(done[name])
    unfinished = shell.library(name).autosaves.unfinished()
    if any(game.moves and daily.day_of(game.view.tags) == day for game in unfinished):
        return "under way"
    return "not played yet"


def _draw_medals(titles: dict[str, str], done: daily.DayResults, p: Picture, box: Box) -> None:
    for tile, (name, title) in zip(box.columns(len(titles)), titles.items(), strict=True):
        caption, art = tile.cut_bottom(24)
        medals.draw_slot(p, art, daily.medal_of(done.get(name)), name in done)
        p.text(caption.cx, caption.cy + 2, title, 14, p.theme.dim, align="centre", room=caption.w)


def _share(shell: Shell, day: date) -> None:
    streak = daily.streak(shell.store, day) if day == shell.today() else 0
    card = daily.card(day, daily_titles(), _done(shell, day), streak, sharing.site(shell))
    sharing.hand_over(shell, "Your card", card, "Paste it to your friends.")
