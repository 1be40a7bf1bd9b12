"""The menu bar."""
