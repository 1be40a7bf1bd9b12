"""The autopilot, which weighs every move in credits. It sees only what the player sees."""
