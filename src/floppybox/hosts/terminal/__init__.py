"""The games in a terminal of today. Only `host` and what it uses load Textual."""

import os

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"  # the widget fits the colours itself
