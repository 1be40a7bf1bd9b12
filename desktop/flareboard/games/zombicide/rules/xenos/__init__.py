"""The Xenos' Phase: the horde attacks, moves and spawns."""
