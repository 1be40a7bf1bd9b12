"""The screens before a game: home and set-up."""
