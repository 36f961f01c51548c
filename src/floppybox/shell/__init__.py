"""The shelf, the menus and the running of any game, for any host."""
