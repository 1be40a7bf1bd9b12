"""The player's own pictures. Each is kept reduced, under a name made from its content that `art` can hold."""

from __future__ import annotations

import hashlib
import io
import re
from pathlib import Path
from typing import TYPE_CHECKING

from flareboard.files.disk import write_bytes
from flareboard.files.home import packs_folder, pictures_folder
from flareboard.files.progress import Progress, unwatched

if TYPE_CHECKING:
    from PIL.Image import Image

    from flareboard.files.pictures import Decoder

CARD_SIDE = 512  # Pixels along the longest side, which is enough for a card or a miniature.
TILE_SIDE = 1024
WHOLE_CARD_SIDE = 840
_SAMPLE_SIDE = 64
SUFFIX = ".png"
PICTURE_NAME = re.compile(r"own-[0-9a-f]{20}")
_OR_ELSE = "~"


def is_own_picture(name: str) -> bool:
    return PICTURE_NAME.fullmatch(name) is not None


def in_place_of(usual: str, name: str) -> str:
    """An `art` that shows the player's picture, or else the usual one on a computer that lacks it."""
    return f"{name}{_OR_ELSE}{usual}"


def own_and_usual(art: str) -> tuple[str, str]:
    """The player's picture and ours. Either may be empty."""
    name, _, usual = art.partition(_OR_ELSE)
    return (name, usual) if is_own_picture(name) else ("", art)


def name_for(content: bytes) -> str:
    return f"own-{hashlib.sha256(content).hexdigest()[:20]}"


def keep_picture(path: Path, progress: Progress | None = None, webp_decoder: Decoder | None = None) -> str:
    """Copy a picture file of any kind into the home folder, and return its name."""
    from flareboard.files.pictures import open_picture

    return keep_image(open_picture(path, CARD_SIDE, 1, progress or unwatched, webp_decoder), CARD_SIDE)


def keep_image(image: Image, longest_side: int = TILE_SIDE) -> str:
    """Keep a picture that is already open, such as a tile cut from a page, and return its name."""
    reduced = image.convert("RGBA" if image.has_transparency_data else "RGB")
    reduced.thumbnail((longest_side, longest_side))
    return _keep(reduced)


def keep_whole_card(image: Image) -> str:
    """In 256 colours, so that a whole box of photographed cards fits in one pack."""
    from PIL.Image import Dither, Resampling  # Pillow is slow to import.

    palette = image.resize((_SAMPLE_SIDE, _SAMPLE_SIDE), Resampling.NEAREST).quantize()
    return _keep(image.quantize(palette=palette, dither=Dither.NONE))


def _keep(image: Image) -> str:
    image.info.clear()  # A photo's details, such as where it was taken, must not travel in a pack.
    image.save(written := io.BytesIO(), "PNG")
    name = name_for(written.getvalue())
    write_bytes(pictures_folder() / f"{name}{SUFFIX}", written.getvalue())
    return name


def picture_file(name: str) -> Path | None:
    """Where the picture is: among the player's own, or in a pack that they have imported."""
    if not is_own_picture(name):
        return None
    own = pictures_folder() / f"{name}{SUFFIX}"
    return own if own.is_file() else next(packs_folder().glob(f"[!.]*/pictures/{own.name}"), None)


def adopt_pictures(text: str) -> None:
    """Copy those that `text` names out of their packs, so that deleting a pack does not take them away."""
    for name in set(PICTURE_NAME.findall(text)):
        if (path := picture_file(name)) and path.parent != pictures_folder():
            write_bytes(pictures_folder() / path.name, path.read_bytes())


def own_pictures() -> list[str]:
    """The newest first."""
    paths = [path for path in pictures_folder().glob(f"*{SUFFIX}") if is_own_picture(path.stem)]
    paths = [path for path in paths if path.is_file()]
    return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]
