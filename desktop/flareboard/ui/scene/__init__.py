"""The board: a graphics scene that draws the state and never holds it."""
