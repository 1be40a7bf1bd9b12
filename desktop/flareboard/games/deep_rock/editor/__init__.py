"""The cave, as the editor sees it."""
