"""Deep Rock Galactic: The Board Game, with the Rival Incursion expansion."""
