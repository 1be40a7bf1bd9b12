"""Sound effects. `packaging/make_sounds.py` makes the files."""
