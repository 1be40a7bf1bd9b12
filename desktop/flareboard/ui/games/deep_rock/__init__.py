"""How Deep Rock Galactic looks in the window."""
