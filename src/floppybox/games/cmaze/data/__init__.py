"""The bundled mazes, and the reading of maze files."""
