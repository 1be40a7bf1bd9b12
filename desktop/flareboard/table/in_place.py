"""An engine that changes its snapshot in place, for speed, in games that nobody undoes or saves."""

from flareboard.table.engine import Engine
from flareboard.table.match import Match
from flareboard.table.snapshot import AnySnapshot


class _InPlaceEngine(Engine):
    def pack(self, snapshot: AnySnapshot) -> bytes:
        return b""

    def _copy(self, snapshot: AnySnapshot) -> AnySnapshot:
        return snapshot


def stop_keeping_snapshots(match: Match) -> None:
    """From here on its history holds only events, and a decision that fails leaves it half made."""
    match.engine = _InPlaceEngine(match.setup)
