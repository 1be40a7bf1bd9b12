"""Correcting components one at a time: at the table, and before a mission."""
