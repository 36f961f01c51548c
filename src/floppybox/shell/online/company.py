"""Who is at a table, and what they may say, in words."""

from floppybox.match.online.messages import Sitter, Table

REACTIONS = {
    "sorry": "Sorry!",
    "nice": "Nice move",
    "ouch": "Ouch",
    "hurry": "Your go!",
    "thanks": "Thanks",
    "good_game": "Good game",
}


def is_person(sitter: Sitter) -> bool:
    return not (sitter.level or sitter.free)


def others(table: Table) -> list[str]:
    """The names of the people besides this player."""
    seats = enumerate(table.sitters)
    return [sitter.name for seat, sitter in seats if is_person(sitter) and seat != table.seat]


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def who(sitter: Sitter) -> str:
    return "Free" if sitter.free else f"Computer: {sitter.level}" if sitter.level else sitter.name


def presence(table: Table, seat: int) -> str:
    sitter = table.sitters[seat]
    if not is_person(sitter):
        return ""
    if sitter.stand_in:
        return "a computer stands in"
    state = "you" if seat == table.seat else "here" if sitter.connected else "away"
    return f"{state}, host" if seat == table.host and not table.started else state


def rows(table: Table) -> list[tuple[str, str, str]]:
    seats = enumerate(zip(table.rules.seat_names, table.sitters, strict=True))
    return [(title, who(sitter), presence(table, seat)) for seat, (title, sitter) in seats]


def changes(before: Table, table: Table) -> list[str]:
    """What the others have done, besides moving."""
    if not table.started:
        old, new = others(before), others(table)
        came = [f"{name} has sat down." for name in new if name not in old]
        return came + [f"{name} has left." for name in old if name not in new]
    lines = []
    pairs = zip(before.sitters, table.sitters, strict=True) if before.started else ()
    for seat, (was, now) in enumerate(pairs):
        own = seat == table.seat
        if now.stand_in and not was.stand_in:
            lines.append(f"A computer is playing for {'you' if own else now.name}.")
        elif (was.stand_in and not now.stand_in) or now.connected > was.connected:
            lines.append("You have your seat back." if own else f"{now.name} is back.")
    if table.rematch and not before.rematch:
        lines.append("A rematch has begun.")
    return lines
