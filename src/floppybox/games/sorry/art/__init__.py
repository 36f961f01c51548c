"""The drawings of SORRY!, as SVG."""
