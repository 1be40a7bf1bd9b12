"""The screens, of which the window shows one at a time."""
