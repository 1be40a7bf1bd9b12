"""All the tuning of Python's garbage collector, whose full collections would drop frames."""

import gc

_THRESHOLD_AT_LAUNCH = 200_000
_THRESHOLD_IN_PLAY = 5000


def collect_garbage_rarely() -> None:
    """A launch makes many objects that all stay, and collecting among them would cost a fifth of it."""
    gc.set_threshold(_THRESHOLD_AT_LAUNCH)


def finish_launch() -> None:
    """Freeze what the launch made, so that each later collection looks only at new objects."""
    gc.freeze()
    gc.set_threshold(_THRESHOLD_IN_PLAY)


def keep_all() -> None:
    """Freeze all that has been made so far: collections pass over it until `collect_all`."""
    gc.freeze()


def collect_all() -> None:
    """A full collection, for after a change of screen: the old one keeps its pictures in cycles."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
