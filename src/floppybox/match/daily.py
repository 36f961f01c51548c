"""Deals the daily three, and works out each day's medals, the streak and the card to share."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any

from floppybox import games
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.medals import Medal, medal_named
from floppybox.engine.phrases import counted
from floppybox.match.tags import DAILY, LATE, ON_ITS_DAY, THREE
from floppybox.store.history import Finish, streak_of
from floppybox.store.store import Store

_SIGNS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉", None: "▫️"}

DayResults = Mapping[str, Finish]  # by the game's name


def deal(name: str, day: date, today: date) -> Game[Any]:
    """Deal a day's game, which is the same for everyone."""
    deal_for = games.scoring_of(name).daily
    if deal_for is None:
        raise FloppyboxError(f"{name} has no daily game")
    options, seed = deal_for(day)
    game = games.new(name, seed=seed, **options)
    game.tags[DAILY] = day.isoformat()
    game.tags[THREE] = ON_ITS_DAY if day == today else LATE
    return game


def day_of(tags: Mapping[str, str]) -> date | None:
    """Return the day of a game that is one of the daily three, by its tags."""
    if THREE not in tags:
        return None
    try:
        return date.fromisoformat(tags.get(DAILY, ""))
    except ValueError:
        return None


def is_late(tags: Mapping[str, str], today: date) -> bool:
    """Return whether a game ends too late for the streak. One may run on past midnight."""
    day = day_of(tags)
    return day is not None and (tags[THREE] != ON_ITS_DAY or (today - day).days > 1)


def results(store: Store) -> dict[str, DayResults]:
    """Return the first result of each daily game, old kinds included, by its day."""
    days: dict[str, dict[str, Finish]] = defaultdict(dict)
    for name in games.NAMES:
        for finish in store.history.read(name):
            if finish.daily:
                key = name if finish.medal is not None else f"{name}, as it was"
                days[finish.daily].setdefault(key, finish)
    return dict(days)


def streak(store: Store, today: date) -> int:
    """Count the days running on which one of the daily three won a medal."""
    return streak_of([end for day in results(store).values() for end in day.values()], today)


def medal_of(finish: Finish | None) -> Medal | None:
    """Return the medal that a daily game won, if it is finished and won one."""
    return medal_named(finish.medal) if finish else None


def in_words(finish: Finish) -> str:
    """Say how a daily game ended, with nothing that would spoil it for a friend."""
    verdict = "with help" if finish.assisted else finish.medal or "no medal"
    return f"{verdict}, {finish.share}" if finish.share else verdict


def card(
    day: date, titles: Mapping[str, str], done: DayResults, days_running: int, site: str
) -> str:
    """Write the few lines that share a day. `titles` names its games, and `site` may be empty."""
    lines = [f"Floppybox daily three, {day.isoformat()}"]
    for name, title in titles.items():
        finish = done.get(name)
        told = in_words(finish) if finish else "not played"
        lines.append(f"{_SIGNS[medal_of(finish)]} {title}: {told}")
    if days_running > 1:
        lines.append(f"Streak: {counted(days_running, 'day')}")
    if site:
        lines.append(f"{site}#daily")
    return "\n".join(lines)
