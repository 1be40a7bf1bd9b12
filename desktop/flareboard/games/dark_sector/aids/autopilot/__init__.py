"""A careful player, who sees only what is on the table."""
