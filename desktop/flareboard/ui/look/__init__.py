"""Colours, type, pictures and the drawing of cards."""
