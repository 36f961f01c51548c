"""A release's wheel serves the site with no npm. `scripts/release/check.py` tries the app."""

import email
import marshal
import subprocess
import sys
import zipfile
import zlib
from http.client import HTTPConnection
from pathlib import Path

import brotli
import pytest

from floppybox import FloppyboxError
from floppybox.hosts.web.site import prebuilt
from floppybox.hosts.web.site.contents import assemble, contents
from floppybox.hosts.web.site.prebuilt import Parts
from scripts.release.wheel import build_wheel, with_brotli
from tests.hosts.web.browser import serving

pytestmark = pytest.mark.xdist_group("web")


@pytest.fixture(scope="module")
def released(parts):
    return with_brotli(parts, quality=5)


def test_the_wheel_builds_the_same_site_with_no_npm_and_declares_its_licences(released, tmp_path):
    with zipfile.ZipFile(build_wheel(tmp_path, released)) as wheel:
        wheel.extractall("installed")
    env = {"PYTHONPATH": "installed", "PATH": "", "XDG_CACHE_HOME": str(tmp_path / "empty")}
    command = ["web", "build", "site", "--server", "https://example.org"]
    subprocess.run([sys.executable, "-m", "floppybox", *command], env=env, check=True)
    for name, data in assemble(released, "wss://example.org/play").files.items():
        assert Path("site", name).read_bytes() == data, name

    (info,) = Path("installed").glob("*.dist-info")
    declared = email.message_from_bytes((info / "METADATA").read_bytes())
    assert {"MIT", "OFL-1.1", "MPL-2.0"} <= set(declared["License-Expression"].split())
    texts = "".join(
        (info / "licenses" / name).read_text("utf-8") for name in declared.get_all("License-File")
    )
    on_the_site = next(Path("site").glob("*/licences.txt")).read_text("utf-8")
    for title in "SIL OPEN FONT LICENSE", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION":
        assert title in texts
        assert title in on_the_site


def test_brotli_goes_to_those_who_take_it_and_holds_the_same(released):
    def get(name, accepted):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request("GET", f"/{name}", headers={"Accept-Encoding": accepted})
        with connection.getresponse() as response:
            return response.getheader("Content-Encoding"), response.read()

    files = {name: data for name, data in released.files.items() if ".wasm" not in name}
    script = next(name for name in files if name.endswith("asm.js"))
    pack = next(name for name in files if name.endswith("start.pack"))
    with serving(files) as server:
        encoding, body = get(script, "gzip, deflate, br")
        assert (encoding, brotli.decompress(body)) == ("br", files[script])
        assert get(script, "gzip, deflate")[0] == get(script, "br;q=0, gzip")[0] == "gzip"
        assert get(pack, "gzip") == (None, files[pack])
        unpacked = zlib.decompress(brotli.decompress(get(pack, "br")[1]))
        assert marshal.loads(unpacked) == marshal.loads(zlib.decompress(files[pack]))


@pytest.mark.parametrize("damage", ["index.json", "page-1/main.js"])
def test_a_release_whose_site_is_damaged_says_so(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(prebuilt, "FOLDER", tmp_path)
    prebuilt.write(tmp_path, Parts({"page-1/main.js": b"main"}, {"page": "page-1"}))
    assert b'src="page-1/main.js"' in contents().files["index.html"]
    (tmp_path / damage).unlink()
    with pytest.raises(FloppyboxError, match="install Floppybox again"):
        contents()
