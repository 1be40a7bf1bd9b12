"""The tile board, as the editor sees it."""
