"""The scene and the panels of Escape the Dark Sector."""
