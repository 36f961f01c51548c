"""The Tower: nine small floors of robots, with gadgets and no luck in a turn."""
