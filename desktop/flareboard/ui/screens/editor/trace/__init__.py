"""Tracing a map from a picture of its mission page."""
