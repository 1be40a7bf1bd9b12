"""The tile faces that the player has drawn, and what each looks like on a page."""

from contextlib import suppress

from PIL import Image

from flareboard.errors import FlareboardError
from flareboard.files.own_pictures import own_and_usual, picture_file
from flareboard.files.pictures import open_picture
from flareboard.files.tile_fingerprints import TileFingerprints, read_fingerprints, write_fingerprints
from flareboard.games.zombicide.components import TileFace, ZombicideBox
from flareboard.games.zombicide.editor.sketch import Sketch
from flareboard.tools.tracing.zombicide.fingerprints import (
    FINGERPRINT_BYTES,
    SIDE,
    Gallery,
    fingerprint,
    is_same,
)

GAME_ID = "zombicide"
_MOST_FINGERPRINTS = 3  # Of one face.


class KnownFaces:
    def __init__(self, box: ZombicideBox) -> None:
        self.faces = {key: face for key, face in box.faces.items() if face.source == "yours"}
        self._stored = read_fingerprints(GAME_ID)

    def gallery(self) -> Gallery:
        """A face's own picture counts too, so those from a pack or an earlier release are recognised."""
        return Gallery({key: [*self._fingerprints(key), *_of_art(face)] for key, face in self.faces.items()})

    def is_checked(self, face_id: str) -> bool:
        """False for a tile that was laid without being marked, as proposed or as open floor."""
        face = self.faces.get(face_id)
        if face is None or face.tile:
            return True
        is_bare = face.map == Sketch().face("").map and not face.zones
        return not is_bare and face.map != self._prints(face_id).proposed_map

    def learn(self, face_id: str, upright: Image.Image, *, is_checked: bool) -> None:
        """Any other face that was learnt from the same tile forgets it: the player has corrected that."""
        for key, prints in self._stored.items():
            if key != face_id:
                prints.fingerprints = [each for each in self._fingerprints(key) if not is_same(each, upright)]
        if face := self.faces.get(face_id):
            latest = list(dict.fromkeys([*self._fingerprints(face_id), fingerprint(upright)]))
            self._stored[face_id] = TileFingerprints(
                face.art, latest[-_MOST_FINGERPRINTS:], "" if is_checked else face.map
            )

    def save(self) -> None:
        with suppress(FlareboardError):  # Tracing works without it, and the editor reports a full disk.
            write_fingerprints(GAME_ID, self._stored)

    def _prints(self, face_id: str) -> TileFingerprints:
        prints, face = self._stored.get(face_id), self.faces.get(face_id)
        return prints if prints and (face is None or face.art == prints.art) else TileFingerprints()

    def _fingerprints(self, face_id: str) -> list[bytes]:
        return [each for each in self._prints(face_id).fingerprints if len(each) == FINGERPRINT_BYTES]


def _of_art(face: TileFace) -> list[bytes]:
    if path := picture_file(own_and_usual(face.art)[0]):
        with suppress(FlareboardError):
            return [fingerprint(open_picture(path, 4 * SIDE))]
    return []
