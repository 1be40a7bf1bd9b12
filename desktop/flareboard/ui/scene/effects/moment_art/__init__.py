"""How each staged moment is drawn, over a still of the board."""
