"""The campaigns of one game: their paths, and making, sharing and scoring them."""
