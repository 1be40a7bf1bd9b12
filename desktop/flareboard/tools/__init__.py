"""What works on a game without a screen."""
