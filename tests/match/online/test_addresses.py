import pytest

from floppybox.engine.errors import FloppyboxError
from floppybox.match.online import addresses

HOME, CODE = "http://192.168.1.20:8144/", "BK7M2XQD"


@pytest.mark.parametrize(
    ("text", "server", "code"),
    [
        (" bk7m-2xqd ", "", CODE),
        ("BK7M 2XQD", "", CODE),
        ("192.168.1.20", HOME, ""),
        ("192.168.1.20 bk7m-2xqd", HOME, CODE),
        ("192.168.1.20:8144/#join/BK7M2XQD", HOME, CODE),
        ("ws://192.168.1.20:8144/play", HOME, ""),
        ("den.local", "http://den.local:8144/", ""),
        ("Example.org", "https://example.org/", ""),
        (
            "https://example.org/box/index.html?from=chat#JOIN/bk7m2xqd",
            "https://example.org/box/",
            CODE,
        ),
        ("#join", "", ""),
        (f"{HOME}#join/{CODE}.", HOME, CODE),
        (f"(<{addresses.link('https://example.net/', HOME, CODE)}>).", HOME, CODE),
        ("BK7M-2XQD.", "", CODE),
        (addresses.link("https://example.net/", HOME, CODE), HOME, CODE),
    ],
)
def test_an_invitation_is_read_as_people_pass_it_on(text, server, code):
    assert addresses.read(text) == (server, code)


@pytest.mark.parametrize(
    "text",
    ["B", "ftp://example.org", "a:b@example.org", "example.org/#chase", "#join/<b>", "B" * 999],
)
def test_anything_else_is_refused(text):
    with pytest.raises(FloppyboxError):
        addresses.read(text)
