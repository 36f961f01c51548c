"""Reads and writes the part of an address after `#`: a game, and perhaps a seed and options."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from floppybox import games
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.options import Option, find_option

_LONGEST = 1000


class Link(NamedTuple):
    """What a link asks for: a game, its options and perhaps a seed."""

    name: str
    options: Json
    seed: int | None


def _declared(name: str) -> list[Option]:
    return [option for option in games.rules_of(name).declared if not option.internal]


def _value(option: Option, text: str) -> object:
    # Free text may be a path, and a link must not make the page read a file.
    if option.kind is str and not option.choices and not re.fullmatch(r"[A-Za-z0-9]+", text):
        raise FloppyboxError(f"{option.name} must be a plain name, not {quote(text)}")
    return option.parse(text)


def _seed(text: str) -> int:
    return settle_seed(int(text) if re.fullmatch(r"-?[0-9]+", text) else text)


def is_invitation(fragment: str) -> bool:
    """Return whether a fragment leads to a table, as `join/BK7M2XQD` does."""
    return bool(re.match(r"/?join($|[/?])", fragment, re.I))


def read(fragment: str) -> Link:
    """Read a fragment such as `chase?seed=7&bombs=3`."""
    if len(fragment) > _LONGEST:
        raise FloppyboxError(f"it is longer than {_LONGEST:,} characters")
    name, _, query = fragment.replace("?", "&", 1).partition("&")
    name = unquote(name).strip("/ ").lower()
    declared = _declared(name)
    given: dict[str, str] = {}
    for key, text in parse_qsl(query, keep_blank_values=True):
        key = key.lower().replace("-", "_")
        if given.setdefault(key, text) != text:
            raise FloppyboxError(f"{quote(key)} is given twice")
    seed = _seed(given.pop("seed")) if "seed" in given else None
    options = {key: _value(find_option(name, declared, key), text) for key, text in given.items()}
    return Link(name, options, seed)


def write(name: str, seed: int, options: Json) -> str:
    """Return the fragment that deals a game again."""
    chosen = {
        option.name: option.spell(options[option.name])
        for option in _declared(name)
        if options.get(option.name, option.default) != option.default
    }
    fragment = f"{name}?{urlencode({'seed': seed} | chosen, safe=',')}"
    with suppress(FloppyboxError):
        dealt = games.new(name, seed=seed, **read(fragment).options)
        if dealt.options == games.new(name, seed=seed, **options).options:
            return fragment
    raise FloppyboxError("this game uses a file of yours, which a link cannot carry; download it")
