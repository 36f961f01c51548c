"""Detective's rules. Alibi shares its line-ups and questions."""
