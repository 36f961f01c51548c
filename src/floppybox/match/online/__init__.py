"""A game at a server's table, with no screen. `docs/server.md` describes the protocol."""
