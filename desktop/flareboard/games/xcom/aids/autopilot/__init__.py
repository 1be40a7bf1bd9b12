"""A player of plain habits, for simulations and tests. It sees only what the player sees."""
