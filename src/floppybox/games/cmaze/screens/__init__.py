"""What is asked, shown and said."""
