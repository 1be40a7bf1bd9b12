"""The autopilot, which weighs every move in HP. It sees only what the player sees."""
