"""The errors that Floppybox raises on purpose."""


class FloppyboxError(Exception):
    """The base of all Floppybox's errors. The call that raised it has changed nothing.

    It is also raised itself, for a bad name, option or position.

    >>> try:
    ...     floppybox.new("chase", bombs=6)
    ... except floppybox.FloppyboxError as error:
    ...     print(error)
    bombs must be a whole number from 1 to 5, not 6
    """


class IllegalMove(FloppyboxError):
    """The error for a move that cannot be read, or that the rules do not allow at this point.

    >>> game = floppybox.new("chase", seed=1)
    >>> try:
    ...     game.play("north by north-west")
    ... except floppybox.IllegalMove:
    ...     print(game.history)
    []
    """


class BadFile(FloppyboxError):
    """The error for a file that cannot be read or written. It names the file and the cause.

    >>> try:
    ...     floppybox.load("missing.floppy")
    ... except floppybox.BadFile as error:
    ...     print("missing.floppy" in str(error))
    True
    """


class NewerFile(BadFile):
    """The error for a file from a later release. Such a file is never moved or replaced."""


class BotFailed(FloppyboxError):
    """The error for a programmer's own bot that raised, hung or chose an illegal move."""


def about(source: object, error: FloppyboxError) -> BadFile:
    """Turn an error met while reading a file into a `BadFile` that begins with the file's name."""
    message = f"{source}: {error}"
    if isinstance(error, NewerFile):
        return NewerFile(message)
    return BadFile(message)


def quote(value: object, limit: int = 40) -> str:
    """Quote a user's value for a message: short, on one line, and with no escape codes."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
    if len(text) > limit:
        return text[: limit - 3] + "..."
    return text
