"""`flareboard benchmark`: how fast and how large the program is on this computer."""
