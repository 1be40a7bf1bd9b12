"""How a window opens: its place, its text size, and the file or screen that it starts on."""
