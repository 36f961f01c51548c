"""Builds a release. See docs/releasing.md."""
