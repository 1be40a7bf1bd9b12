"""The progress callback of long work."""

from collections.abc import Callable

Progress = Callable[[float], None]  # Told the share that is done. It may raise, to stop the work.


def unwatched(share: float) -> None:
    """The callback that does nothing."""
