"""What the player starts."""
