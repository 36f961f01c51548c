"""The games as plain sentences and typed commands, for screen readers and scripts."""
