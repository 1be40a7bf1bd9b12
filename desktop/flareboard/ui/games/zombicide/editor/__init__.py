"""The tile board in the editor."""
