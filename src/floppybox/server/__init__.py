"""The server that keeps online tables and serves the site. `docs/server.md` describes it."""
