"""Looking back over a game: the timeline, and the story on the end screen."""
