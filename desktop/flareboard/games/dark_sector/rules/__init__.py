"""What the game does by itself: the steps that follow from the player's actions."""
