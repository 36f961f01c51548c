"""The contract between a game and the shell: what each gives the other."""
