"""Finding the cards in a picture, and cutting them out straight."""
