"""A player that pursues the mission, for simulations and playtests."""
