"""Making a maze: by drawing it, or by keying it in."""
