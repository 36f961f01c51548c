"""Puts the game into plain sentences, which the pictures and the terminal also use."""

from floppybox.engine.phrases import counted, listed
from floppybox.games.peanut.rules.answers import home_of
from floppybox.games.peanut.rules.events import Guess, RapSheet
from floppybox.games.peanut.rules.moves import UNKNOWN
from floppybox.games.peanut.rules.scoring import dollars
from floppybox.games.peanut.rules.state import FORTUNE, LAST_ROUND, ROUNDS, Account, Ledger, State
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import BROAD, CATEGORIES, JOIN, TRAITS, spelt
from floppybox.games.peanut.screens.view import View
from floppybox.ui.stats import Stat

TITLE = "Who Stole the Peanut Butter?"
WHO = "Who stole the peanut butter?"
BAR = "Accuse: who stole the peanut butter?"
CREDIT = "After Albert Baggetta's mystery for the Atari ST"
MUG_ONCE = "The file opens once a case."
TURN_DOWN = "Pick a face that does not fit, to turn it down."
MUG_LOCKED = "The mug file opens only once a case. You may still accuse."
GUESS = "Guess the thief's "

_COLORS = ("black", "blond", "blue", "brown", "gray", "green", "red", "yellow")
_COLORED = {"hair": "hair", "eyes": "eyes", "eyebrows": "eyebrows", "nose": "nose", "mouth": "lips"}
# These traits are things, so a face has "no pipe", where it is "not blue".
_THINGS = frozenset(
    (*TRAITS["adornments"], *TRAITS["face features"], "lashes", "bob", "pigtails")
) | {"smile", "frown", "teeth", "buck teeth", "fangs", "tongue", "zipper"}
# Nobody needs telling that a beret is a hat, but whether an oval head is thin is less plain.
_SPELT_OUT = ("head shape", "nose", "face color")


def opening(state: State) -> str:
    """Announce a case, and say what a wrong guess costs in it."""
    cases = state.ledger.cases
    if cases:
        news = f"Case {cases + 1}: a thief is back in the pantry."
    elif state.gang.title:
        news = f"Case 1: one of {state.gang.title} is in the pantry."
    else:
        news = "Case 1: a thief is in the pantry."
    if state.round == LAST_ROUND:
        return f"{news} A wrong guess costs half your time; restart goes back to round 1."
    return f"{news} A wrong guess costs the offset: {state.offset} time points."


def stats(state: State) -> dict[str, Stat]:
    """Return the figures that stand beside a case, by their ids."""
    figures = (
        Stat("round", "Round", str(state.round)),
        Stat("offset", "Offset", str(state.offset)),
        Stat("time", "Time", str(state.time)),
        Stat("reward", "Reward", dollars(state.reward)),
        Stat("wealth", "Wealth", dollars(state.ledger.money)),
    )
    return {stat.id: stat for stat in figures}


def progress(state: State) -> str:
    """Say how an unfinished game stands: its gang, its case and the money so far."""
    standing = (state.gang.title, f"case {state.ledger.cases + 1}", dollars(state.ledger.money))
    return JOIN.join(filter(None, standing))


def insisting(state: State, move: str) -> str:
    """Say what it would come to, to enter again a line that has been handed back."""
    if move.startswith(UNKNOWN):
        return f"Enter it again to take the miss ({state.offset} points)."
    return "Enter it again to guess it as it stands."


def restart_question(state: State) -> tuple[str, str]:
    """Return the title and the text that ask before a reward is swapped for a smaller one."""
    offset, top = ROUNDS[1]
    return "Go back to round 1?", (
        f"A wrong guess would cost {offset}, not {state.offset}. You would keep your time and "
        f"facts, and swap the reward of {dollars(state.reward)} for one of {dollars(top)} at most."
    )


def denied(miss: str) -> str:
    """Say what a miss rules out. One of several traits rules out only their being true together."""
    traits = miss.split(JOIN)
    if len(traits) > 1:
        return f"not {listed(traits)} together"
    return f"no {miss}" if miss in _THINGS else f"not {miss}"


def told(guess: Guess) -> str:
    """Say how a guess was understood, and what it came to."""
    cost = f"That cost {counted(guess.cost, 'time point')}." if guess.cost else "No harm done."
    category = guess.category.capitalize()
    sentence = {
        "match": f"A match! {category}: {guess.answer}.",
        "miss": f"{category}: {denied(guess.answer)}. {cost}",
        "unknown": f"{category}: “{guess.answer}” is not in the file{_belongs(guess)}. {cost}",
    }[guess.verdict]
    raid = f" The thief scurries in and steals {counted(guess.stolen, 'time point')}!"
    return sentence + (raid if guess.stolen else "")


def _belongs(guess: Guess) -> str:
    home = home_of(guess.answer)
    return f" (try it under {home})" if home else ""


def terms(state: State) -> str:
    """Say which round it is, and what a wrong guess costs in it."""
    figures = stats(state)
    return "    ".join(f"{figures[id_].label} {figures[id_].value}" for id_ in ("round", "offset"))


def question(view: View) -> str:
    """Return what the player is being asked now."""
    state = view.state
    if state.rich:
        return "The fortune is made."
    if not view.naming:
        return f"{GUESS}{state.prompt}."
    if state.prompt:
        return WHO
    return f"{'The file is closed' if state.time else 'Time is up'}. Name the thief."


def misses(state: State, category: str) -> list[str]:
    """List a category's misses for the notebook: each once, and the latest first."""
    return list(dict.fromkeys(reversed(state.misses.get(category, ()))))


def clues(state: State) -> dict[str, str]:
    """Return what the notebook says, by category. An unknown word is no clue, and is left out."""
    noted = {}
    for category in CATEGORIES:
        found = [state.facts[category]] if category in state.facts else []
        found += [denied(miss) for miss in misses(state, category) if spelt(category, miss)]
        if found:
            noted[category] = "; ".join(found)
    return noted


def facts(state: State) -> str:
    """Say what the notebook holds about the thief."""
    sentences = (f"{category.capitalize()}: {clue}." for category, clue in clues(state).items())
    return " ".join(sentences) or "No facts on file yet."


def description(suspect: Suspect) -> dict[str, str]:
    """Return all that a portrait shows, by category, as a witness would say it."""

    def traits(category: str) -> list[str]:
        broad = BROAD[category] if category in _SPELT_OUT else {}
        own = suspect.looks[category]
        return [*own, *(t for t in broad if t not in own and suspect.has(category, [t]))]

    return {category: JOIN.join(traits(category)) for category in CATEGORIES}


def colors(suspect: Suspect) -> str:
    """Name a face's colors, for a theme that cannot show them."""
    named = [f"{suspect.looks['face color'][0]} face"]
    for category, part in _COLORED.items():
        named += [f"{trait} {part}" for trait in suspect.looks[category] if trait in _COLORS]
    return JOIN.join(named).capitalize()


def chief_colors(suspect: Suspect) -> str:
    """Name the colors of the face and the hair, where there is room for no more."""
    hair = [trait for trait in suspect.looks["hair"] if trait in _COLORS] or ["bald"]
    return f"{suspect.looks['face color'][0]} / {hair[0]}"


def in_question(state: State, suspect: Suspect) -> dict[str, str]:
    """Return a suspect's looks in the categories of the notebook and of the prompt."""
    looks = description(suspect)
    return {category: looks[category] for category in (*clues(state), state.prompt or "hair")}


def in_line_up(state: State, suspect: Suspect) -> str:
    """Describe a suspect by only those parts that the line-up shows."""
    return "; ".join(f"{c}: {traits}" for c, traits in in_question(state, suspect).items())


def particulars(suspect: Suspect) -> dict[str, str]:
    """Return a suspect's aliases, age and weight, each under its label."""
    return {
        "Aliases": JOIN.join(suspect.aliases),
        "Age": str(suspect.age),
        "Weight": f"{suspect.pounds} lb",
    }


def verdict(sheet: RapSheet) -> str:
    """Say whether the accusation was right, and what came of it."""
    if sheet.captured:
        return f"Case closed! You collect {dollars(sheet.case.reward)}."
    return f"{sheet.accused} had an alibi. {sheet.thief.name} is still at large."


def who_else(sheet: RapSheet) -> str:
    """Say who else fitted the notebook."""
    others = sheet.others
    if not others:
        return "Nobody else fitted your notes."
    if len(others) == len(sheet.case.gang.suspects) - 1:
        return "Your notes ruled nobody out."
    return f"{listed(others)} also fitted your notes."


def rap_sheet(sheet: RapSheet) -> str:
    """Read out the sheet that closes a case, with the clues beside the thief's real looks."""
    thief = sheet.thief
    details = " ".join(f"{label}: {value}." for label, value in particulars(thief).items())
    looks = description(thief)
    compared = (
        f"{category.capitalize()}: you noted {clue}; in fact {looks[category]}."
        for category, clue in clues(sheet.case).items()
    )
    heading = f"Rap sheet: {thief.name}, {sheet.stamp}."
    return " ".join((heading, verdict(sheet), who_else(sheet), *compared, details, thief.story))


def accounts(state: State) -> list[tuple[str, int, int]]:
    """List the bank book's lines: a name, captures and what they paid. The last is the total."""
    ledger = state.ledger
    lines = [(name, *ledger.bank.get(name, Account())) for name in state.gang.names]
    earlier = ledger.money - sum(paid for _, _, paid in lines)
    if earlier:
        lines.append(("Brought forward", 0, earlier))
    return [*lines, ("Total", ledger.captures, ledger.money)]


def bank_book(state: State) -> str:
    """Read out what each suspect's captures have paid."""
    entries = (
        f"{name}: {counted(captures, 'capture')}, {dollars(paid)}."
        for name, captures, paid in accounts(state)
        if paid or name not in state.gang.names
    )
    return " ".join(("Bank book.", *entries, to_go(state.ledger)))


def to_go(ledger: Ledger) -> str:
    """Say how much money the fortune still lacks."""
    return f"{dollars(max(FORTUNE - ledger.money, 0))} to go to the fortune."


def status(view: View) -> list[str]:
    """Describe the present screen in lines of text."""
    state = view.state
    if view.screen == "title":
        return [TITLE]
    if view.screen == "sheet" and view.sheet:
        return [f"{view.sheet.thief.name}'s rap sheet."]
    if view.screen == "mug":
        return _mug_shot(view)
    if state.rich:
        return [f"Wealth {dollars(state.ledger.money)}. {question(view)}"]
    lines = [
        f"Round {state.round}, time {state.time}, offset {state.offset}. "
        f"Reward {dollars(state.reward)}, wealth {dollars(state.ledger.money)}.",
        facts(state),
    ]
    if view.naming or view.crossed or not (state.facts or state.misses):
        wanted = JOIN.join(filter(None, ("Wanted", state.gang.title)))
        lines.append(f"{wanted}: {JOIN.join(s.name for s in view.standing) or 'nobody'}.")
    offer = "Pick from" if view.easy else "Examples"
    offers = f" {offer}: {JOIN.join(view.answers)}." if view.answers and not view.naming else ""
    return [*lines, question(view) + offers]


def keys(view: View) -> list[str]:
    """Say what to press, for a screen reader."""
    if view.suspect:
        other = "one face at a time" if view.line_up else "the line-up"
        return [
            f"Return shows the next, X crosses off, A accuses, L shows {other}, "
            "and Escape closes the file."
        ]
    return {
        "title": ["Press any key to begin."],
        "sheet": ["Press Return to go on."],
        "mug": ["A accuses, and Escape goes back."],
        "naming": ["Escape goes back."],
    }.get(view.screen, [])


def prompt(view: View) -> str:
    """Say what the player can type just now."""
    state = view.state
    if view.lined_up:
        return "Type a name for the whole face, facts, cross NAME, accuse NAME or back."
    if view.suspect:
        return "Type next (or Return), previous, a name, lineup, facts, cross, accuse NAME or back."
    if view.screen == "mug":
        return "Type accuse NAME, or back."
    if view.screen == "naming":
        return "Type a name, or back."
    if view.naming:
        last_look = "" if state.mug_used else ", or mug to see the faces first"
        return "" if state.rich else f"Type a name{last_look}."
    commands = ["bank", "accuse NAME", "cross NAME"]
    if not state.mug_used:
        commands.insert(0, "mug")
    if state.round == LAST_ROUND:
        commands.append("restart")
    return f"Type a guess, or {JOIN.join(commands)}, help or exit."


def _mug_shot(view: View) -> list[str]:
    suspect = view.suspect
    if suspect is None:
        return [MUG_LOCKED]
    if view.line_up:
        faces = [f"{s.name}: {in_line_up(view.state, s)}." for s in view.standing]
        marked = [f"At {suspect.name}."] if view.pointing else []
        return [f"The line-up. {MUG_ONCE} {facts(view.state)}", *faces, *marked]
    looks = " ".join(f"{c.capitalize()}: {traits}." for c, traits in description(suspect).items())
    crossed = ", crossed off" if suspect.name in view.crossed else ""
    return [f"Mug shot {place(view.state, suspect)}: {suspect.name}{crossed}.", looks]


def place(state: State, suspect: Suspect) -> str:
    """Say where a suspect comes in the mug file, such as "3 of 11"."""
    names = state.gang.names
    return f"{names.index(suspect.name) + 1} of {len(names)}"
