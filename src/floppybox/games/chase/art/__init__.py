"""Holds the drawings of Chase, as SVG."""
