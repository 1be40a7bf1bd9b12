"""Passing a whole box on: choosing its parts, taking them from a pack, and removing them again."""
