"""Writes a state as the position that a player sees, and reads any JSON back into a state."""

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.games.peanut.rules import answers
from floppybox.games.peanut.rules.gangs import Gang, gang
from floppybox.games.peanut.rules.moves import note
from floppybox.games.peanut.rules.state import (
    FIRST_ROUND,
    FORTUNE,
    FULL_TIME,
    LAST_ROUND,
    ROUNDS,
    Account,
    Ledger,
    State,
    Tally,
    ask,
    draw_hint,
    draw_reward,
    fitting,
)
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, spell, spelt

_MOST_REWARD = 10**9
_MOST_MONEY = FORTUNE + _MOST_REWARD
_MOST_CASES = 10**9


def show(state: State) -> Json:
    """Return a state as a position in JSON."""
    ledger = state.ledger
    return {
        "round": state.round,
        "time": state.time,
        "offset": state.offset,
        "reward": state.reward,
        "money": ledger.money,
        "prompt": state.prompt,
        "hint": list(state.hint),
        "facts": dict(state.facts),
        "misses": {category: list(missed) for category, missed in state.misses.items()},
        "mug_used": state.mug_used,
        "bank": {name: account._asdict() for name, account in ledger.bank.items()},
        "rounds": [tally._asdict() for tally in ledger.tallies],
        "suspects": {suspect.name: show_looks(suspect) for suspect in state.gang.suspects},
    }


def show_looks(suspect: Suspect) -> Json:
    """Write every answer that is true of a face, by category."""
    return {category: list(traits) for category, traits in suspect.answers.items()}


def restore(number: int | None, position: Json, chance: Chance) -> State:
    """Check a position and return its state. A missing thief or reward is drawn by chance."""
    cast = _gang(number, position)
    round_ = _round(position)
    facts = {c: _fact(c, fact) for c, fact in _by_category(position, "facts").items()}
    misses = {c: _misses(c, missed) for c, missed in _by_category(position, "misses").items()}
    possible = [suspect.name for suspect in fitting(cast, facts, misses)]
    thief = _thief(cast, position, possible, chance)
    reward = position.get("reward", draw_reward(round_, chance))
    state = State(
        number,
        thief,
        round_,
        checks.whole(reward, "reward", 1, _MOST_REWARD),
        _ledger(cast, position),
        checks.whole(position.get("time", FULL_TIME), "time", 0, FULL_TIME),
        facts=facts,
        misses=misses,
        mug_used=checks.flag(position.get("mug_used", False), "mug_used"),
    )
    return _prompted(ask(state, chance), position, chance)


def _gang(number: int | None, position: Json) -> Gang:
    """Return the gang that the option names, and refuse a position that lists other suspects."""
    cast = gang(number)
    for name, looks in checks.mapping(position.get("suspects", {}), "suspects").items():
        if name not in cast.names or looks != show_looks(cast.named(name)):
            raise FloppyboxError(
                f"the position's {quote(name)} is none of these suspects: "
                "give the option gang as it was in the position's own game"
            )
    return cast


def _round(position: Json) -> int:
    """Read the round, or work it out from the offset if it is not given."""
    if "round" in position:
        return checks.whole(position["round"], "round", FIRST_ROUND, LAST_ROUND)
    rounds = {terms.offset: number for number, terms in ROUNDS.items()}
    offset = position.get("offset", ROUNDS[FIRST_ROUND].offset)
    return rounds[checks.one_of(offset, "offset", rounds)]


def _by_category(position: Json, key: str) -> Json:
    entries = checks.mapping(position.get(key, {}), key)
    return {checks.one_of(c, f"each key of {key}", CATEGORIES): v for c, v in entries.items()}


def _fact(category: str, fact: object) -> str:
    text = checks.text(fact, f"the fact about {category}")
    traits = spelt(category, text) or answers.understand(category, text)
    if not traits:
        raise checks.refuse(f"the fact about {category}", "a known answer", fact)
    return spell(category, traits)


def _misses(category: str, missed: object) -> tuple[str, ...]:
    """Read one category's misses. Any that is not a trait's own name was an unknown word."""
    entries = checks.listing(missed, f"the misses for {category}")
    texts = (checks.text(entry, f"each miss for {category}") for entry in entries)
    return tuple(text if spelt(category, text) else note(text) for text in texts)


def _thief(cast: Gang, position: Json, possible: list[str], chance: Chance) -> str:
    drawn = chance.pick(possible)  # drawn even when given, so that what follows is the same
    given = position.get("thief")
    if given is None:
        return drawn
    name = answers.suspect_named(checks.text(given, "thief"), cast.names)
    return checks.one_of(name or given, "thief", cast.names)


def _prompted(state: State, position: Json, chance: Chance) -> State:
    """Give a state the position's own prompt and hint, where the rules allow them."""
    hint = [checks.text(h, "each hint") for h in checks.listing(position.get("hint", []), "hint")]
    prompt = position.get("prompt", state.prompt)
    if prompt is not None:
        checks.one_of(prompt, "prompt", CATEGORIES)
    if prompt is None or state.prompt is None:
        return state._replace(prompt=None, hint=())
    if prompt in state.facts:
        return state
    suits = hint and len(set(hint)) == len(hint) and set(hint) < set(TRAITS[prompt])
    return state._replace(prompt=prompt, hint=tuple(hint) if suits else draw_hint(prompt, chance))


def _ledger(cast: Gang, position: Json) -> Ledger:
    entries = checks.mapping(position.get("bank", {}), "bank")
    bank = {
        checks.one_of(n, "each name in the bank", cast.names): _account(entries[n]) for n in entries
    }
    paid = sum(account.paid for account in bank.values())
    if paid > _MOST_MONEY:
        raise checks.refuse("the bank's total", f"at most {_MOST_MONEY:,}", paid)
    money = checks.whole(position.get("money", paid), "money", 0, _MOST_MONEY)
    ledger = Ledger(money, bank if paid <= money else {})
    if "rounds" not in position:
        return ledger
    tallies = checks.listing(position["rounds"], "rounds")
    if len(tallies) != len(ROUNDS):
        raise checks.refuse("rounds", f"a list of {len(ROUNDS)}", tallies)
    return ledger._replace(tallies=tuple(map(_tally, tallies)))


def _account(entry: object) -> Account:
    fields = checks.mapping(entry, "each entry in the bank")
    return Account(
        checks.whole(fields.get("captures"), "captures", 0, _MOST_CASES),
        checks.whole(fields.get("paid"), "paid", 0, _MOST_MONEY),
    )


def _tally(entry: object) -> Tally:
    fields = checks.mapping(entry, "each of rounds")
    cases = checks.whole(fields.get("cases"), "cases", 0, _MOST_CASES)
    return Tally(checks.whole(fields.get("caught"), "caught", 0, cases), cases)
