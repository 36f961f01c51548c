"""The game's pictures, as SVG text. Faces are put together from each suspect's traits."""
