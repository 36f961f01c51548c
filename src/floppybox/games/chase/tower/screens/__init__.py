"""Shows the Tower as a picture, in a terminal and in words."""
