"""What the player sees. The modules named `board` serve Alibi too."""
