"""Playtest: the autopilot plays the mission in the background, and the editor shows how it went."""
