"""The bundled mazes, and their list."""
