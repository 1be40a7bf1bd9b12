"""Surprise me: new boards from the tiles in the box."""
