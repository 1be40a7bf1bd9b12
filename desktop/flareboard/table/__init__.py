"""What every game shares: pieces, dice, decks and tracks, and the way a move travels."""
