"""Shows the games as plain sentences and takes typed commands, for screen readers and scripts."""
