"""Reading a cave from its mission's page, for the window and the command line alike."""
