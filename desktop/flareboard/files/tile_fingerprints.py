"""Small pictures of the player's tile faces as pages have shown them, to recognise them by."""

from pathlib import Path

from msgspec import Struct

from flareboard.files.home import tracings_folder
from flareboard.files.tracings import FORMAT, read_record, write_record


class TileFingerprints(Struct):
    art: str = ""  # The face's, then. If it differs now, another face has taken the id.
    fingerprints: list[bytes] = []  # Upright, oldest first.
    proposed_map: str = ""  # Walls that were laid as proposed, and that the player has not checked.


class _File(Struct):
    faces: dict[str, TileFingerprints]
    format: int = FORMAT


def read_fingerprints(game_id: str) -> dict[str, TileFingerprints]:
    """By face id. A damaged file, or a newer program's, counts as empty."""
    stored = read_record(fingerprints_file(game_id), _File)
    return stored.faces if stored and stored.format == FORMAT else {}


def write_fingerprints(game_id: str, faces: dict[str, TileFingerprints]) -> None:
    write_record(fingerprints_file(game_id), _File(faces))


def fingerprints_file(game_id: str) -> Path:
    """Each format has its own, so that no release overwrites another's."""
    return tracings_folder() / f"{game_id}-{FORMAT}.faces"
