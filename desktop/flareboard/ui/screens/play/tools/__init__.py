"""What the board and the bar do with input. One tool is active at a time, as in a drawing program."""
