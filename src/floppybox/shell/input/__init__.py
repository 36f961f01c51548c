"""Works out what a key, a click or a drag means, and whether it was meant for this screen."""
