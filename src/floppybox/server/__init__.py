"""The server of online tables. `docs/server.md` describes it and its protocol."""
