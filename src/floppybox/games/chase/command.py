"""Declares what Chase adds to the command line."""

from floppybox.kit.command_line import CommandLine, Tail

COMMAND = CommandLine(Tail("[1-5]", "Bombs at the start, and added after each round.", "bombs"))
