"""TRM files for the tests."""


def trm(name, *sequences):
    lines = [",".join(map(str, [len(sequence), *sequence])) for sequence in sequences]
    return "\n".join([f'"{name}"', *lines, ""])


ANSI = trm(
    "ANSI",
    b"\x1b[2J",
    b"\x1b[%I%d;%dH",
    b"\x1b[K",
    b"\x1b[7m",
    b"\x1b[0m",
    b"\x1b[?25l",
    b"\x1b[?25h",
)
ONLY_MOTION = trm("Bare", b"", b"\x1b[%I%d;%dH", b"", b"", b"", b"", b"")
