"""Zombicide: Invader and Dark Side, played together with the crossover set."""
