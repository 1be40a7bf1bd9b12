"""Advice and reports. They read the table and never change it."""
