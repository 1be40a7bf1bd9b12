"""What the player has taught the tracer, kept in the data folder for later pages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from flareboard.files.home import tracings_folder
from flareboard.files.reader import Versioned
from flareboard.files.tracings import FORMAT, read_record, write_record

CUTTING_SIDE = 56  # Pixels, of which a space takes 40.
_CUTTING_BYTES = 3 * CUTTING_SIDE**2

Cutting = Annotated[bytes, Meta(min_length=_CUTTING_BYTES, max_length=_CUTTING_BYTES)]  # A square of RGB.


class Example(Struct, frozen=True):
    """One example: the figures of a kind of ground, or a cutting of each space that an icon covers."""

    kind: str
    page: int  # A checksum of the picture.
    space: str
    looks: tuple[float, float, float, float, float] | None = None
    cuttings: tuple[Cutting, ...] = ()


class _Taught(Versioned):
    taught: list[Example]


def read_taught(game_id: str) -> list[Example]:
    """Oldest first. A damaged file teaches nothing."""
    kept = read_record(taught_file(game_id), _Taught)
    return kept.taught if kept and kept.format == FORMAT else []


def write_taught(game_id: str, taught: Sequence[Example]) -> None:
    write_record(taught_file(game_id), _Taught(FORMAT, list(taught)) if taught else None)


def taught_file(game_id: str) -> Path:
    return tracings_folder() / f"{game_id}.taught"
