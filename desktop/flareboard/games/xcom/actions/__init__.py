"""What the player may do."""
