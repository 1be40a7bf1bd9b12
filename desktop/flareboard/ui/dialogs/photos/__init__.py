"""Cards from pictures: checking what was found, and adding it to a deck."""
