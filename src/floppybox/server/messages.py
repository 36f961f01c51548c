"""The parts of the protocol that need no table: codes, tokens, names and refusals."""

import hashlib
import json
import secrets
import unicodedata

from floppybox.engine import checks
from floppybox.engine.errors import FloppyboxError

REACTIONS = ("sorry", "nice", "ouch", "hurry", "thanks", "good_game")

# No vowels, so that no code is a word, and nothing that looks like another letter.
_CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
_CODE_LENGTH = 8
_NOT_IN_NAMES = ("Cc", "Cs", "Zl", "Zp")
_TURN_TEXT_ROUND = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Refused(FloppyboxError):
    """`reason` is for programs and the message for people. A `final` one closes the connection."""

    def __init__(self, reason: str, why: str, *, final: bool = False) -> None:
        super().__init__(why)
        self.reason, self.final = reason, final


def refusal(error: FloppyboxError, do: str | None = None) -> str:
    reason = error.reason if isinstance(error, Refused) else "bad_message"
    why = str(error)
    why = why[:1].upper() + why[1:] + ("" if why.endswith(".") else ".")
    return encode({"is": "refused", "why": why, "reason": reason, "do": do})


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(value: object) -> str:
    """A code as people type it. What cannot be a code becomes one that no table has."""
    code = "".join(checks.text(value, "the table").replace("-", "").upper().split())
    return code if set(code) <= set(_CODE_LETTERS) else ""


def new_token() -> str:
    return secrets.token_hex(16)


def key_of(token: str) -> str:
    """What is stored of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def read_name(value: object, longest: int) -> str:
    name = checks.text(value, "the name").strip()
    if not 0 < len(name) <= longest:
        raise Refused("name", f"A name has 1 to {longest} characters.")
    for letter in name:
        if (
            unicodedata.category(letter) in _NOT_IN_NAMES
            or unicodedata.bidirectional(letter) in _TURN_TEXT_ROUND
        ):
            raise Refused("name", "A name is one line, with no control characters.")
    return name
