"""What a desktop says when the answer at a server's address is not a WebSocket."""

import socket
import threading

import pytest

from floppybox.hosts.sockets import Socket


@pytest.mark.parametrize(
    ("head", "words"),
    [
        ("502 Bad Gateway", "server behind that is down"),
        ("503 Service Unavailable", "not available just now"),
        ("429 Too Many Requests", "too busy"),
        ("404 Not Found", "not a Floppybox server"),
        ("301 Moved\r\nLocation: https://127.0.0.1/new", "https://127.0.0.1/new"),
        ("", "closed the connection"),
    ],
)
def test_each_kind_of_answer_is_named(head, words):
    told = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as door:
        connection = Socket(told.set, f"ws://127.0.0.1:{door.getsockname()[1]}/play")
        with door.accept()[0] as line:
            line.recv(4096)
            if head:
                line.sendall(f"HTTP/1.1 {head}\r\nContent-Length: 0\r\n\r\n".encode())
        assert told.wait(30)
    assert words in connection.ended
