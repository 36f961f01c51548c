"""The screens of SORRY!: what is asked, shown and said."""
