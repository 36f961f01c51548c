"""`floppybox simulate`: many games without a screen, summed up."""
