"""The errors that Floppybox raises on purpose."""


class FloppyboxError(Exception):
    """Something was asked for that cannot be done. The game is as it was."""


class IllegalMove(FloppyboxError):
    """A move that cannot be read, or that the rules do not allow here."""


class BadFile(FloppyboxError):
    """A file that cannot be read or written. The message names the file and the cause."""


class NewerFile(BadFile):
    """A file from a later release. It is sound, so it is never moved or replaced."""


def about(source: object, error: FloppyboxError) -> BadFile:
    """An error met while reading a file, with the file's name in front."""
    return (NewerFile if isinstance(error, NewerFile) else BadFile)(f"{source}: {error}")


def quote(value: object, limit: int = 40) -> str:
    """Show what a user gave in a message: short, on one line, with no escape codes."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
    return text if len(text) <= limit else text[: limit - 3] + "..."
