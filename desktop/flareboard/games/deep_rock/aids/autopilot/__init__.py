"""A player that pursues a mission's objectives, seeing only what a person at the table would."""
