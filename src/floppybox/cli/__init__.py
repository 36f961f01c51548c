"""Reads the command line, and runs its commands."""
