"""What a replay draws over the board: short effects, and staged moments."""
