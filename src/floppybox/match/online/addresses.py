"""Reads and writes servers' addresses, tables' codes, and the links that hold both."""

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
_THIS_MACHINE = re.compile(r"(localhost|127\.[0-9.]+|0\.0\.0\.0|\[::1?\])(:|/|$)")
_AROUND_A_LINK = " \t\r\n.,;!?()<>\"'“”‘’"  # what a sentence or a mail program may put there
_USUAL_PORT = ":8144"
_CODE_GROUP = 4


class Invitation(NamedTuple):
    """A server's address and a table's code. Either may be empty."""

    server: str
    code: str


def read_server(text: str) -> str:
    """Return an address in full, as `https://example.org/`. A local name or an IP gets HTTP."""
    found = _ADDRESS.fullmatch(text.strip(_AROUND_A_LINK))
    if not found:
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
    """Return the URL of a server's WebSocket."""
    return f"ws{server.removeprefix('http')}play"


def short(address: str) -> str:
    """Return an address as people say it, with no scheme."""
    return address.removeprefix("http://").removeprefix("https://").rstrip("/")


def is_loopback(address: str) -> bool:
    """Return whether an address means this machine, and so is of no use to anyone else."""
    return bool(_THIS_MACHINE.match(short(address)))


def read_code(text: str) -> str:
    """Return a code without its dashes and spaces, in capitals."""
    code = "".join(text.replace("-", "").upper().split())
    if not _CODE.fullmatch(code):
        raise FloppyboxError(f"{quote(text)} is not a table's code, such as BK7M-2XQD")
    return code


def spell_code(code: str) -> str:
    """Write a code in groups of four."""
    return "-".join(code[at : at + _CODE_GROUP] for at in range(0, len(code), _CODE_GROUP))


def read(text: str) -> Invitation:
    """Read a link, its part from `#` on, a code, an address, or an address and a code."""
    if len(text) > LONGEST:
        raise FloppyboxError(f"a link has at most {LONGEST} characters")
    site, mark, fragment = text.strip(_AROUND_A_LINK).partition("#")
    if not mark:
        first, _, rest = site.partition(" ")
        if re.search(r"[.:]|^localhost$", first):
            return Invitation(read_server(first), read_code(rest) if rest else "")
        return Invitation("", read_code(site))
    path, _, query = fragment.partition("?")
    word, _, code = path.strip("/").partition("/")
    if word.lower() != JOIN:
        raise FloppyboxError("that link does not lead to a table")
    server = parse_qs(query).get("server", [site.partition("?")[0]])[0]
    return Invitation(read_server(server) if server else "", read_code(code) if code else "")


def link(site: str, server: str, code: str) -> str:
    """Write a table's link. A site that is served apart from its server names that too."""
    apart = "" if site == server else "?" + urlencode({"server": server}, safe=":/")
    return f"{site}#{JOIN}/{code}{apart}"
