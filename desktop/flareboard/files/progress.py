"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], None]  # Told the share that is done. It may raise, to stop the work.


def unwatched(share: float) -> None:
    """The progress of work that nobody waits for."""
