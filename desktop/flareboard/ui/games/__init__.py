"""Each game's view: its board, cards, buttons and panels."""
