"""Building the static site. None of this goes to the browser."""
