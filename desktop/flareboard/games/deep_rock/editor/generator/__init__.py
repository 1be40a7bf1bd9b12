"""Surprise me: new caves from the segments in the box."""
