"""The cave in the editor."""
