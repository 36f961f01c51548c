"""Firefox and WebKit, which Playwright cannot drive as Debian ships them."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import pytest

from tests.support import need, virtual_display

START = 240  # seconds
QUIET = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # whatever is left finds no host; the site is at an address
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


class Firefox:
    def __init__(self, marionette):
        self._marionette, self.open = marionette, marionette.navigate

    def run(self, script, *arguments):
        return self._marionette.execute_script(script, arguments, sandbox=None)

    def press(self, key):
        self._marionette.actions.sequence("key", "keys").key_down(key).key_up(key).perform()

    def click(self, x, y):
        mouse = self._marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()


class WebKit:
    def __init__(self, driver):
        self._driver, self.open, self.run = driver, driver.get, driver.execute_script

    def _actions(self):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        return ActionBuilder(self._driver, duration=0)

    def press(self, key):
        actions = self._actions()
        actions.key_action.key_down(key).key_up(key)
        actions.perform()

    def click(self, x, y):
        actions = self._actions()
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


def _library(name):
    """They are declared for Linux alone."""
    return import_module(name) if os.environ.get("CI") else pytest.importorskip(name)


@contextmanager
def firefox(home):
    program, driver = need("firefox-esr"), _library("marionette_driver.marionette")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    prefs = QUIET | {"marionette.port": port}
    prefs["javascript.options.wasm_optimizingjit"] = False  # it would outlast so short a test
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(v)});\n" for name, v in prefs.items())
    (home / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    env = os.environ | {"HOME": str(home), "MOZ_CRASHREPORTER_DISABLE": "1"}
    env["MOZ_REMOTE_SETTINGS_DEVTOOLS"] = "1"  # or the preference for that server is ignored
    with subprocess.Popen(command, env=env) as process:
        try:
            marionette = driver.Marionette("127.0.0.1", port)
            marionette.raise_for_port(START)
            marionette.start_session()
            yield Firefox(marionette)
        finally:
            process.terminate()


@contextmanager
def webkit(home):
    program, webdriver = need("WebKitWebDriver"), _library("selenium.webdriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_display() as display:
        env = os.environ | {"HOME": str(home), "DISPLAY": display, "NO_AT_BRIDGE": "1"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env)) as driver:
            yield WebKit(driver)
