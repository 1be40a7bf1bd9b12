"""Reading a board of square tiles from a picture."""
