"""Packs a finished game into a link that challenges a friend, and unpacks it with no server.

A link ends in `challenge/1.DATA`. DATA is JSON, compressed by zlib and written in URL-safe base 64.
It holds no result: whoever opens it plays its moves to find that.
"""

import base64
import json
import re
import zlib
from functools import lru_cache
from typing import Any

from floppybox import games
from floppybox.engine import checks, record
from floppybox.engine.chance import settle_seed
from floppybox.engine.errors import FloppyboxError, NewerFile
from floppybox.engine.game import Game
from floppybox.engine.names import NAME_LIMIT, tidy_name
from floppybox.engine.record import Player, Record
from floppybox.engine.scores import Verdict

FORMAT = 1
LONGEST = 8000  # characters, which most messaging apps and browsers carry

_MOST_MOVES = 20_000
_MOST_BYTES = 400_000  # unpacked
# It may stand in quotes, and be broken over lines. A site's folder called "challenge" is not one.
_LINK = re.compile(r"(?<![\w/.-])/?challenge(?:/|%2F)([0-9]{0,9})\.?([\w\s│-]*)", re.I | re.A)
_BREAKS = re.compile(r"[\s│]")  # what a mail program or a terminal's frame puts into a long link
_FIELDS = ("game", "rules", "seed", "options", "start", "assisted")
_CUT = "this challenge's link is cut short or changed; ask for the whole of it"
_NEWER = "this challenge is from a newer Floppybox, which you need to play it"


def is_challenge(text: str) -> bool:
    """Return whether a link, or its part after `#`, is a challenge."""
    return _LINK.search(text) is not None


def write(game: Game[Any], name: str) -> str:
    """Return the end of a link that holds a finished game for one, and its player's name."""
    saved = game.record()
    fields = {field: getattr(saved, field) for field in _FIELDS}
    fields |= {"name": tidy_name(name), "moves": "\n".join(saved.moves)}
    text = json.dumps(fields, separators=(",", ":")).encode()
    data = base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    link = f"challenge/{FORMAT}.{data}"
    if len(link) > LONGEST or len(saved.moves) > _MOST_MOVES or len(text) > _MOST_BYTES:
        raise FloppyboxError("this game is too long for a link; save it to a file and send that")
    return link


def short_form(link: str) -> str:
    """Return just the `challenge/...` of a link, or raise if it is too long or too new."""
    found = _LINK.search(link)
    if not found or not found[1]:
        raise FloppyboxError(_CUT)
    data = _BREAKS.sub("", found[2])
    if len(data) > LONGEST:
        raise FloppyboxError(f"this challenge's link is too long; the limit is {LONGEST:,} letters")
    if int(found[1]) > FORMAT:
        raise FloppyboxError(_NEWER)
    return f"challenge/{found[1]}.{data}"


@lru_cache(2)
def read(link: str) -> Game[Any]:
    """Play through the game that a link holds, and return it. The caller must not change it."""
    fields = _unpack(short_form(link).partition(".")[2])
    if checks.text(fields.get("game"), "the challenge's game") not in games.NAMES:
        raise FloppyboxError(_NEWER)
    known = {option.name for option in games.rules_of(fields["game"]).declared}
    if checks.mapping(fields.get("options"), "the challenge's options").keys() - known:
        raise FloppyboxError(_NEWER)
    try:
        game = games.from_record(_record(fields), "the challenge")
    except NewerFile:
        raise FloppyboxError(_NEWER) from None
    except FloppyboxError as error:
        raise FloppyboxError(str(error)) from None  # a link is no file, so this is no `BadFile`
    if not game.over:
        raise FloppyboxError("this challenge's game stops before its end")
    return game


def _unpack(data: str) -> checks.Json:
    unpacker = zlib.decompressobj()
    # Words may follow a link, and leave it any length. zlib ignores what follows its own end.
    padded = data + "A" * (-len(data) % 4)
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(padded), _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        raise FloppyboxError(_CUT) from None
    if unpacker.unconsumed_tail and not unpacker.eof:
        raise FloppyboxError("this challenge's game is too long")
    if not unpacker.eof:
        raise FloppyboxError(_CUT)
    return checks.mapping(record.from_json(text), "the challenge")


def _record(fields: checks.Json) -> Record:
    moves = checks.text(fields.get("moves"), "the challenge's moves").splitlines()
    checks.whole(len(moves), "the number of the challenge's moves", 0, _MOST_MOVES)
    name = tidy_name(checks.text(fields.get("name"), "the challenger's name"))[:NAME_LIMIT]
    start = fields.get("start")
    return Record(
        game=fields["game"],
        rules=checks.whole(fields.get("rules"), "the rules version", 1, 10**9),
        seed=settle_seed(fields.get("seed") or 0),
        options=fields["options"],
        start=None if start is None else checks.mapping(start, "the challenge's start"),
        players=[Player(name or "A friend")],
        assisted=checks.flag(fields.get("assisted"), "assisted"),
        moves=moves,
    )


def same_deal(rival: Game[Any]) -> Game[Any]:
    """Deal a challenge's game afresh, for the one who answers it."""
    return Game(rival.rules, rival.seed, rival.start)


def rank(game: Game[Any]) -> tuple[int, ...]:
    """Return a key by which the better of two finished games on one deal is the greater."""
    played = game.copy()
    played.assisted = False  # help is said in words, and takes nothing from the result here
    verdict: Verdict = games.scoring_of(game.name).verdict(played)
    if verdict.puzzle:
        return (1, -len(game.history)) if verdict.solved else (0, 0)
    low_wins = verdict.table is not None and verdict.table.low_wins
    score = -verdict.score if low_wins else verdict.score
    return (1 if verdict.table else 0, score)
