"""The games in a terminal of today. Only `host` and what it uses load Textual."""
