"""Box packs in the window: sharing one, taking one, and removing one."""
