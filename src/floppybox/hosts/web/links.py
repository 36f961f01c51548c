"""The part of an address after `#`: a game, and perhaps a seed and options."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.options import Option, find_option
from floppybox.shell.services import GameServices
from floppybox.shell.state import Shell

_LONGEST = 1000


class Link(NamedTuple):
    name: str
    options: Json
    seed: int | None


def _declared(shell: Shell, name: str) -> list[Option]:
    rules = GameServices(shell, name).new(seed=0).rules
    return [option for option in rules.declared if not option.internal]


def _value(option: Option, text: str) -> object:
    # Free text may be a path, and a link must not make the page read a file.
    if option.kind is str and not option.choices and not re.fullmatch(r"[A-Za-z0-9]+", text):
        raise FloppyboxError(f"{option.name} must be a plain name, not {quote(text)}")
    return option.parse(text)


def _seed(text: str) -> int:
    return settle_seed(int(text) if re.fullmatch(r"-?[0-9]+", text) else text)


def read(shell: Shell, fragment: str) -> Link:
    """Such as `chase?seed=7&bombs=3`."""
    if len(fragment) > _LONGEST:
        raise FloppyboxError(f"it is longer than {_LONGEST:,} characters")
    name, _, query = fragment.replace("?", "&", 1).partition("&")
    name = unquote(name).strip("/ ").lower()
    declared = _declared(shell, name)
    given: dict[str, str] = {}
    for key, text in parse_qsl(query, keep_blank_values=True):
        key = key.lower().replace("-", "_")
        if given.setdefault(key, text) != text:
            raise FloppyboxError(f"{quote(key)} is given twice")
    seed = _seed(given.pop("seed")) if "seed" in given else None
    options = {key: _value(find_option(name, declared, key), text) for key, text in given.items()}
    return Link(name, options, seed)


def write(shell: Shell, name: str, seed: int, options: Json) -> str:
    """The fragment that deals this game again."""
    chosen = {
        option.name: option.spell(options[option.name])
        for option in _declared(shell, name)
        if options.get(option.name, option.default) != option.default
    }
    fragment = f"{name}?{urlencode({'seed': seed} | chosen, safe=',')}"
    services = GameServices(shell, name)
    with suppress(FloppyboxError):
        dealt = services.new(seed=seed, **read(shell, fragment).options)
        if dealt.options == services.new(seed=seed, **options).options:
            return fragment
    raise FloppyboxError("this game uses a file of yours, which a link cannot carry; download it")
