"""Servers' addresses, tables' codes and the links that hold both, as people type them."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode

from floppybox.engine.errors import FloppyboxError, quote

JOIN = "join"  # how a link's fragment begins
LONGEST = 300

_ADDRESS = re.compile(
    r"(?:(http|ws)(s?)://)?([a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[\w./~-]*)?",
    re.I | re.A,
)
_AT_HOME = re.compile(r"[0-9.]+|\[.*\]|[^.]+|.*\.(local|lan|home\.arpa)")
_CODE = re.compile(r"[A-Z0-9]{4,32}")
_USUAL_PORT = ":8144"
_CODE_GROUP = 4


class Invitation(NamedTuple):
    """Either part may be empty."""

    server: str
    code: str


def read_server(text: str) -> str:
    """As `https://example.org/`. A bare name at home means plain HTTP at the usual port."""
    if not (found := _ADDRESS.fullmatch(text.strip())):
        example = "192.168.1.20 or https://example.org"
        raise FloppyboxError(f"{quote(text)} is not an address, such as {example}")
    scheme, secure, host, port, path = found.groups("")
    if not scheme and _AT_HOME.fullmatch(host.lower()):
        port = port or _USUAL_PORT
    elif not scheme and port in ("", ":443"):
        secure = "s"
    path = re.sub(r"/(play|index\.html)$", "", path).rstrip("/")
    return f"http{secure}://{host}{port}".lower() + f"{path}/"


def socket_of(server: str) -> str:
    return f"ws{server.removeprefix('http')}play"


def short(address: str) -> str:
    """For reading out."""
    return address.removeprefix("http://").removeprefix("https://").rstrip("/")


def is_loopback(address: str) -> bool:
    return bool(re.match(r"(localhost|127\.[0-9.]+|\[::1\])(:|/|$)", short(address)))


def read_code(text: str) -> str:
    code = "".join(text.replace("-", "").upper().split())
    if not _CODE.fullmatch(code):
        raise FloppyboxError(f"{quote(text)} is not a table's code, such as BK7M-2XQD")
    return code


def spell_code(code: str) -> str:
    return "-".join(code[at : at + _CODE_GROUP] for at in range(0, len(code), _CODE_GROUP))


def read(text: str) -> Invitation:
    """A link, its part from `#` on, a code, an address, or an address and a code."""
    if len(text) > LONGEST:
        raise FloppyboxError(f"a link has at most {LONGEST} characters")
    site, mark, fragment = text.strip().partition("#")
    if not mark:
        first, _, rest = site.partition(" ")
        if re.search(r"[.:]|^localhost$", first):
            return Invitation(read_server(first), rest and read_code(rest))
        return Invitation("", read_code(site))
    path, _, query = fragment.partition("?")
    word, _, code = path.strip("/").partition("/")
    if word.lower() != JOIN:
        raise FloppyboxError("that link does not lead to a table")
    server = parse_qs(query).get("server", [site.partition("?")[0]])[0]
    return Invitation(server and read_server(server), code and read_code(code))


def link(site: str, server: str, code: str) -> str:
    """A site that is served from elsewhere names its server, for those who join from a desktop."""
    apart = "" if site == server else "?" + urlencode({"server": server}, safe=":/")
    return f"{site}#{JOIN}/{code}{apart}"
