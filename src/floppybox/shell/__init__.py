"""Shows the shelf and the menus, and runs any game, for any host."""
