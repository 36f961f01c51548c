"""Says in words who is at a table, what has changed there, and how the evening stands."""

from collections.abc import Mapping, Sequence

from floppybox.engine.names import spare_name
from floppybox.engine.phrases import counted
from floppybox.engine.record import Player
from floppybox.match.online.messages import Series, Sitter, Snapshot
from floppybox.shell.state import label_of

REACTIONS = {
    "sorry": "Sorry!",
    "nice": "Nice move",
    "ouch": "Ouch",
    "hurry": "Your go!",
    "thanks": "Thanks",
    "good_game": "Good game",
}


def players(table: Snapshot, characters: Mapping[str, str]) -> list[Player]:
    """Name everyone. A computer is its seat's character, unless a person has that name."""
    taken = [sitter.name for sitter in table.sitters]
    named = []
    for title, sitter in zip(table.rules.seat_names, table.sitters, strict=True):
        name = sitter.name or spare_name(characters.get(title.lower(), title), taken)
        named.append(Player(name, sitter.level))
    return named


def _who(sitter: Sitter) -> str:
    if sitter.free:
        return "Free"
    if sitter.level:
        return f"Computer: {sitter.level}"
    return sitter.name


def _presence(table: Snapshot, seat: int) -> str:
    sitter = table.sitters[seat]
    if sitter.stand_in:
        return "a computer stands in"
    if not sitter.is_person:
        return ""
    if seat == table.seat:
        state = "you"
    else:
        state = "here" if sitter.connected else "away"
    return f"{state}, host" if seat == table.host else state


def rows(table: Snapshot) -> list[tuple[str, str, str]]:
    """Return each seat's title, who has it, and whether they are there."""
    seats = enumerate(zip(table.rules.seat_names, table.sitters, strict=True))
    return [(title, _who(sitter), _presence(table, seat)) for seat, (title, sitter) in seats]


def sentences(table: Snapshot) -> list[str]:
    """Return the same as `rows`, with a sentence for each seat."""
    return [f"{title}: {', '.join(filter(None, rest))}." for title, *rest in rows(table)]


def score(series: Series, named: Sequence[Player]) -> str:
    """Say how the evening stands, the leader first."""
    ranked = sorted(zip(series.wins, named, strict=True), key=lambda pair: -pair[0])
    wins = ", ".join(f"{player.name} {count}" for count, player in ranked)
    return f"Wins this evening, after {counted(series.games, 'game')}:\n{wins}."


def next_game(table: Snapshot) -> str:
    """Name the game to which the evening has gone on, as the object of a verb."""
    if table.next_game == table.rules.name:
        return "the rematch"
    return label_of(table.next_game).title if table.next_game else "the next game"


def changes(before: Snapshot, table: Snapshot) -> list[str]:
    """Return a sentence for each thing that has happened at a table, besides its moves."""
    lines = []
    if not table.started:
        old = [sitter.name for sitter in before.others.values()]
        new = [sitter.name for sitter in table.others.values()]
        lines += [f"{name} has sat down." for name in new if name not in old]
        lines += [f"{name} has left." for name in old if name not in new]
    elif before.started:
        for seat, (was, now) in enumerate(zip(before.sitters, table.sitters, strict=True)):
            lines += filter(None, [_seat_change(was, now, seat == table.seat)])
    if table.host is not None and _host(table) != _host(before):
        lines.append("You are the host now." if table.hosting else f"{_host(table)} hosts now.")
    if table.rematch and not before.rematch:
        is_rematch = table.next_game == table.rules.name
        lines.append("A rematch has begun." if is_rematch else f"Next comes {next_game(table)}.")
    return lines


def _host(table: Snapshot) -> str:
    return "" if table.host is None else table.sitters[table.host].name


def _seat_change(was: Sitter, now: Sitter, own: bool) -> str:
    if now.free and not was.free:
        return f"{was.name}'s seat is free. A computer plays it until someone joins."
    if was.free and not now.free:
        return f"{now.name} has taken the free seat."
    if now.stand_in and not was.stand_in:
        return f"A computer is playing for {'you' if own else now.name}."
    seat_is_back = was.stand_in and not now.stand_in
    line_is_back = now.connected and not was.connected and not now.stand_in
    if seat_is_back or line_is_back:
        return "You have your seat back." if own else f"{now.name} is back."
    return ""
