"""Runs `floppybox simulate`, which plays many games without a screen and sums them up."""
