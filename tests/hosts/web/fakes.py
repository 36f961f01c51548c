"""The page's side of the bridge, without a browser."""

import json

from floppybox import games
from floppybox.hosts.web.bridge import Bridge
from floppybox.hosts.web.keys import Stroke

ADDRESS = "https://games.example/box/"


class Reloaded(Exception):
    pass


class Locker:
    def __init__(self, entries=None, tab="one"):
        self.entries, self.tab = {} if entries is None else entries, tab
        self.refusal = None
        self.changes_left = float("inf")
        self.written = 0

    def _change(self):
        self.changes_left -= 1
        if self.changes_left < 0:
            raise Reloaded

    def get(self, key):
        return self.entries.get(key)

    def set(self, key, value):
        self._change()
        if not self.refusal:
            self.entries[key] = value
            self.written += len(value)
        return self.refusal

    def remove(self, key):
        self._change()
        self.entries.pop(key, None)

    def starting(self, prefix):
        return [key for key in self.entries if key.startswith(prefix)]


class FakePage:
    def __init__(self, fragment="", locker=None, size=(1280, 720), still=True):
        self.now, self.news, self.told = 0.0, [], {}
        self.bridge = Bridge(locker or Locker(), ADDRESS, still, lambda: self.now)
        self.app = self.bridge.app
        for name in games.NAMES:
            self.app.shell.store.settings.set(f"{name}.guided", True)
        self.bridge.resize(*size)
        self.follow(fragment)

    def frame(self):
        reply = json.loads(self.bridge.frame())
        if "frame" in reply:
            self.bridge.painted()
        self.told |= reply
        self.news += [" ".join(reply["news"])] if reply["news"] else []
        return reply

    def follow(self, fragment, autosave=""):
        self.bridge.follow(fragment, autosave)
        return self.frame()

    def keys(self, *names):
        for name in names:
            self.app.input.guard.tick(2)  # the player looks first
            self.bridge.key(json.dumps(Stroke(name, name)), False)
            self.bridge.release(name)
            reply = self.frame()
        return reply

    def wait(self, seconds, step=1 / 20):
        for _ in range(round(seconds / step)):
            self.now += step
            self.frame()
