"""A mission being edited. Knows no screen and no game."""
