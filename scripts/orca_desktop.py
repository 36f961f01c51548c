"""Runs a browser under the Orca screen reader on a private desktop, and records what it says.

It needs Debian's orca, speech-dispatcher-espeak-ng, dbus, openbox, xdotool and xvfb.
"""

import json
import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.hosts.web.engines import QUIET
from tests.support import need, virtual_display

PATIENCE = 60  # seconds
_SILENCE = 1.5  # seconds with nothing said, after which Orca is taken to have finished
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", re.DOTALL)
_NO_SOUND = """AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
"""


class Desktop:
    """A display, a message bus and a home folder of its own, with Orca running on it."""

    def __init__(self, stack: ExitStack, home: Path, display: str) -> None:
        self._stack = stack
        self._home = home
        self.log = ""
        self._told = 0
        self._env = {
            "PATH": "/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "DISPLAY": display,
            "ACCESSIBILITY_ENABLED": "1",
            "GNOME_ACCESSIBILITY": "1",
            "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
        }
        (home / ".libao").write_text("default_driver=null\n")
        (home / ".config/speech-dispatcher").mkdir(parents=True)
        (home / ".config/speech-dispatcher/speechd.conf").write_text(_NO_SOUND)
        bus = f"unix:path={home}/bus"
        daemon = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={bus}"]
        self._start(*daemon, stdout=subprocess.PIPE).stdout.readline()
        self._env["DBUS_SESSION_BUS_ADDRESS"] = bus
        self._start("openbox")
        self._start("speech-dispatcher", "--run-single", "--timeout", "0")
        reader, writer = os.openpty()  # to a file, Orca would hold its log back in a buffer
        threading.Thread(target=self._record, args=[reader], daemon=True).start()
        self._start("orca", f"--debug-file={os.ttyname(writer)}")
        self.hear("Screen reader on")

    def _start(self, program: str, *arguments: str, stdout=subprocess.DEVNULL) -> subprocess.Popen:
        process = subprocess.Popen(
            [need(program), *arguments],
            env=self._env,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._stack.callback(_end, process)
        return process

    def _record(self, reader: int) -> None:
        with suppress(OSError), os.fdopen(reader, errors="replace") as lines:
            for line in lines:
                if "SPEECH OUTPUT" in line:
                    self.log += line

    def browse(self, browser: str, address: str) -> None:
        """Open an address in `chromium` or `firefox`, which can reach no other host."""
        profile = self._home / "profile"
        profile.mkdir()
        if browser == "firefox":
            prefs = QUIET | {
                "browser.aboutwelcome.enabled": False,
                "browser.shell.checkDefaultBrowser": False,
                "termsofuse.bypassNotification": True,
            }
            lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in prefs.items()]
            (profile / "user.js").write_text("".join(lines))
            self._start("firefox-esr", "--no-remote", "--profile", str(profile), address)
            return
        flags = [f"--user-data-dir={profile}", "--force-renderer-accessibility", "--no-first-run"]
        flags += ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        flags += ["--disable-component-update", "--disable-sync", "--test-type"]
        flags.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        self._start("chromium", *flags, address)

    def press(self, *keys: str) -> None:
        for key in keys:
            subprocess.run(["xdotool", "key", key], env=self._env, check=True)
            time.sleep(0.1)

    def type(self, text: str) -> None:
        subprocess.run(["xdotool", "type", "--delay", "40", text], env=self._env, check=True)

    def _new_speech(self) -> list[str]:
        return [text.strip() for text in _SPEECH.findall(self.log)[self._told :]]

    def hear(self, pattern: str = "") -> list[str]:
        """Wait until Orca has said something and fallen silent. Return all that is new."""
        deadline = time.monotonic() + PATIENCE
        said: list[str] = []
        while True:
            time.sleep(_SILENCE)
            before = said
            said = self._new_speech()
            if said == before and re.search(pattern, " ".join(said)):
                self._told += len(said)
                return [text for text in said if text]
            if time.monotonic() > deadline:
                raise AssertionError(f"Orca never said {pattern!r}, only {said}")


def _end(process: subprocess.Popen) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def desktop() -> Iterator[Desktop]:
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        yield Desktop(stack, Path(home), stack.enter_context(virtual_display()))
