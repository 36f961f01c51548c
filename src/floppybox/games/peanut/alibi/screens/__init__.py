"""What Alibi adds to Detective's board."""
