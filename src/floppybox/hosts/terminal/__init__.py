"""Runs the games in a modern terminal. Only `host` and what it uses load Textual."""

import os

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"  # the widget fits the colours itself
