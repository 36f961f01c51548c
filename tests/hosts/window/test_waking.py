import threading

import pygame

from floppybox.hosts.window import host
from floppybox.shell.app import App
from floppybox.store.storage import MemoryStorage
from tests.friends import Friend, serve, together


def test_a_window_that_nobody_touches_shows_that_its_turn_has_come(tmp_path, monkeypatch, example):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    titles, paint = [], host.Window.paint

    def open_app(abilities):
        app = App(MemoryStorage(), abilities, mute=True)
        app.join(f"{server.address}#join/{code}")
        app.input.paste("Bob")
        app.input.key("enter")
        return app

    def painted(window):
        paint(window)
        titles.append(window.window.title)
        if titles[-1].startswith("Your turn"):
            pygame.event.post(pygame.Event(pygame.QUIT))

    def begin():
        try:
            together([ann], lambda: ann.table.sitters[1].connected).guest.ask("start")
            together([ann], lambda: ann.match and ann.match.told, playing=True)
        finally:
            late.start()

    monkeypatch.setattr(host.Window, "paint", painted)
    late = threading.Timer(6, pygame.event.post, [pygame.Event(pygame.QUIT)])  # before any timeout
    with serve(tmp_path) as server:
        ann = Friend("Ann", server.address)
        code, other = ann.make_table("tricks"), threading.Thread(target=begin)
        other.start()
        host.run(open_app)
        other.join()
        late.cancel()
    assert titles[-1] == "Your turn! Tricks - Floppybox"
