"""XCOM in the window: the world board, the roles, the timer."""
