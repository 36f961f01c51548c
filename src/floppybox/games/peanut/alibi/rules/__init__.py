"""Alibi's rules. Its line-ups and questions are Detective's."""
