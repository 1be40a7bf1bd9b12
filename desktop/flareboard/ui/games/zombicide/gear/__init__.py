"""The page of cards in slots, on which Survivors Reorganize, Trade and learn Skills."""
