"""What Chase adds to the command line."""

from floppybox.kit.command import Command, Tail

COMMAND = Command(Tail("[1-5]", "Bombs at the start, and added after each round.", "bombs"))
