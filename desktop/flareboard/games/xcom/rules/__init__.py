"""What the game does by itself, a module for each part of the rulebook."""
