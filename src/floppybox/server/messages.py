"""Reads and makes the parts of the protocol that need no table: codes, tokens and names."""

import hashlib
import json
import secrets
import unicodedata

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.names import tidy_name

REACTIONS = ("sorry", "nice", "ouch", "hurry", "thanks", "good_game")

# No vowels, so that no code is a word, and nothing that looks like another letter.
_CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
_CODE_LENGTH = 8
_NOT_IN_NAMES = ("Cc", "Cs", "Zl", "Zp")
_TURN_TEXT_ROUND = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Refused(FloppyboxError):
    """The error for a request that is turned down. Programs read `reason`, and people its text.

    A `final` one closes the connection. `lapsed` says that the token will never work again.
    """

    def __init__(self, reason: str, why: str, *, final: bool = False, lapsed: bool = False) -> None:
        super().__init__(why)
        self.reason = reason
        self.final = final
        self.lapsed = lapsed


def refusal(error: FloppyboxError, do: str | None = None) -> str:
    """Write the `refused` message for an error."""
    why = str(error)
    why = why[:1].upper() + why[1:].removesuffix(".") + "."
    message: Json = {"is": "refused", "why": why, "reason": "bad_message", "do": do}
    if isinstance(error, Refused):
        message["reason"] = error.reason
        if error.lapsed:
            message["lapsed"] = True
    return encode(message)


def new_code() -> str:
    """Return a random code by which people can join a table."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(value: object) -> str:
    """Read a code as people type it. What cannot be a code becomes one that no table has."""
    code = "".join(checks.text(value, "the table").replace("-", "").upper().split())
    return code if set(code) <= set(_CODE_LETTERS) else ""


def new_token() -> str:
    """Return a random secret that proves whose a seat is."""
    return secrets.token_hex(16)


def key_of(token: str) -> str:
    """Return a token's hash, which is all that is stored of it."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def read_name(value: object, longest: int) -> str:
    """Return a name in its standard form, or refuse one that is blank, long or not one line."""
    text = checks.text(value, "the name").strip()
    for letter in text:
        turns_text_round = unicodedata.bidirectional(letter) in _TURN_TEXT_ROUND
        if turns_text_round or unicodedata.category(letter) in _NOT_IN_NAMES:
            raise Refused("name", "A name is one line, with no control characters.")
    name = tidy_name(text)
    if not 0 < len(name) <= longest:
        raise Refused("name", f"A name has 1 to {longest} characters that can be seen.")
    return name
