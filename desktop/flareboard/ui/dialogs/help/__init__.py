"""The Help menu's pages."""
