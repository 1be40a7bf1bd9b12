"""Spaces as graphs: range, sight and routes. Knows no game."""
