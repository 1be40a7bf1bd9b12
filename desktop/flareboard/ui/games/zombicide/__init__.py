"""Zombicide in the window: its tiles, crowds, dashboards and overlays."""
