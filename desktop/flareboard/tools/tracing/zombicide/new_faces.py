"""Keeping the faces that were proposed for new tiles."""

from collections.abc import Mapping

from flareboard.files.boxes import load_box
from flareboard.games.zombicide.components import TileFace, ZombicideBox
from flareboard.tools.box_editing import Drafts, Key, keep, unused_id, with_drafts
from flareboard.tools.tracing.zombicide.choices import Place
from flareboard.tools.tracing.zombicide.known_faces import GAME_ID


def keep_new_faces(box: ZombicideBox, faces: Mapping[Place, TileFace]) -> dict[Place, str]:
    """Add them to My box, and return the id that each was given."""
    drafts: Drafts = {}
    ids, on_disk = {}, load_box(GAME_ID)
    for place, face in faces.items():
        ids[place] = unused_id(face.name, with_drafts(box, drafts), on_disk)
        drafts = {**drafts, Key("faces", ids[place]): face}
    keep(GAME_ID, drafts)
    return ids
